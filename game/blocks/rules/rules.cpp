#include "game/blocks/rules/rules.hpp"

#include "game/blocks/rules/dealing.hpp"
#include "game/blocks/rules/field.hpp"
#include "game/blocks/rules/scoring.hpp"

#include <algorithm>
#include <utility>

namespace igroteka::blocks {
namespace {

constexpr int lock_delay = 500'000;
constexpr int most_resets = 15;
constexpr int soft_drop_points = 1;
constexpr int hard_drop_points = 2;

bool rests(const Setup& setup, const State& state) {
    return is_resting(setup.system(), state.field, state.piece);
}

bool locks_by_itself(const Setup& setup) {
    return setup.is_modern() && setup.has_gravity();
}

Effect fix(const Setup& setup, State& state, Events& events) {
    fix_piece(setup, state, events);
    return Effect::ended_turn;
}

/// Notes where a modern piece has got to. With its resets spent, it locks as soon as it rests.
Effect arrive(const Setup& setup, State& state, Events& events) {
    if (!locks_by_itself(setup))
        return Effect::changed;
    Flight& flight = state.flight;
    if (const int row = bottom_row(System::modern, state.piece); row > flight.lowest_row) {
        flight.lowest_row = row;
        flight.resets = flight.resting = 0;
    }
    if (!rests(setup, state))
        return Effect::changed;
    flight.touched_down = true;
    return flight.resets >= most_resets ? fix(setup, state, events) : Effect::changed;
}

Effect fall_a_row(const Setup& setup, State& state, Events& events) {
    ++state.piece.box.y;
    state.flight.kick.reset();
    return arrive(setup, state, events);
}

Effect steer_to(const Setup& setup, State& state, Piece piece, std::optional<int> kick, Move move, Events& events) {
    if (!has_room(setup.system(), state.field, piece))
        return Effect::ignored;
    Flight& flight = state.flight;
    if (locks_by_itself(setup) && (flight.touched_down || rests(setup, state))) {
        flight.resets = std::min(most_resets, flight.resets + 1);
        flight.resting = 0;
    }
    state.piece = piece;
    flight.kick = kick;
    events.emplace_back(Moved{move});
    return arrive(setup, state, events);
}

Effect turn(const Setup& setup, State& state, Move move, Events& events) {
    const bool clockwise = move == Move::rotate;
    if (setup.mode == Mode::research)
        return steer_to(setup, state, turned_above_field(state.piece, clockwise, state.field.width()), {}, move,
                        events);
    const std::optional<Turned> result = turned(setup.system(), well_of(state.field), state.piece, clockwise);
    return result ? steer_to(setup, state, result->piece, result->kick, move, events) : Effect::ignored;
}

Effect lower(const Setup& setup, State& state, Events& events) {
    if (setup.mode == Mode::research)
        return Effect::ignored;
    if (rests(setup, state))
        return setup.mode == Mode::classic ? fix(setup, state, events) : Effect::ignored;
    if (setup.is_modern()) {
        state.score += soft_drop_points;
        state.flight.falling = 0;
    }
    return fall_a_row(setup, state, events);
}

Effect drop(const Setup& setup, State& state, Events& events) {
    const Piece landed = landing(setup.system(), state.field, state.piece);
    if (setup.mode == Mode::classic || top_row(setup.system(), landed) < 0)
        return Effect::ignored;
    const int rows = landed.box.y - state.piece.box.y;
    if (rows > 0)
        state.flight.kick.reset();
    if (setup.is_modern())
        state.score += hard_drop_points * rows;
    events.emplace_back(Dropped{std::exchange(state.piece, landed), landed});
    return fix(setup, state, events);
}

Effect hold(const Setup& setup, State& state, Events& events) {
    if (!setup.is_modern() || !state.can_hold)
        return Effect::ignored;
    state.can_hold = false;
    const std::optional<Shape> stored = std::exchange(state.held, state.piece.shape);
    events.emplace_back(Moved{Move::hold});
    enter(setup, state, stored ? *stored : deal(setup, state), events);
    return state.over ? Effect::ended_turn : Effect::changed;
}

void lay_garbage(State& state) {
    const int width = state.field.width();
    int hole = state.random.below(width);
    for (int y = state.field.height() - garbage_rows; y < state.field.height(); ++y) {
        // Never under the hole above, or one piece would clear both.
        hole = (hole + 1 + state.random.below(width - 1)) % width;
        for (int x = 0; x < width; ++x)
            state.field[{x, y}] = x == hole ? no_brick : garbage;
    }
}

Effect apply_gravity(const Setup& setup, State& state, int microseconds, Events& events) {
    Flight& flight = state.flight;
    if (setup.is_modern() && rests(setup, state)) {
        flight.falling = 0;
        flight.touched_down = true;
        flight.resting += microseconds;
        return flight.resting >= lock_delay ? fix(setup, state, events) : Effect::changed;
    }
    const int per_row = microseconds_per_row(setup, state);
    for (flight.falling += microseconds; flight.falling >= per_row;) {
        flight.falling -= per_row;
        if (rests(setup, state))
            return setup.is_modern() ? Effect::changed : fix(setup, state, events);
        if (fall_a_row(setup, state, events) == Effect::ended_turn)
            return Effect::ended_turn;
    }
    return Effect::changed;
}

} // namespace

State Rules::start(const Setup& setup, Events& events) {
    const Well well = empty_well(setup.system());
    State state{.field = {well.width(), well.height()}, .random = Random(setup.seed)};
    if (setup.mode == Mode::dig)
        lay_garbage(state);
    enter(setup, state, deal(setup, state), events);
    return state;
}

Effect Rules::apply(const Setup& setup, State& state, Move move, Events& events) {
    if (state.over)
        return Effect::ignored;
    switch (move) {
    case Move::left: return steer_to(setup, state, shifted(state.piece, {-1, 0}), {}, move, events);
    case Move::right: return steer_to(setup, state, shifted(state.piece, {1, 0}), {}, move, events);
    case Move::rotate:
    case Move::rotate_back: return turn(setup, state, move, events);
    case Move::down: return lower(setup, state, events);
    case Move::drop: return drop(setup, state, events);
    case Move::hold: break;
    }
    return hold(setup, state, events);
}

Effect Rules::tick(const Setup& setup, State& state, int microseconds, Events& events) {
    state.time += microseconds;
    if (setup.mode == Mode::timed && state.time >= timed_microseconds) {
        end_game(state, true, events);
        return Effect::ended_turn;
    }
    return setup.has_gravity() ? apply_gravity(setup, state, microseconds, events) : Effect::changed;
}

std::string Rules::category(const Setup& setup) {
    return std::string(modes[static_cast<int>(setup.mode)]);
}

Standing Rules::standing(const Setup& setup, const State& state) {
    if (setup.is_race())
        return {.value = state.time / 1000, .lower_is_better = true, .counts = state.won};
    return {.value = state.score, .counts = state.score > 0};
}

Measure Rules::measure(const Setup& setup, const State& state) {
    return {"lines", state.lines, state.won, setup.mode == Mode::research ? 10'000'000 : 5'000};
}

Sight Rules::see(const Setup& setup, const State& state) {
    using Aim = Sight::Aim;
    const auto shown = std::min<std::ptrdiff_t>(previews, std::ssize(state.queue));
    return {setup.system(),
            well_of(state.field),
            state.piece,
            state.held,
            setup.is_modern() && state.can_hold,
            {state.queue.begin(), state.queue.begin() + shown},
            state.back_to_back,
            setup.mode == Mode::sprint ? Aim::lines
            : setup.mode == Mode::dig  ? Aim::dig
                                       : Aim::score};
}

bool Rules::computer_is_due(const Setup& setup, const State& state, const Pace<Move>& pace) {
    constexpr Tick between_moves = ticks_per_second / 12;
    constexpr Tick between_rows = ticks_per_second / 40;
    if (pace.waited >= (pace.next && *pace.next == Move::down ? between_rows : between_moves))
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
