#pragma once

// The modern player's search through the previews and the hold.

#include "game/blocks/player/style.hpp"

#include <span>

namespace igroteka::blocks {

/// Where a line of play has got to.
struct Position {
    Stack stack;
    std::optional<Shape> spare; ///< What can be played in place of a queued shape.
    bool back_to_back = false;
    int combo = -1;
    int waiting = 0;
    /// Waiting rows that have risen under the stack. Nobody knows where their holes are, so they only lift it.
    int risen = 0;
    int rubble = 0;
};

struct Outcome {
    int lines = 0;
    int sent = 0;
    bool locked_out = false;
};

/// Locks a piece as the rules would.
Outcome play_out(Position& position, Placement placement);

/// One thing that can be done with this turn.
struct Opening {
    Placement placement;
    std::optional<Shape> spare; ///< Afterwards.
    int bias = 0;               ///< Added to its worth.
};

/// The index of the opening that leads to the best position once `queue` has been played too, keeping the best `width`
/// positions after each piece. There must be one.
int best_opening(const Position& start, std::span<const Opening> openings, std::span<const Shape> queue,
                 const Style& style, int width, const Cancel& cancel);

} // namespace igroteka::blocks
