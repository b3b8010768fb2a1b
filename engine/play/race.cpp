#include "engine/play/race.hpp"

#include <cstdlib>

namespace igroteka {
namespace {

std::string fraction_text(std::int64_t milliseconds, int decimals) {
    return "." + std::to_string(1000 + milliseconds % 1000).substr(1, decimals);
}

} // namespace

std::string race_time(std::int64_t milliseconds, int decimals) {
    return clock_text(milliseconds / 1000) + fraction_text(milliseconds, decimals);
}

std::string stopwatch_time(std::int64_t milliseconds, int decimals) {
    return milliseconds < 60'000 ? std::to_string(milliseconds / 1000) + fraction_text(milliseconds, decimals)
                                 : race_time(milliseconds, decimals);
}

std::string lead_text(std::int64_t behind, int decimals) {
    return (behind < 0 ? "−" : "+") + stopwatch_time(std::abs(behind), decimals);
}

TableRow split_row(std::string label, std::optional<std::int64_t> time, std::optional<std::int64_t> best,
                   int decimals) {
    TableRow row{std::move(label)};
    if (time)
        row.value = stopwatch_time(*time, decimals);
    if (best)
        row.note = time ? lead_text(*time - *best, decimals) : stopwatch_time(*best, decimals);
    if (time && best && *time != *best)
        row.tone = *time < *best ? Tone::good : Tone::bad;
    return row;
}

std::optional<std::int64_t> split_at(std::span<const std::int64_t> splits, std::size_t stage) {
    return stage < splits.size() ? std::optional(splits[stage]) : std::nullopt;
}

} // namespace igroteka
