#include "game/sokoban/player/solver.hpp"

#include "game/sokoban/player/plan/direct.hpp"
#include "game/sokoban/player/polish/shorten.hpp"
#include "game/sokoban/player/search/team.hpp"

namespace igroteka::sokoban {

Answer solve(const Problem& problem, const Limits& limits, const Cancel& cancel) {
    using namespace solving;
    // Without a box there is no push to win by.
    if (problem.boxes.empty())
        return {.verdict = Verdict::impossible};
    if (!Maze::fits(problem))
        return {};
    Budget budget(limits, cancel);
    const Maze maze(problem);
    Answer answer;
    auto hauls = haul_limit(maze) < maze.floor.size() ? direct_hauls(maze, budget) : std::nullopt;
    if (!hauls) {
        Team team(maze, budget);
        answer.verdict = team.run(limits.threads);
        hauls = answer.verdict == Verdict::found ? std::optional(team.solution()) : std::nullopt;
    }
    if (hauls)
        answer = {Verdict::found, shortened(maze, *hauls, budget)};
    answer.work = budget.work();
    return answer;
}

} // namespace igroteka::sokoban
