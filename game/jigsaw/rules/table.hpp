#pragma once

// The size of the table, and finding room on it.

#include "game/jigsaw/rules/state.hpp"

namespace igroteka::jigsaw {

/// The columns and rows, for a picture of that shape, that best trade the count wanted against square pieces.
Cell grid_for(Cell shape, int pieces);
/// Fills in the piece's and the table's size from the grid and the picture's shape.
void measure_table(Setup& setup);

/// A place for each piece, round the picture and clear of each other.
std::vector<Cell> opening_places(const Setup& setup);
/// Free places for these pieces, ordered round the point. Fewer if the table is too crowded.
std::vector<Cell> room_for(const Setup& setup, const State& state, const std::vector<int>& pieces, Cell around);
/// For each pile its places, side by side and in reading order. Fewer if the table is too crowded.
std::vector<std::vector<Cell>> room_for_piles(const Setup& setup, const State& state,
                                              const std::vector<std::vector<int>>& piles, Cell around);
/// False if no piece had to move.
bool spread_out(const Setup& setup, State& state, bool shuffled);

/// All the pieces, in an order that is the same throughout a game and says nothing of where they belong.
std::vector<int> shuffled_pieces(const Setup& setup);

/// By group.
std::vector<int> group_sizes(const State& state);

} // namespace igroteka::jigsaw
