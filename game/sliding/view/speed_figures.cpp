#include "game/sliding/view/speed_figures.hpp"

#include "engine/play/race.hpp"

#include <algorithm>

namespace igroteka::sliding {
namespace {

constexpr int split_decimals = 3;

/// The averages of one size, and the solves that the latest are made of.
class SpeedRecords final : public RecordsPart {
public:
    explicit SpeedRecords(Services& services) : services_(services) {}

    void rows(Page& page, std::string_view name) override {
        if (!is_timed_category(name))
            return;
        const History& history = services_.history(kind());
        if (name != category_ || history.revision() != revision_)
            reckon(history, name);
        if (series_.empty())
            return;
        for (std::size_t index = 0; index < lengths.size(); ++index) {
            const Average& average = averages_[index];
            if (!average.exists && index >= 2)
                break;
            Rect room = page.row(tr("Average of {}", std::to_string(lengths[index])), {}, page.width() * 0.5F);
            const std::string best = average.best ? solve_time_text(average.best) : std::string(no_value);
            figure(page.ui(), room.cut_right(room.w / 2), tr("Best"), best, page.ui().theme().gold);
            figure(page.ui(), room, tr("Current"),
                   average.exists ? solve_time_text(average.current) : std::string(no_value), page.ui().theme().text);
        }
        page.text(tr("The latest solves: {}", latest_), fonts::small);
    }

private:
    static constexpr std::array<std::size_t, 4> lengths{5, 12, 50, 100};

    static void figure(Ui& ui, Rect box, std::string_view caption, std::string_view value, Colour colour) {
        label(ui, box.cut_top(box.h * 0.42F), caption, {fonts::tiny, ui.theme().quiet_text, Align::right});
        label(ui, box, value, {fonts::strong, colour, Align::right});
    }

    void reckon(const History& history, std::string_view category) {
        category_ = category;
        revision_ = history.revision();
        series_ = history.all(category_, services_.records().attempts_in(kind().name, category_));
        for (std::size_t index = 0; index < lengths.size(); ++index)
            averages_[index] = average_of(lengths[index], series_);
        latest_.clear();
        for (const SolveTime& time : std::span(series_).last(std::min(series_.size(), lengths[1])))
            latest_.append(latest_.empty() ? "" : ", ").append(solve_time_text(time));
    }

    Services& services_;
    std::string category_;
    std::uint64_t revision_ = 0;
    Series series_;
    std::array<Average, lengths.size()> averages_;
    std::string latest_;
};

} // namespace

RunningAverages::RunningAverages(const Series& series)
    : of_five(average_of(5, series)), of_twelve(average_of(12, series)) {}

std::string solve_time_text(const SolveTime& time) {
    return time ? stopwatch_time(*time) : "DNF";
}

std::string moves_a_second(const State& state) {
    const Tick ticks = state.stopwatch ? state.stopwatch->ticks : 0;
    // Any sooner it would only flicker.
    if (ticks < (is_solved(state.board) ? 1 : ticks_per_second / 2))
        return std::string(no_value);
    const std::int64_t tenths = (std::int64_t{state.moves} * 10 * ticks_per_second + ticks / 2) / ticks;
    return std::to_string(tenths / 10) + "." + std::to_string(tenths % 10);
}

std::vector<TableRow> split_rows(const Setup& setup, const State& state, const std::optional<Records::Best>& best) {
    const Standing standing = Rules::standing(setup, state);
    std::vector<TableRow> rows;
    rows.reserve(setup.size.y);
    for (int row = 0; row < split_count(setup.size); ++row)
        rows.push_back(split_row(tr("Row {}", std::to_string(row + 1)), split_at(standing.splits, row),
                                 best ? split_at(best->splits, row) : std::nullopt, split_decimals));
    for (TableRow& row : rows)
        row.is_detail = true;
    rows.push_back(split_row(std::string(tr("Finish")), Rules::over(state) ? SolveTime(standing.value) : std::nullopt,
                             best ? SolveTime(best->value) : std::nullopt, split_decimals));
    return rows;
}

TableRow average_row(std::string_view name, const Average& average) {
    return {std::string(name), average.exists ? solve_time_text(average.current) : "",
            average.best ? "PB " + solve_time_text(average.best) : "", average.is_record ? Tone::good : Tone::quiet};
}

std::unique_ptr<RecordsPart> make_speed_records(Services& services) {
    return std::make_unique<SpeedRecords>(services);
}

} // namespace igroteka::sliding
