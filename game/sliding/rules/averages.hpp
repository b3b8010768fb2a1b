#pragma once

// Averages as speed solvers reckon them.

#include <cstdint>
#include <optional>
#include <span>

namespace igroteka::sliding {

/// Milliseconds; nothing for a solve that did not finish (a DNF), or an average that too many of those have spoilt.
using SolveTime = std::optional<std::int64_t>;

/// The mean without the best and the worst twentieth, rounded up: one at each end, up to 20 solves. A DNF is the worst.
SolveTime trimmed_mean(std::span<const SolveTime> times);

/// Of so many solves in a row.
struct Average {
    /// False until there have been enough.
    bool exists = false;
    SolveTime current = {};
    SolveTime best = {};
    /// The current one has beaten all before it.
    bool is_record = false;
};

Average average_of(std::size_t count, std::span<const SolveTime> times);

} // namespace igroteka::sliding
