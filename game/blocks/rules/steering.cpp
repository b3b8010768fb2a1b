#include "game/blocks/rules/steering.hpp"

#include "game/blocks/rules/dealing.hpp"
#include "game/blocks/rules/field.hpp"
#include "game/blocks/rules/scoring.hpp"

#include <algorithm>
#include <utility>

namespace igroteka::blocks {
namespace {

constexpr int soft_drop_points = 1;
constexpr int hard_drop_points = 2;

bool rests(const Setup& setup, const Side& side) {
    return is_resting(setup.system(), side.field, side.piece);
}

bool locks_by_itself(const Setup& setup) {
    return setup.is_modern() && setup.has_gravity();
}

Effect fix(const Setup& setup, Side& side, Events& events) {
    fix_piece(setup, side, events);
    return Effect::ended_turn;
}

/// Notes where a modern piece has got to. With its resets spent, it locks as soon as it rests.
Effect arrive(const Setup& setup, Side& side, Events& events) {
    if (!locks_by_itself(setup))
        return Effect::changed;
    Flight& flight = side.flight;
    if (const int row = bottom_row(System::modern, side.piece); row > flight.lowest_row) {
        flight.lowest_row = row;
        flight.resets = flight.resting = 0;
    }
    if (!rests(setup, side))
        return Effect::changed;
    flight.touched_down = true;
    return flight.resets >= most_resets ? fix(setup, side, events) : Effect::changed;
}

Effect fall_a_row(const Setup& setup, Side& side, Events& events) {
    ++side.piece.box.y;
    side.flight.kick.reset();
    return arrive(setup, side, events);
}

Effect steer_to(const Setup& setup, Side& side, Piece piece, std::optional<int> kick, const Steer& steer,
                Events& events) {
    if (!has_room(setup.system(), side.field, piece))
        return Effect::ignored;
    Flight& flight = side.flight;
    if (locks_by_itself(setup) && (flight.touched_down || rests(setup, side))) {
        flight.resets = std::min(most_resets, flight.resets + 1);
        flight.resting = 0;
    }
    side.tally.count_move(steer.move, steer.stroke);
    side.piece = piece;
    flight.kick = kick;
    events.push_back({Moved{steer.move}});
    return arrive(setup, side, events);
}

Effect turn(const Setup& setup, Side& side, const Steer& steer, Events& events) {
    if (setup.mode == Mode::research && steer.move != Move::rotate_half)
        return steer_to(setup, side, turned_above_field(side.piece, steer.move == Move::rotate, side.field.width()), {},
                        steer, events);
    const std::optional<Turned> result = turned(setup.system(), well_of(side.field), side.piece, steer.move);
    return result ? steer_to(setup, side, result->piece, result->kick, steer, events) : Effect::ignored;
}

Effect lower(const Setup& setup, Side& side, Stroke stroke, Events& events) {
    if (setup.mode == Mode::research)
        return Effect::ignored;
    if (rests(setup, side))
        return setup.mode == Mode::classic ? fix(setup, side, events) : Effect::ignored;
    side.tally.count_move(Move::down, stroke);
    if (setup.is_modern()) {
        side.score += soft_drop_points;
        side.flight.falling = 0;
    }
    return fall_a_row(setup, side, events);
}

Effect drop(const Setup& setup, Side& side, Stroke stroke, Events& events) {
    const Piece landed = landing(setup.system(), side.field, side.piece);
    if (setup.mode == Mode::classic || top_row(setup.system(), landed) < 0)
        return Effect::ignored;
    side.tally.count_move(Move::drop, stroke);
    const int rows = landed.box.y - side.piece.box.y;
    if (rows > 0)
        side.flight.kick.reset();
    if (setup.is_modern())
        side.score += hard_drop_points * rows;
    events.push_back({Dropped{std::exchange(side.piece, landed), landed}});
    return fix(setup, side, events);
}

Effect hold(const Setup& setup, Side& side, Stroke stroke, Events& events) {
    if (!setup.is_modern() || !side.can_hold)
        return Effect::ignored;
    side.tally.count_move(Move::hold, stroke);
    side.can_hold = false;
    const std::optional<Shape> stored = std::exchange(side.held, side.piece.shape);
    events.push_back({Moved{Move::hold}});
    enter(setup, side, stored ? *stored : deal(setup, side), events);
    return side.over ? Effect::ended_turn : Effect::changed;
}

Effect apply_gravity(const Setup& setup, Side& side, int microseconds, Events& events) {
    Flight& flight = side.flight;
    if (setup.is_modern() && rests(setup, side)) {
        flight.falling = 0;
        flight.touched_down = true;
        flight.resting += microseconds;
        return flight.resting >= lock_delay ? fix(setup, side, events) : Effect::changed;
    }
    const int per_row = microseconds_per_row(setup, side);
    for (flight.falling += microseconds; flight.falling >= per_row;) {
        flight.falling -= per_row;
        if (rests(setup, side))
            return setup.is_modern() ? Effect::changed : fix(setup, side, events);
        if (fall_a_row(setup, side, events) == Effect::ended_turn)
            return Effect::ended_turn;
    }
    return Effect::changed;
}

} // namespace

Effect steer_piece(const Setup& setup, Side& side, const Steer& steer, Events& events) {
    switch (steer.move) {
    case Move::left: return steer_to(setup, side, shifted(side.piece, {-1, 0}), {}, steer, events);
    case Move::right: return steer_to(setup, side, shifted(side.piece, {1, 0}), {}, steer, events);
    case Move::rotate:
    case Move::rotate_back:
    case Move::rotate_half: return turn(setup, side, steer, events);
    case Move::down: return lower(setup, side, steer.stroke, events);
    case Move::drop: return drop(setup, side, steer.stroke, events);
    case Move::hold: break;
    }
    return hold(setup, side, steer.stroke, events);
}

Effect pass_time(const Setup& setup, Side& side, int microseconds, Events& events) {
    side.time += microseconds;
    side.tally.count_time(microseconds);
    if (setup.mode == Mode::timed && side.time >= timed_microseconds) {
        end_game(side, true, events);
        return Effect::ended_turn;
    }
    return setup.has_gravity() ? apply_gravity(setup, side, microseconds, events) : Effect::changed;
}

} // namespace igroteka::blocks
