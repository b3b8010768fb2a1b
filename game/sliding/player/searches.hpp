#pragma once

// The searches among which the solver chooses.

#include "game/sliding/player/patterns.hpp"

#include <limits>
#include <optional>

namespace igroteka::sliding {

/// The pattern tables of a 4×4 board. The large take some twenty times as long to build, and make the search several
/// times as quick.
enum class Tables { small, large };

/// The shortest solution of a solvable board up to 4×4, by IDA*; nothing if one of 4×4 would take more than so
/// many positions. Throws Cancelled.
std::optional<std::vector<Tile>>
solve_optimally(const Board& board, Tables tables, const Path& cache, const Cancel& cancel,
                std::int64_t most_positions = std::numeric_limits<std::int64_t>::max());

/// Beam search under a fixed budget of work. It nearly always solves the board; if not, the moves lead to the best
/// position that it saw. Throws Cancelled.
std::vector<Tile> beam_towards_goal(const Board& board, const Cancel& cancel);

} // namespace igroteka::sliding
