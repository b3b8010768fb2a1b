#include "engine/ui/chart.hpp"

namespace igroteka {

void progress_chart(Ui& ui, Rect box, std::span<const ChartPoint> points, bool lower_is_better,
                    const std::function<std::string(std::int64_t)>& text_of) {
    constexpr Font axis_font = fonts::tiny;
    Canvas& canvas = ui.canvas();
    std::int64_t top = 1;
    for (const ChartPoint& point : points)
        top = std::max(top, point.value);
    const Rect axis = box.cut_left(canvas.text_width(text_of(top), axis_font) + 8, metrics::gap_small);
    box = box.inset(0, metrics::gap_small);
    const auto height_of = [&](double value) {
        return box.h * static_cast<float>(std::max(0.0, value) / static_cast<double>(top));
    };
    for (const std::int64_t mark : {std::int64_t{0}, top / 2, top}) {
        const float y = box.bottom() - height_of(static_cast<double>(mark));
        canvas.fill({box.x, y, box.w, 1}, ui.theme().chosen);
        if (mark > 0)
            label(ui, {axis.x, y - 8, axis.w, 16}, text_of(mark), {axis_font, ui.theme().quiet_text, Align::right});
    }
    const auto count = static_cast<int>(points.size());
    const int bars = std::min(count, std::max(1, static_cast<int>(box.w / 8)));
    const float pitch = std::min(48.F, box.w / static_cast<float>(std::max(1, bars)));
    std::int64_t best = points.empty() ? 0 : points[0].value;
    std::optional<float> line_before;
    for (int bar = 0; bar < bars; ++bar) {
        const std::size_t first = points.size() * bar / bars;
        const auto part = points.subspan(first, points.size() * (bar + 1) / bars - first);
        double sum = 0;
        bool aided = true;
        for (const ChartPoint& point : part) {
            sum += static_cast<double>(point.value);
            aided = aided && point.aided;
            best = lower_is_better ? std::min(best, point.value) : std::max(best, point.value);
        }
        const float height = std::max(2.F, height_of(sum / static_cast<double>(part.size())));
        const Rect column{box.x + pitch * static_cast<float>(bar), box.bottom() - height, pitch, height};
        canvas.fill(column.inset(pitch * 0.14F, 0), ui.theme().glow.faded(aided ? 0.35F : 0.85F), 2);
        const float line = box.bottom() - height_of(static_cast<double>(best)) - 1;
        const float from = std::exchange(line_before, line).value_or(line);
        canvas.fill({column.x, line, pitch, 2}, ui.theme().gold);
        canvas.fill({column.x, std::min(from, line), 2, std::abs(from - line) + 2}, ui.theme().gold);
    }
}

void figure_cards(Ui& ui, const Rect& row, std::span<const std::pair<std::string_view, std::string>> figures) {
    const auto count = static_cast<int>(figures.size());
    for (int index = 0; index < count; ++index)
        label(ui, captioned_card(ui, row.column(index, count, metrics::gap_small), figures[index].first),
              figures[index].second, {fonts::title});
}

} // namespace igroteka
