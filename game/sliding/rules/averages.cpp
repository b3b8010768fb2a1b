#include "game/sliding/rules/averages.hpp"

#include <algorithm>
#include <cassert>
#include <numeric>
#include <vector>

namespace igroteka::sliding {

SolveTime trimmed_mean(std::span<const SolveTime> times) {
    assert(times.size() >= 3);
    const std::ptrdiff_t dropped = (std::ssize(times) + 19) / 20;
    const std::ptrdiff_t counted = std::ssize(times) - 2 * dropped;
    std::vector<std::int64_t> finished;
    finished.reserve(times.size());
    for (const SolveTime& time : times)
        if (time)
            finished.push_back(*time);
    if (std::ssize(finished) < dropped + counted)
        return std::nullopt;
    std::sort(finished.begin(), finished.end());
    const auto first = finished.begin() + dropped;
    return std::accumulate(first, first + counted, std::int64_t{counted / 2}) / counted;
}

Average average_of(std::size_t count, std::span<const SolveTime> times) {
    Average average;
    for (std::size_t end = count; end <= times.size(); ++end) {
        average.exists = true;
        average.current = trimmed_mean(times.subspan(end - count, count));
        average.is_record = average.current && (!average.best || average.current < average.best);
        average.best = average.is_record ? average.current : average.best;
    }
    return average;
}

} // namespace igroteka::sliding
