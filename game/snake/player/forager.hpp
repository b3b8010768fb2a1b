#pragma once

// The computer in the campaign and in a match. It decides one step at a time, and the same scene always gets the same
// answer.

#include "game/snake/player/sight.hpp"

namespace igroteka::snake {

Direction forage(const Scene& scene, PlayerKind strength);

/// For a hint: the cells from a step in that direction to the prize that the strongest player is after.
std::vector<Cell> foraging_route(const Scene& scene, Direction first);

} // namespace igroteka::snake
