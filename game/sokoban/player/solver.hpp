#pragma once

#include "engine/core/cancel.hpp"
#include "engine/core/grid.hpp"
#include "engine/session/rules.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace igroteka::sokoban {

/// A position with its decoration removed: as many boxes as goals, all on floor that is joined to the player's.
struct Problem {
    /// 1 where the player or a box can be; everything else, and all beyond the grid, is wall.
    Grid<std::uint8_t> floor;
    std::vector<Cell> goals;
    std::vector<Cell> boxes;
    Cell player;
};

struct Limits {
    /// For the search and the shortening together.
    double seconds = 10;
    /// Steps of the search, or 0 for no limit. On one thread, a search that ends by this always gives the same answer.
    std::int64_t work = 0;
    /// A 32-bit build is the browser's, where a phone ends a tab that takes much.
    int memory_mib = sizeof(void*) == 4 ? 128 : 1024;
    int threads = 1;
};

struct Answer {
    /// `impossible` only when that is proved.
    Verdict verdict = Verdict::unknown;
    /// LURD, with pushes in upper case. It ends on a push, even if all the boxes begin on goals.
    std::string moves;
    std::int64_t work = 0;
};

/// Reports to `cancel` the part of its limits used, and answers `unknown` soon after being cancelled.
Answer solve(const Problem& problem, const Limits& limits, const Cancel& cancel);

} // namespace igroteka::sokoban
