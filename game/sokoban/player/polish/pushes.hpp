#pragma once

#include "game/sokoban/player/board/maze.hpp"

#include <string>

namespace igroteka::sokoban::solving {

/// One step of a box. The player ends on `from`.
struct Push {
    Square from = 0;
    Square to = 0;

    /// Where the player must be to make it.
    Square stand() const { return static_cast<Square>(2 * from - to); }
};
using Pushes = std::vector<Push>;

/// Makes each haul with the fewest pushes and then the fewest moves, and stops as soon as the goals are full.
Pushes pushes_for(const Maze& maze, const std::vector<Haul>& hauls);

/// Joins the pushes that follow each other on one box.
std::vector<Haul> hauls_of(const Pushes& pushes);

/// Those of LURD moves in their true case.
Pushes pushes_in(const Maze& maze, std::string_view moves);

/// Adds the shortest walks between the pushes.
std::string lurd_of(const Maze& maze, const Pushes& pushes);

} // namespace igroteka::sokoban::solving
