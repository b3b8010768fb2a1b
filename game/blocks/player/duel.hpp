#pragma once

// Two computer rivals against each other, through the real rules and by the game's clock.

#include <array>
#include <cstdint>

namespace igroteka::blocks {

struct Duellist {
    bool won = false;
    std::int64_t pieces = 0;
    std::int64_t sent = 0;
    double thinking_seconds = 0;
};

struct Duel {
    std::array<Duellist, 2> players;
    std::int64_t microseconds = 0;
};

/// One round of Versus, or more if both lose at once.
Duel play_duel(std::array<int, 2> strengths, std::uint64_t seed);

} // namespace igroteka::blocks
