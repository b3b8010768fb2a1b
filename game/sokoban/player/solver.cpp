#include "game/sokoban/player/solver.hpp"

#include "game/sokoban/player/deadlock/freeze.hpp"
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
    std::vector<Haul> hauls;
    {
        Team team(maze, budget);
        answer.verdict = team.run(limits.threads);
        if (answer.verdict == Verdict::found)
            hauls = team.solution();
    }
    if (answer.verdict == Verdict::found)
        answer.moves = shortened(maze, hauls, budget);
    answer.work = budget.work();
    return answer;
}

std::vector<Cell> dead_boxes(const Problem& problem) {
    using namespace solving;
    if (!Maze::fits(problem))
        return {};
    const Maze maze(problem);
    const Course course(maze, Way::push);
    Layout layout(maze);
    layout.load(maze.starts);
    Freeze freeze(course);
    Flags hopeful = course.live;
    for (const Square box : freeze.frozen(layout, maze.starts))
        hopeful[box] = course.is_target[box];

    std::vector<Cell> dead;
    for (const Square box : maze.starts)
        if (hopeful[box] == 0)
            dead.push_back(maze.cell_of(box));
    return dead;
}

} // namespace igroteka::sokoban
