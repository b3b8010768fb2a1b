#pragma once

// How one side's piece moves: by the player's hand, and by its weight.

#include "engine/session/rules.hpp"
#include "game/blocks/rules/state.hpp"

namespace igroteka::blocks {

inline constexpr int lock_delay = 500'000;

Effect steer_piece(const Setup& setup, Side& side, const Steer& steer, Events& events);
Effect pass_time(const Setup& setup, Side& side, int microseconds, Events& events);

} // namespace igroteka::blocks
