#pragma once

// How the modern player judges a stack and a placement.

#include "game/blocks/player/planner.hpp"
#include "game/blocks/player/stack.hpp"

namespace igroteka::blocks {

/// What one unit of each measure is worth. It has nothing but ints, which the tuner treats as a list.
struct Style {
    // Danger, counting the rows that are about to rise.
    int height = 0;
    int high_squared = 0; ///< The square of the height above eight rows.
    int peak_squared = 0; ///< The same above fourteen, in the columns where pieces appear.

    // The surface. The well is the lowest column, and steps skip it.
    std::array<int, 3> step{};       ///< Between neighbours: of one row, two, and more.
    int cliff_row = 0;               ///< Each row of a step past the third.
    std::array<int, 2> pit{};        ///< A column other than the well, two rows under both neighbours, or more.
    std::array<int, 5> well_place{}; ///< By its distance from a wall.
    int ready_row = 0;               ///< Full but for the well; four at most.
    int unready_row = 0;             ///< The rest of the well's depth.

    // Empty cells under filled ones.
    int cavity = 0;
    int overhang = 0; ///< One that a piece could slide into.
    int hole_run = 0; ///< Any number of them one above another.
    int hole_row = 0;
    int cover = 0;     ///< A row above such a run; six at most.
    int top_cover = 0; ///< The same, again, for the highest hole of all.

    // Slots for T-spins, from the first sign of one.
    int notch = 0;        ///< A column under two level neighbours.
    int backed_notch = 0; ///< One with a step beside it that could carry a roof.
    int roofed_slot = 0;
    int slot_gap = 0; ///< A cell still to be filled before that slot clears two rows.
    int double_slot = 0;
    int triple_slot = 0;

    // What is in hand.
    int back_to_back = 0;
    int spare_t = 0;
    int spare_bar = 0;

    // A placement.
    int row_sent = 0;
    std::array<int, 4> plain_clear{}; ///< Of one row to four.
    std::array<int, 3> spin_clear{};
    int mini_clear = 0;
    int wasted_t = 0;
    int tuck = 0;
    int last_rubble = 0; ///< For clearing the last row of garbage.

    /// In 256ths: how much each position on the way counts, beside the last. It makes sooner better than later.
    int haste = 0;
};

const Style& style_for(Sight::Aim aim);

/// The same, for a player who never plans a T-spin.
Style without_slots(Style style);

/// The stack is, or soon will be, standing on `lift` more rows.
int stack_worth(const Style& style, Stack stack, int lift);

} // namespace igroteka::blocks
