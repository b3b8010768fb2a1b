#pragma once

#include "engine/core/cancel.hpp"
#include "engine/core/files.hpp"
#include "game/sliding/player/board.hpp"

#include <optional>

namespace igroteka::sliding {

struct Solution {
    /// The tiles to slide, in order.
    std::vector<Tile> tiles;
    bool optimal = false;
};

/// What is done about a hard 4×4 board, whose shortest solution the small tables do not soon find.
enum class Patience {
    /// A solution is given that may not be the shortest.
    little,
    /// The large tables are built, or read from the cache.
    enough,
    /// Those are used for every board, which pays when there are many.
    for_many
};

/// Whether the shortest solution can be found for any board of this size.
constexpr bool is_solved_optimally(Cell size) {
    return size.x <= 4 && size.y <= 4;
}

/// A short solution of a solvable board, though seldom known to be the shortest. Throws Cancelled.
Solution solve_without_tables(const Board& board, const Cancel& cancel);

/// Nothing if the board is unsolvable. Pattern tables are built on first need and kept in `cache`.
/// It may run on several threads at once, and throws Cancelled.
std::optional<Solution> solve(const Board& board, const Path& cache, const Cancel& cancel,
                              Patience patience = Patience::enough);

} // namespace igroteka::sliding
