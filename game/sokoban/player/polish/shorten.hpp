#pragma once

#include "game/sokoban/player/budget.hpp"
#include "game/sokoban/player/polish/pushes.hpp"

namespace igroteka::sokoban::solving {

/// Reroutes a few boxes at a time, with an effort in proportion to the solution's length.
Pushes with_fewer_pushes(const Maze& maze, Pushes pushes, const Budget& budget);

/// Turns a solution into LURD, saving first pushes and then moves, with an effort in proportion to its length.
std::string shortened(const Maze& maze, const std::vector<Haul>& hauls, const Budget& budget);

} // namespace igroteka::sokoban::solving
