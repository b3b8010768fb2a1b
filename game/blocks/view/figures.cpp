#include "game/blocks/view/figures.hpp"

#include "engine/language/language.hpp"
#include "engine/play/race.hpp"
#include "game/blocks/rules/garbage.hpp"

#include <fmt/format.h>

namespace igroteka::blocks {
namespace {

constexpr std::string_view figures_setting = "blocks.figures";
constexpr std::int64_t second = 1'000'000;

Figure whole_figure(std::string_view label, std::int64_t value) {
    return {std::string(label), std::to_string(std::max<std::int64_t>(0, value))};
}

Figure ratio_figure(std::string_view label, std::int64_t count, double per, int decimals) {
    return {std::string(label), fmt::format("{:.{}f}", per > 0 ? static_cast<double>(count) / per : 0, decimals)};
}

std::int64_t rows_left(const Setup& setup, const State& state) {
    return setup.mode == Mode::dig ? rows_left_to_dig(state) : setup.goal - state.lines;
}

std::vector<Figure> lesser_figures(const Setup& setup, const State& state) {
    const auto time = [](std::int64_t seconds) { return Figure{std::string(tr("Time")), clock_text(seconds)}; };
    const Figure lines =
        setup.goal > 0 ? whole_figure(tr("Rows left"), rows_left(setup, state)) : whole_figure(tr("Rows"), state.lines);
    if (state.contest && setup.wins > 1)
        return {{std::string(tr("Rounds")), rounds_text(*state.contest)}};
    if (state.contest)
        return {{std::string(tr("Attack")), fmt::format("{}–{}", state.sent, state.contest->rival.sent)}};
    switch (setup.mode) {
    case Mode::classic: return {lines, whole_figure(tr("Speed"), state.speed)};
    case Mode::marathon: return {lines, whole_figure(tr("Level"), state.speed)};
    case Mode::sprint:
    case Mode::dig: return {lines, whole_figure(tr("Score"), state.score)};
    case Mode::timed: return {time((timed_microseconds - state.time + second - 1) / second), lines};
    default: return {lines, time(state.time / second)};
    }
}

} // namespace

std::vector<Figure> tally_figures(const Tally& tally) {
    const double seconds = static_cast<double>(tally.time) / second;
    std::vector<Figure> figures{ratio_figure(tr("Pieces/s"), tally.pieces, seconds, 2),
                                ratio_figure(tr("Attack/min"), tally.attack, seconds / 60, 1),
                                whole_figure(tr("T-spins"), tally.spins)};
    if (tally.keyed_pieces > 0)
        figures.insert(figures.begin() + 2,
                       {ratio_figure(tr("Keys/piece"), tally.keys, static_cast<double>(tally.keyed_pieces), 2),
                        whole_figure(tr("Faults"), tally.faults)});
    return figures;
}

bool shows_figures(const Settings& settings) {
    return settings.flag(figures_setting, true);
}

void figures_setting_row(Page& page, Settings& settings) {
    page.switch_row(settings, figures_setting, true, tr("Figures beside the field"),
                    tr("Speed, attack, keys, finesse faults and T-spins"));
}

std::string rounds_text(const Contest& contest, int player) {
    return fmt::format("{}–{}", contest.wins[player], contest.wins[1 - player]);
}

Status Scoreboard::status(Ui& ui, const Records& records) {
    Status status{.figures = lesser_figures(match_.setup(), match_.state())};
    status.figures.insert(status.figures.begin(), main_figure(ui, records));
    if (match_.setup().mode == Mode::sprint)
        status.table = splits(records);
    return status;
}

Figure Scoreboard::main_figure(Ui& ui, const Records& records) {
    const Setup& setup = match_.setup();
    const State& state = match_.state();
    if (!setup.is_race() && !state.contest) {
        const std::int64_t shown = setup.has_attacks() ? state.sent : score_.shown(ui, state.score);
        Figure score = score_figure(match_, records, shown);
        if (setup.has_attacks())
            score.label = tr("Attack");
        if (setup.mode == Mode::classic)
            score.value = fmt::format("{:06}", shown);
        return score;
    }
    Figure time{.label = std::string(tr("Time")), .value = clock_text(state.time / second), .main = true};
    if (const auto best = records.best_for(match_); setup.mode != Mode::two)
        time.best = best ? race_time(best->value) : std::string(no_value);
    if (setup.is_race()) {
        // Hundredths would only flicker while the clock runs.
        time.value = race_time(state.time / 1000, state.over ? 2 : 1);
        time.progress = 1 - static_cast<float>(rows_left(setup, state)) / static_cast<float>(setup.goal);
    }
    return time;
}

std::vector<TableRow> Scoreboard::splits(const Records& records) {
    if (const auto best = records.best_for(match_); best && best->started != match_.info().started) {
        splits_to_beat_ = best->splits;
        time_to_beat_ = best->value;
    }
    const std::vector<std::int64_t> own = match_.standing().splits;
    const int goal = match_.setup().goal;
    std::vector<TableRow> rows;
    for (int lines = rows_per_split; lines <= goal; lines += rows_per_split)
        rows.push_back(split_row(tr_count("{} row", "{} rows", lines), split_at(own, rows.size()),
                                 lines == goal ? time_to_beat_ : split_at(splits_to_beat_, rows.size())));
    return rows;
}

} // namespace igroteka::blocks
