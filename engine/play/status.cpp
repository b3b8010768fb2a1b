#include "engine/play/status.hpp"

namespace igroteka {

Figure score_figure(const AnyMatch& match, const Records& records, std::int64_t shown) {
    const auto record = records.best_for(match);
    const std::int64_t best = records.is_record(match) ? shown : record ? record->value : 0;
    return {.label = std::string(tr("Score")),
            .value = std::to_string(shown),
            .best = best > 0 ? std::to_string(best) : std::string(no_value),
            .progress = best > 0 ? static_cast<float>(shown) / static_cast<float>(best) : 0,
            .main = true};
}

Figure count_figure(std::string_view label, std::int64_t count, const std::optional<Records::Best>& best) {
    return {.label = std::string(label),
            .value = std::to_string(count),
            .best = best ? std::to_string(best->value) : std::string(no_value)};
}

Figure time_figure(const AnyMatch& match) {
    return {.label = std::string(tr("Time")), .value = time_played(match), .ticks = true};
}

std::string time_played(const AnyMatch& match) {
    return clock_text(match.info().play_time / ticks_per_second);
}

} // namespace igroteka
