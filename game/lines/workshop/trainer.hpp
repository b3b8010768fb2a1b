#pragma once

#include "game/lines/player/net/risk.hpp"

#include <iosfwd>

namespace igroteka::lines::net {

struct Training {
    std::int64_t moves = 8'000'000;
    std::uint64_t seed = 1;
    /// The first step length; it falls evenly to almost nothing.
    float rate = 0.02F;
    /// For `points` it begins with the weights that are built in, and otherwise with nothing.
    Aim aim = Aim::survival;
};

/// Teaches both networks by playing. Returns the file of their weights.
std::string train(const Training& training, std::ostream& progress);

} // namespace igroteka::lines::net
