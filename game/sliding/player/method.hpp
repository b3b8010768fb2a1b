#pragma once

// The way that people solve a board: row by row, and then the last two rows column by column.

#include "game/sliding/player/board.hpp"

namespace igroteka::sliding {

/// One step of the method.
struct MethodStep {
    /// The last two tiles of a row go in as a pair, and so do the two of a column in the last two rows: the first is
    /// parked in the second's place, the second joins it, and both turn in. A second that is trapped is freed first.
    enum class Aim { place, park, free, join, turn_in, finish };

    Aim aim = Aim::place;
    /// Whether a pair is a column of the last two rows.
    bool in_column = false;
    /// The tile to bring to `target`, and the other of its pair if it has one.
    Tile tile = blank;
    Tile partner = blank;
    Cell target = {};
    /// The tiles to slide, one cell each. They never disturb what is finished.
    std::vector<Tile> moves = {};
};

/// For a solvable board that is not solved.
MethodStep next_step(const Board& board);
/// All the steps' moves. Sure and quick, but not short.
std::vector<Tile> solve_by_method(Board board);

} // namespace igroteka::sliding
