#pragma once

// The three ways to solve a board, among which the solver chooses.

#include "game/sliding/player/patterns.hpp"

namespace igroteka::sliding {

/// The shortest solution of a solvable board up to 4×4, by IDA*. Throws Cancelled.
std::vector<Tile> solve_optimally(const Board& board, const Path& cache, const Cancel& cancel);

/// Beam search under a fixed budget of work. It nearly always solves the board; if not, the moves lead to the best
/// position that it saw. Throws Cancelled.
std::vector<Tile> beam_towards_goal(const Board& board, const Cancel& cancel);

/// Solves any solvable board as a person would, a row or a column at a time. Sure and quick, but not short.
std::vector<Tile> solve_by_lines(Board board);

} // namespace igroteka::sliding
