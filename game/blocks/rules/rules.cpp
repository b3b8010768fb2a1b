#include "game/blocks/rules/rules.hpp"

#include "game/blocks/rules/contest.hpp"
#include "game/blocks/rules/dealing.hpp"
#include "game/blocks/rules/field.hpp"
#include "game/blocks/rules/garbage.hpp"
#include "game/blocks/rules/practice.hpp"
#include "game/blocks/rules/scoring.hpp"
#include "game/blocks/rules/steering.hpp"

#include <algorithm>

namespace igroteka::blocks {

State Rules::start(const Setup& setup, Events& events) {
    State state{start_side(setup, setup.seed, events)};
    if (setup.has_two_sides())
        state.contest = Contest{start_side(setup, setup.seed, events)};
    return state;
}

Effect Rules::apply(const Setup& setup, State& state, const Command& command, Events& events) {
    if (state.over)
        return Effect::ignored;
    if (const auto* steer = std::get_if<Steer>(&command)) {
        if (state.contest)
            return steer_in_contest(setup, state, *steer, events);
        return steer->player == 0 ? steer_piece(setup, state, *steer, events) : Effect::ignored;
    }
    if (std::holds_alternative<NextRound>(command)) {
        if (!state.contest || state.contest->interval == 0)
            return Effect::ignored;
        pass_interval(setup, state, round_interval, events);
        return Effect::changed;
    }
    if (setup.mode != Mode::calm)
        return Effect::ignored;
    if (const auto* stroke = std::get_if<Paint>(&command))
        return paint(state, *stroke);
    return set_queue(setup, state, std::get<SetQueue>(command), events);
}

Effect Rules::tick(const Setup& setup, State& state, int microseconds, Events& events) {
    return state.contest ? pass_time_in_contest(setup, state, microseconds, events)
                         : pass_time(setup, state, microseconds, events);
}

std::string Rules::category(const Setup& setup) {
    std::string category(modes[static_cast<int>(setup.mode)]);
    if (setup.goal != usual_goal(setup.mode))
        category += setup.goal == 0 ? "-endless" : "-" + std::to_string(setup.goal);
    if (setup.level != 1)
        category += "-level" + std::to_string(setup.level);
    if (setup.mode == Mode::versus)
        category += setup.rival == 0 ? "-alone" : "-" + std::to_string(setup.rival);
    if (setup.wins != 1)
        category += "-wins" + std::to_string(setup.wins);
    return category;
}

Standing Rules::standing(const Setup& setup, const State& state) {
    if (setup.is_race() || setup.has_two_sides()) {
        Standing race{
            .value = state.time / 1000, .lower_is_better = true, .counts = state.won && setup.mode != Mode::two};
        for (const std::int64_t split : state.tally.splits)
            race.splits.push_back(split / 1000);
        return race;
    }
    if (setup.has_attacks())
        return {.value = state.sent, .counts = state.sent > 0};
    return {.value = state.score, .counts = state.score > 0 && !state.arranged};
}

Measure Rules::measure(const Setup& setup, const State& state) {
    return {"lines", state.lines, state.won, setup.mode == Mode::research ? 10'000'000 : 5'000};
}

Sight Rules::see_as(const Setup& setup, const State& state, int player) {
    using Aim = Sight::Aim;
    const Side& side = state.side(player);
    const auto shown = std::min<std::ptrdiff_t>(previews, std::ssize(side.queue));
    return {.system = setup.system(),
            .well = well_of(side.field),
            .piece = side.piece,
            .held = side.held,
            .can_hold = setup.is_modern() && side.can_hold,
            .next = {side.queue.begin(), side.queue.begin() + shown},
            .back_to_back = side.back_to_back,
            .aim = setup.mode == Mode::sprint ? Aim::lines
                   : setup.mode == Mode::dig  ? Aim::dig
                                              : Aim::score,
            .combo = side.combo,
            .waiting = rows_waiting(side),
            .rubble = rows_of_garbage(side.field)};
}

std::vector<int> Rules::opponents(const Setup& setup) {
    return setup.rival > 0 ? std::vector{1} : std::vector<int>{};
}

std::optional<OpponentTurn> Rules::opponent_turn(const Setup& /*setup*/, const State& state, int player) {
    if (state.over || state.contest->interval > 0)
        return std::nullopt;
    return OpponentTurn{state.side(player).turn};
}

std::optional<Command> Rules::opponent_command(const Setup& /*setup*/, const State& state, int player,
                                               Opponent::Plan& plan) {
    const std::optional<Move> move = plan.tick(state.side(player).piece);
    return move ? std::optional<Command>(Steer{*move, player}) : std::nullopt;
}

bool Rules::computer_is_due(const Setup& setup, const State& state, const Pace<Command>& pace) {
    constexpr Tick between_moves = ticks_per_second / 12;
    constexpr Tick between_rows = ticks_per_second / 40;
    // What is left of a plan for the round before is used up now, while it does nothing.
    if (state.contest && state.contest->interval > 0)
        return pace.next != nullptr;
    if (pace.waited >= (pace.next && std::get<Steer>(*pace.next).move == Move::down ? between_rows : between_moves))
        return true;
    if (!setup.has_gravity())
        return false;
    // A plan allows for no fall, so one that has been begun is finished before the next.
    constexpr int longest_tick = 1'000'000 / ticks_per_second + 1;
    const bool falls_next = state.flight.falling + longest_tick >= microseconds_per_row(setup, state);
    const bool locks_next = state.flight.resting + longest_tick >= lock_delay;
    return locks_next || (falls_next && pace.next);
}

} // namespace igroteka::blocks
