#include "game/sokoban/player/solver.hpp"

#include "engine/core/workers.hpp"
#include "game/sokoban/player/plan/direct.hpp"
#include "game/sokoban/player/polish/shorten.hpp"
#include "game/sokoban/player/search/relay.hpp"

namespace igroteka::sokoban {

namespace solving {
namespace {

struct Finding {
    Verdict verdict = Verdict::unknown;
    std::vector<Haul> hauls = {};
};

/// Relays on every thread, until they have done so much work.
std::optional<std::vector<Haul>> run_relays(const Maze& maze, const std::vector<Lead>& leads, std::int64_t work,
                                            Random& dice, Budget& budget) {
    const std::int64_t end = budget.work() + work;
    const std::uint64_t seed = dice.next();
    std::vector<std::optional<std::vector<Haul>>> found(budget.threads());
    std::atomic<bool> any = false;
    in_parallel(budget.threads(), budget.threads(), [&](int thread) {
        Random own(seed + static_cast<std::uint64_t>(thread));
        // The tries are counted too, since a relay may fail without a step.
        for (std::int64_t tries = work / 100; tries > 0 && !any && budget.work() < end && !budget.search_is_over();
             --tries)
            if ((found[thread] = relay(maze, leads, own, budget)))
                any = true;
    });
    return any ? *std::ranges::find_if(found, [](const auto& hauls) { return hauls.has_value(); }) : std::nullopt;
}

Finding search(const Maze& maze, Budget& budget) {
    if (const auto hauls = haul_limit(maze) < maze.floor.size() ? direct_hauls(maze, budget) : std::nullopt)
        return {Verdict::found, *hauls};
    Team team(maze, strategies(), budget.threads(), budget);
    // Most levels are solved in the first rounds. After those the relays get two thirds of the work.
    constexpr int first_rounds = 8;
    constexpr int later_rounds = 4;
    Random dice(0);
    for (int rounds = first_rounds; team.has_started() && !budget.search_is_over(); rounds = later_rounds) {
        const std::int64_t before = budget.work();
        if (const Verdict verdict = team.run(rounds); verdict != Verdict::unknown)
            return {verdict, verdict == Verdict::found ? team.solution() : std::vector<Haul>()};
        if (const auto hauls = run_relays(maze, team.leads(), 2 * (budget.work() - before), dice, budget))
            return {Verdict::found, *hauls};
    }
    return {};
}

} // namespace
} // namespace solving

Answer solve(const Problem& problem, const Limits& limits, const Cancel& cancel) {
    using namespace solving;
    // Without a box there is no push to win by.
    if (problem.boxes.empty())
        return {.verdict = Verdict::impossible};
    if (!Maze::fits(problem))
        return {};
    Budget budget(limits, cancel);
    const Maze maze(problem);
    const Finding finding = search(maze, budget);
    return {finding.verdict, finding.verdict == Verdict::found ? shortened(maze, finding.hauls, budget) : "",
            budget.work()};
}

} // namespace igroteka::sokoban
