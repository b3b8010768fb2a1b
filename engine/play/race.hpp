#pragma once

// The text of a race against the clock. Times are milliseconds, and are cut short, never rounded up.

#include "engine/play/status.hpp"

namespace igroteka {

/// "0:41.23", with one to three decimals.
std::string race_time(std::int64_t milliseconds, int decimals = 2);
/// As a stopwatch shows it, with minutes only if there are any: "41.237".
std::string stopwatch_time(std::int64_t milliseconds, int decimals = 3);
/// How far one time is behind another: "+1.10", or "−0.42" for a lead.
std::string lead_text(std::int64_t behind, int decimals = 2);

/// When a stage was reached, and the lead over the `best` run there. Until then it shows the time to beat.
TableRow split_row(std::string label, std::optional<std::int64_t> time, std::optional<std::int64_t> best,
                   int decimals = 2);
/// Nothing for a stage that has not been reached.
std::optional<std::int64_t> split_at(std::span<const std::int64_t> splits, std::size_t stage);

} // namespace igroteka
