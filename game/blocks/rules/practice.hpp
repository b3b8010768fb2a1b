#pragma once

// Setting up a position to practise, in Calm.

#include "engine/session/rules.hpp"
#include "game/blocks/rules/state.hpp"

namespace igroteka::blocks {

/// Four bags.
inline constexpr int longest_set_queue = 28;

/// Only the rows on show can be painted, and not under the piece in play.
bool can_paint(const Side& side, Cell cell);
Effect paint(Side& side, const Paint& stroke);
Effect set_queue(const Setup& setup, Side& side, const SetQueue& wanted, Events& events);

} // namespace igroteka::blocks
