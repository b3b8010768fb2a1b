#include "game/jigsaw/view/new_puzzle.hpp"

#include "engine/language/language.hpp"
#include "engine/play/game.hpp"
#include "game/jigsaw/rules/layout.hpp"
#include "game/jigsaw/rules/rules.hpp"
#include "game/jigsaw/rules/table.hpp"
#include "game/pictures/next_puzzle.hpp"

#include <algorithm>

namespace igroteka::jigsaw {
namespace {

constexpr std::string_view pieces_setting = "jigsaw.pieces";
constexpr std::string_view child_pieces_setting = "jigsaw.child_pieces";
constexpr std::string_view rotation_setting = "jigsaw.rotation";
constexpr std::string_view grid_setting = "jigsaw.grid";
constexpr std::string_view cut_setting = "jigsaw.cut";

constexpr std::array offered_counts{6,   12,   24,   48,   80,   100,  150,  200,  300,        500,
                                    750, 1000, 1500, 2000, 3000, 4000, 5000, 7500, most_pieces};

int chosen_pieces(const Settings& settings) {
    return settings.number(pieces_setting, usual_pieces, fewest_pieces, most_pieces);
}

/// Its place among the counts.
int chosen_for_child(const Settings& settings) {
    const int count = settings.number(child_pieces_setting, child_counts[1], child_counts[0], child_counts.back());
    return static_cast<int>(std::ranges::lower_bound(child_counts, count) - child_counts.begin());
}

std::array<std::string_view, 3> cut_names() {
    return {tr("Tabs"), tr("Waves"), tr("Squares")};
}

void pieces_row(Page& page, Settings& settings, Cell shape) {
    const auto step =
        static_cast<int>(std::ranges::lower_bound(offered_counts, chosen_pieces(settings)) - offered_counts.begin());
    const Cell grid = grid_for(shape, chosen_pieces(settings));
    const Rect control =
        page.row(tr_count("{} piece", "{} pieces", std::int64_t{grid.x} * grid.y), {}, page.width() * 0.52F);
    if (const auto chosen =
            slider(page.ui(), key_of("pieces"), control, step, {0, static_cast<int>(offered_counts.size()) - 1, 1}))
        settings.set(pieces_setting, offered_counts[*chosen]);
}

/// One press chooses the mode and the count.
void child_row(Page& page, Settings& settings) {
    const std::array<std::string_view, 1 + child_counts.size()> choices{tr("No"), "4", "9", "12", "16"};
    const int taken = chooses_for_child(settings) ? 1 + chosen_for_child(settings) : 0;
    const std::optional<int> chosen = page.choice_row(key_of("for a child"), tr("For a child"), choices, taken);
    if (!chosen)
        return;
    settings.set(mode_setting_of(Rules::name), std::string(*chosen > 0 ? child_mode : Rules::modes[0]));
    if (*chosen > 0)
        settings.set(child_pieces_setting, child_counts[*chosen - 1]);
}

} // namespace

bool chooses_for_child(const Settings& settings) {
    return settings.text(mode_setting_of(Rules::name)) == child_mode;
}

Options chosen_options(const Settings& settings, std::string_view mode) {
    if (mode == child_mode)
        return {{"pieces", std::to_string(child_counts[chosen_for_child(settings)])}};
    return {{"pieces", std::to_string(chosen_pieces(settings))},
            {"rotation", settings.flag(rotation_setting, true) ? "on" : "off"},
            {"grid", settings.flag(grid_setting, true) ? "on" : "off"},
            {"snug", "on"},
            {"cut", std::string(name_of(static_cast<CutStyle>(settings.number(cut_setting, 0, 0, 2))))}};
}

void new_puzzle_rows(Page& page, Settings& settings, Cell shape) {
    child_row(page, settings);
    if (chooses_for_child(settings)) {
        page.text(tr("A few large pieces that never turn, and a board that shows where they go."), fonts::small);
        return;
    }
    pieces_row(page, settings, shape);
    if (const auto chosen =
            page.choice_row(key_of("cut"), tr("Cut"), cut_names(), settings.number(cut_setting, 0, 0, 2)))
        settings.set(cut_setting, *chosen);
    page.switch_row(settings, rotation_setting, true, tr("Pieces start turned"));
    page.switch_row(settings, grid_setting, true, tr("A grid to snap into"));
}

std::string_view cut_name(CutStyle cut) {
    return cut_names()[static_cast<int>(cut)];
}

std::optional<int> larger_count(const Setup& setup) {
    if (setup.for_child && setup.count() < child_counts.back())
        return *std::ranges::upper_bound(child_counts, setup.count());
    // The count may have been rounded down, and a step should be felt.
    const auto next = std::ranges::upper_bound(offered_counts, setup.count() + setup.count() / 6);
    return next == offered_counts.end() ? std::nullopt : std::optional(*next);
}

void start_with_more_pieces(const Choice& choice, Services& services) {
    const Setup setup = Rules::configure(choice);
    const int count = larger_count(setup).value_or(setup.count());
    const bool for_child = setup.for_child && count <= child_counts.back();
    Choice next{std::string(for_child ? child_mode : Rules::modes[0]), choice.options};
    next.options["pieces"] = std::to_string(count);
    if (setup.for_child && !for_child)
        next.options.insert({{"rotation", "off"}, {"grid", "on"}, {"cut", "classic"}});
    services.settings().set(mode_setting_of(Rules::name), next.mode);
    services.settings().set(for_child ? child_pieces_setting : pieces_setting, count);
    start_puzzle(kind(), std::move(next), services);
}

} // namespace igroteka::jigsaw
