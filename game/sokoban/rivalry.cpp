#include "game/sokoban/rivalry.hpp"

#include "engine/session/match.hpp"
#include "game/sokoban/player/optimiser.hpp"
#include "game/sokoban/rules/rules.hpp"

#include <algorithm>

namespace igroteka::sokoban {
namespace {

Headway boxes_on_goals(const AnyMatch& match) {
    const auto& game = match_of<Rules>(match);
    const std::vector<Cell>& goals = game.setup().map.goals;
    return {std::count_if(goals.begin(), goals.end(), [&](Cell goal) { return game.state().box_at(goal) >= 0; }),
            std::ssize(goals)};
}

/// The best solution that a fixed amount of work finds. Below `hard` it steps back and forth now and then.
MatchPtr rival_solution(const Choice& level, Strength strength, const Cancel& cancel) {
    constexpr std::array moves_between_wavers{4, 10, 0};
    // Only the work is meant to stop these, so that every machine finds the same.
    constexpr double hour = 3600;
    const Map map = Rules::configure(level).map;
    const Problem problem = problem_of(map, Position::opening(map));
    const Answer answer = solve(problem, {.seconds = hour, .work = 100'000, .memory_mib = 128}, cancel);
    cancel.throw_if_requested();
    if (answer.verdict != Verdict::found)
        return nullptr;
    const std::string moves =
        optimise(problem, answer.moves, Aim::moves, {.seconds = hour, .work = 20'000, .memory_mib = 128}, cancel).moves;
    cancel.throw_if_requested();

    MatchPtr match = kind().start(level, 0);
    auto& game = match_of<Rules>(*match);
    const int between = moves_between_wavers[static_cast<int>(strength)];
    int made = 0;
    for (const char letter : moves) {
        game.apply(Command{{letter}});
        if (between == 0 || ++made % between != 0)
            continue;
        // Both cells have just been the keeper's, so neither step pushes.
        game.apply(Command{{letter_of(opposite(direction_of(letter)))}});
        game.apply(Command{{letter_of(direction_of(letter))}});
    }
    return match;
}

} // namespace

Rivalry rivalry_on(const Choice& level) {
    return {.possible = !Rules::configure(level).map.pulls,
            .headway = boxes_on_goals,
            .computer = [level](Strength strength, const Cancel& cancel) {
                return rival_solution(level, strength, cancel);
            }};
}

} // namespace igroteka::sokoban
