#pragma once

// Rows that come from below: those of Dig, and a rival's.

#include "game/blocks/rules/state.hpp"

namespace igroteka::blocks {

inline constexpr int most_rows_rising = 8;

/// The first rows of a Dig.
void lay_garbage(Side& side);
int rows_left_to_dig(const Side& side);

void receive_attack(Side& side, int rows);
int rows_waiting(const Side& side);
/// Takes up to so many rows off the meter, the oldest first, and returns how many that was.
int cancel_waiting(Side& side, int rows);

/// Raises what is due after a piece has locked. False if that pushes a brick out of the top.
bool raise_garbage(Side& side, bool cleared_rows, Events& events);

} // namespace igroteka::blocks
