#pragma once

#include "game/sokoban/player/board/maze.hpp"
#include "game/sokoban/player/budget.hpp"

#include <optional>

namespace igroteka::sokoban::solving {

/// Fills the goals from the inside out, each with the nearest box that can get there, and never goes back. That is all
/// that a huge and roomy level needs, where a search would spend its time listing hauls. Nothing if it gets stuck.
std::optional<std::vector<Haul>> direct_hauls(const Maze& maze, const Budget& budget);

} // namespace igroteka::sokoban::solving
