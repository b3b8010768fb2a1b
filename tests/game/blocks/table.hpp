#pragma once

#include "game/blocks/rules/dealing.hpp"
#include "game/blocks/rules/field.hpp"
#include "game/blocks/rules/rules.hpp"

namespace igroteka::blocks {

/// A game of Blocks that a test can reach into.
struct Table {
    Setup setup;
    State state;
    Events events;

    explicit Table(Mode mode, std::uint64_t seed = 1) : setup{mode, seed}, state(Rules::start(setup, events)) {}
    explicit Table(const Choice& choice) : setup(Rules::configure(choice)), state(Rules::start(setup, events)) {}

    /// Rows from the top, standing on the floor.
    void build(const std::vector<std::string>& rows) {
        state.field = {state.field.width(), state.field.height()};
        for (int y = 0; y < std::ssize(rows); ++y)
            for (int x = 0; x < std::ssize(rows[y]); ++x)
                state.field[{x, state.field.height() - static_cast<int>(rows.size()) + y}] =
                    rows[y][x] == '#' ? garbage : no_brick;
    }

    void bring(Shape shape) { enter(setup, state, shape, events); }
    Effect play(Move move) { return Rules::apply(setup, state, move, events); }
    Effect run(std::string_view line) { return Rules::apply(setup, state, Rules::parse(setup, line), events); }
    void land() {
        while (!is_resting(setup.system(), state.field, state.piece))
            play(Move::down);
    }

    /// It leaves a row behind, so the field is not emptied.
    void clear_four_rows() {
        build({"#########.", "#########.", "#########.", "#########.", ".#########"});
        state.piece = {Shape::i, 1, {7, 30}};
        play(Move::drop);
    }

    /// True if a piece locked.
    bool wait(Tick ticks) {
        bool locked = false;
        for (Tick tick = 0; tick < ticks && !state.over; ++tick)
            locked = Rules::tick(setup, state, microseconds_in_tick(tick), events) == Effect::ended_turn || locked;
        return locked;
    }
};

} // namespace igroteka::blocks
