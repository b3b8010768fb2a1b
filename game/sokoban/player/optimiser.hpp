#pragma once

#include "game/sokoban/player/solver.hpp"

#include <functional>

namespace igroteka::sokoban {

/// What is to be fewest. The other breaks ties.
enum class Aim { moves, pushes };

constexpr std::array<std::string_view, 2> names_of(Aim /*tag*/) {
    return {"moves", "pushes"};
}

struct Optimised {
    /// No worse than the solution given.
    std::string moves;
    /// It is proved that there is no better.
    bool is_best = false;
};

/// Shortens a solution, which must be one, in LURD of the true case. At a limit, or soon after being cancelled, it
/// returns the best so far. `on_gain` hears of each better one, on the calling thread.
Optimised optimise(const Problem& problem, const std::string& solution, Aim aim, const Limits& limits,
                   const Cancel& cancel, const std::function<void(const std::string&)>& on_gain = {});

} // namespace igroteka::sokoban
