#pragma once

// The cut, the size of the table, and where the pieces first lie.

#include "game/jigsaw/rules/state.hpp"

namespace igroteka::jigsaw {

/// The columns and rows, for a picture of that shape, that best trade the count wanted against square pieces.
Cell grid_for(Cell shape, int pieces);
/// The same for exactly that count.
Cell exact_grid_for(Cell shape, int pieces);
/// Fills in the piece's and the table's size from the grid and the picture's shape.
void measure_table(Setup& setup);

/// A place for each piece, round the picture and clear of each other.
std::vector<Cell> opening_places(const Setup& setup);
/// The same, packed so that a window shows the pieces as large as it can, and spread so that they fill it.
std::vector<Cell> snug_places(const Setup& setup);

} // namespace igroteka::jigsaw
