#pragma once

#include "engine/ui/panel.hpp"

#include <functional>
#include <span>

namespace igroteka {

struct ChartPoint {
    std::int64_t value = 0;
    bool aided = false;
};

/// Results from the first to the last, as bars, with the best so far as a golden line. When there are more than fit,
/// each bar is the mean of several.
void progress_chart(Ui& ui, Rect box, std::span<const ChartPoint> points, bool lower_is_better,
                    const std::function<std::string(std::int64_t)>& text_of);

/// Cards side by side, each with a caption and a value.
void figure_cards(Ui& ui, const Rect& row, std::span<const std::pair<std::string_view, std::string>> figures);

} // namespace igroteka
