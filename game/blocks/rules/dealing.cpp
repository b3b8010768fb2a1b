#include "game/blocks/rules/dealing.hpp"

#include "game/blocks/rules/field.hpp"
#include "game/blocks/rules/garbage.hpp"
#include "game/blocks/rules/scoring.hpp"

#include <algorithm>

namespace igroteka::blocks {
namespace {

/// In research a piece must lie wholly within the field before any row clears.
bool can_be_dropped_anywhere(const Bricks& field, Shape shape) {
    for (int turns = 0; turns < full_turn; ++turns) {
        for (int x = -2; x < field.width(); ++x) {
            const Piece piece{shape, turns, {x, hover_row}};
            if (has_room(System::research, field, piece) &&
                top_row(System::research, landing(System::research, field, piece)) >= 0)
                return true;
        }
    }
    return false;
}

bool goal_reached(const Setup& setup, const Side& side) {
    if (setup.mode == Mode::dig)
        return rows_left_to_dig(side) == 0;
    return setup.goal > 0 && side.lines >= setup.goal;
}

void tally_piece(const Setup& setup, Side& side, const Well& well, Locked& locked) {
    Tally& tally = side.tally;
    locked.fault = tally.count_piece(well, locked.piece, locked.clear.spin);
    tally.attack += locked.clear.attack;
    tally.spins += locked.clear.spin != Spin::none && locked.clear.lines > 0 ? 1 : 0;
    if (setup.mode == Mode::sprint && side.lines / rows_per_split > std::ssize(tally.splits))
        tally.splits.push_back(side.time);
}

} // namespace

Side start_side(const Setup& setup, std::uint64_t seed, Events& events) {
    const Well well = empty_well(setup.system());
    Side side{.field = {well.width(), well.height()}, .speed = setup.level, .random = Random(seed)};
    if (setup.mode == Mode::dig) {
        lay_garbage(side);
        side.buried = setup.goal - garbage_rows;
    }
    if (setup.has_two_sides() || side.buried > 0)
        side.holes = Random(~seed);
    enter(setup, side, deal(setup, side), events);
    return side;
}

void fill_queue(Side& side) {
    while (side.queue.size() <= previews) {
        auto bag = all_shapes;
        side.random.shuffle(bag);
        side.queue.insert(side.queue.end(), bag.begin(), bag.end());
    }
}

Shape deal(const Setup& setup, Side& side) {
    if (!setup.is_modern())
        return side.random.pick(all_shapes);
    fill_queue(side);
    const Shape shape = side.queue.front();
    side.queue.erase(side.queue.begin());
    return shape;
}

void enter(const Setup& setup, Side& side, Shape shape, Events& events) {
    const System system = setup.system();
    side.piece = spawn(system, shape);
    side.flight = {};
    if (system == System::research)
        side.piece.box.y = hover_row;
    if (system == System::research ? !can_be_dropped_anywhere(side.field, shape)
                                   : !has_room(system, side.field, side.piece))
        return end_game(side, false, events);
    if (system == System::modern && !is_resting(system, side.field, side.piece))
        ++side.piece.box.y;
    side.flight.lowest_row = bottom_row(system, side.piece);
}

void fix_piece(const Setup& setup, Side& side, Events& events) {
    const System system = setup.system();
    const Piece piece = side.piece;
    const Well well = setup.is_modern() ? well_of(side.field) : Well();
    const Spin spin = setup.is_modern() && side.flight.kick ? spin_of(well, piece, *side.flight.kick) : Spin::none;
    for (const Cell cell : cells(system, piece))
        side.field[cell] = brick_of(piece.shape);
    Locked locked{piece, full_rows(side.field)};
    if (!locked.rows.empty())
        locked.before = side.field;
    remove_rows(side.field, locked.rows);
    const auto lines = static_cast<int>(locked.rows.size());
    const bool empty = std::all_of(side.field.begin(), side.field.end(), [](Brick brick) { return brick == no_brick; });
    locked.clear = score_piece(setup, side, lines, spin, empty);
    if (setup.has_attacks()) {
        side.sent += locked.clear.attack;
        locked.clear.cancelled = cancel_waiting(side, locked.clear.attack);
    }
    if (setup.is_modern())
        tally_piece(setup, side, well, locked);
    events.push_back({std::move(locked)});

    // A piece that clears a row is excused for locking above the visible field.
    const bool locked_out = setup.is_modern() && lines == 0 && bottom_row(system, piece) < modern_hidden_rows;
    if (const bool won = goal_reached(setup, side); won || locked_out)
        return end_game(side, won, events);
    if (!raise_garbage(side, lines > 0, events))
        return end_game(side, false, events);
    side.can_hold = true;
    side.turn += setup.has_two_sides() ? 1 : 0;
    enter(setup, side, deal(setup, side), events);
}

void end_game(Side& side, bool won, Events& events) {
    side.over = true;
    side.won = won;
    events.push_back({Ended{}});
}

} // namespace igroteka::blocks
