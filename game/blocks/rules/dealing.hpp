#pragma once

// How pieces come into play, and how they leave it.

#include "game/blocks/rules/state.hpp"

namespace igroteka::blocks {

/// A field with its first piece in play.
Side start_side(const Setup& setup, std::uint64_t seed, Events& events);

/// Adds bags to the queue until it holds more than the previews.
void fill_queue(Side& side);
Shape deal(const Setup& setup, Side& side);

/// Puts a piece in play, or ends the game if there is no room for it.
void enter(const Setup& setup, Side& side, Shape shape, Events& events);

/// Fixes the piece where it is, clears and scores rows, and brings in the next unless the game has ended.
void fix_piece(const Setup& setup, Side& side, Events& events);

void end_game(Side& side, bool won, Events& events);

} // namespace igroteka::blocks
