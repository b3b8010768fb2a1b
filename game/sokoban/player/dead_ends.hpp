#pragma once

// Quick proofs that a position is lost, for warnings. It may be lost without them.

#include "game/sokoban/player/solver.hpp"

#include <span>

namespace igroteka::sokoban {

/// The boxes that can never reach a goal, as they stand on dead squares or are frozen; in the problem's order. If they
/// are `pulled`, the problem's player is where he must end. Takes time in proportion to the board's area.
std::vector<Cell> dead_boxes(const Problem& problem, bool pulled = false);

struct Placing {
    Cell box;
    Cell player;
};
/// The places among `placings` where taking that box would lose the level.
std::vector<Cell> fatal_places(const Problem& problem, bool pulled, Cell box, std::span<const Placing> placings);

} // namespace igroteka::sokoban
