#pragma once

#include "engine/core/grid.hpp"

#include <cstdint>
#include <vector>

namespace igroteka::sliding {

using Tile = std::uint8_t;
inline constexpr Tile blank = 0;
inline constexpr int shortest_side = 3;
inline constexpr int longest_side = 10;

/// Solved, it reads 1, 2, … and then the blank.
using Board = Grid<Tile>;

Board solved_board(Cell size);
Cell place_of(const Board& board, Tile tile);
Cell home_of(const Board& board, Tile tile);

/// Whether it holds each tile, and the blank, once.
bool is_whole(const Board& board);
bool is_solvable(const Board& board);
bool is_solved(const Board& board);
/// How many tiles are home, in reading order, before the first that is not.
int tiles_in_order(const Board& board);
int tiles_at_home(const Board& board);
/// The steps that all the tiles are from home, which no solution can undercut.
int distance_from_home(const Board& board);

/// Exchanges a tile and the blank.
void slide(Board& board, Tile tile);
/// Plays `moves` on `board`, and drops them, until it is as `now`. None are left if they never lead there.
void drop_moves_made(Board& board, std::vector<Tile>& moves, const Board& now);

} // namespace igroteka::sliding
