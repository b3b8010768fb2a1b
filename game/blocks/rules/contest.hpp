#pragma once

// A game of two sides: attacks from one to the other, and rounds.

#include "engine/session/rules.hpp"
#include "game/blocks/rules/state.hpp"

namespace igroteka::blocks {

/// Between rounds the lost field stays on show, and for the last of that time the new fields wait. In microseconds.
inline constexpr int round_interval = 4'000'000;
inline constexpr int round_countdown = 1'800'000;

Effect steer_in_contest(const Setup& setup, State& state, const Steer& steer, Events& events);
Effect pass_time_in_contest(const Setup& setup, State& state, int microseconds, Events& events);
/// Lets so much of the interval between rounds go by.
void pass_interval(const Setup& setup, State& state, int microseconds, Events& events);

} // namespace igroteka::blocks
