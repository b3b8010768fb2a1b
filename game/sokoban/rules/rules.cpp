#include "game/sokoban/rules/rules.hpp"

#include "engine/core/workers.hpp"
#include "game/sokoban/rules/routes.hpp"

#include <utility>

namespace igroteka::sokoban {

Effect Rules::apply(const Setup& setup, State& state, const Command& command, std::vector<Event>& events) {
    if (command.restarts()) {
        const Position opening = Position::opening(setup.map);
        if (state.won || std::exchange(state, opening) == opening)
            return Effect::ignored;
        events.emplace_back();
        return Effect::ended_turn;
    }

    std::string made = make_moves(setup.map, state, command.moves);
    if (made.empty())
        return Effect::ignored;
    events.push_back({std::move(made)});
    return Effect::ended_turn;
}

std::string Rules::category(const Setup& setup) {
    return moves_category(setup.key);
}

Standing Rules::standing(const Setup& setup, const State& state) {
    return {.value = state.moves,
            .lower_is_better = true,
            .counts = state.won,
            .also = {{pushes_category(setup.key), state.pushes}}};
}

Problem problem_of(const Map& map, const Position& position) {
    return {map.floor, map.goals, position.boxes, map.pulls ? map.player : position.player};
}

std::optional<std::string> Adviser::rest_of_plan(const Sight& sight) const {
    Position planned = planned_from_;
    std::optional<std::string> rest;
    for (std::size_t at = 0; at < plan_.size(); ++at) {
        if (is_push(plan_[at]) && planned.boxes == sight.position.boxes)
            if (const auto walk = Walker(sight.map, sight.position).walk(sight.position.player, planned.player))
                rest = *walk + plan_.substr(at);
        planned.player = planned.player + offset(direction_of(plan_[at]));
        if (is_push(plan_[at]))
            planned.boxes[planned.box_at(planned.player)] = planned.player + offset(direction_of(plan_[at]));
    }
    return rest;
}

Advice<Command> Adviser::advise(const Sight& sight, Effort effort, const Cancel& cancel) {
    if (sight.map.pulls)
        return {Verdict::unknown, {}};
    std::optional<std::string> moves = rest_of_plan(sight);
    if (!moves) {
        // A quick hint is bounded by work, so that a script always gets the same one.
        const Limits limits = effort == Effort::quick ? Limits{.seconds = 60, .work = 100'000}
                                                      : Limits{.seconds = 30, .threads = core_count()};
        const Answer answer = solve(problem_of(sight.map, sight.position), limits, cancel);
        if (answer.verdict != Verdict::found)
            return {answer.verdict, {}};
        planned_from_ = sight.position;
        moves = plan_ = answer.moves;
    }
    Advice<Command> advice{Verdict::found, {}};
    for (const char letter : *moves)
        advice.commands.push_back({{letter}});
    return advice;
}

} // namespace igroteka::sokoban
