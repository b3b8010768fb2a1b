#include "game/lines/view/modes.hpp"

#include "engine/core/text.hpp"
#include "engine/language/language.hpp"
#include "game/lines/rules/puzzles.hpp"
#include "game/lines/view/rule_picture.hpp"

namespace igroteka::lines {
namespace {

constexpr std::string_view puzzle_setting = "lines.puzzle";
constexpr std::string_view jokers_setting = "lines.jokers";

Mode mode_named(std::string_view name) {
    return static_cast<Mode>(index_of_name(mode_names, name, "mode"));
}

std::string setting_of(const Dial& dial) {
    return "lines." + std::string(dial.option);
}

Variant custom_variant(const Settings& settings) {
    Variant variant = variant_of(Mode::custom);
    for (const Dial& dial : dials)
        variant.*dial.field = settings.number(setting_of(dial), variant.*dial.field, dial.least, dial.most);
    variant.length = std::min(variant.length, std::max(variant.width, variant.height));
    variant.jokers = settings.flag(jokers_setting);
    return variant;
}

void custom_rows(Page& page, Settings& settings) {
    const std::array<std::string_view, dials.size()> names{tr("Width"), tr("Height"), tr("Colours"),
                                                           tr("Balls in a line"), tr("New balls a turn")};
    const Variant variant = custom_variant(settings);
    for (std::size_t index = 0; index < dials.size(); ++index) {
        const Dial& dial = dials[index];
        const bool is_length = dial.field == &Variant::length;
        const int most = is_length ? std::min(dial.most, std::max(variant.width, variant.height)) : dial.most;
        page.slider_row(settings, setting_of(dial), variant.*dial.field, {dial.least, most, 1}, names[index], {});
    }
    page.switch_row(settings, jokers_setting, false, tr("Jokers"), tr("Rare balls that match any colour"));
}

void puzzle_rows(Page& page, Settings& settings) {
    page.slider_row(settings, puzzle_setting, 1, {1, static_cast<int>(puzzles().size()), 1}, tr("Puzzle number"), {});
}

ModeText words_for(Mode mode) {
    switch (mode) {
    case Mode::long_lines: return {tr("Five or more"), tr("Longer rows and lines that cross vanish whole.")};
    case Mode::year_1992:
        return {tr("Lines 1992"),
                tr("Five balls to begin with. Longer lines score much more, and lucky ones nothing.")};
    case Mode::year_98:
        return {tr("Lines 98"), tr("Small balls show where the next three will land. Longer lines score much more.")};
    case Mode::squares: return {tr("Squares"), tr("No lines: fill a rectangle, 2×2 or larger, with one colour.")};
    case Mode::groups: return {tr("Groups"), tr("No lines: join seven balls of one colour by their sides.")};
    case Mode::blitz: return {tr("Blitz"), tr("Five or more in a row, and three minutes to score all you can.")};
    case Mode::puzzle: return {tr("Puzzles"), tr("No new balls come. Clear the whole board in the moves allowed.")};
    case Mode::custom:
        return {tr("Your own rules"), tr("The board, colours and balls that you set at the foot of “Modes”.")};
    case Mode::standard: break;
    }
    return {tr("Exactly five"), tr("A line takes just five balls, so the sixth in a row stays.")};
}

} // namespace

ModeText mode_text(std::string_view mode) {
    const Mode named = mode_named(mode);
    ModeText text = words_for(named);
    text.picture = [named](Ui& ui, const Rect& box) { draw_rule(ui, box, named); };
    if (named == Mode::custom)
        text.rows = custom_rows;
    else if (named == Mode::puzzle)
        text.rows = puzzle_rows;
    return text;
}

Options chosen_options(const Settings& settings, std::string_view mode) {
    if (mode == name_of(Mode::puzzle))
        return {{"puzzle", std::to_string(settings.number(puzzle_setting, 1, 1, static_cast<int>(puzzles().size())))}};
    if (mode != name_of(Mode::custom))
        return {};
    const Variant variant = custom_variant(settings);
    Options options{{"jokers", variant.jokers ? "on" : "off"}};
    for (const Dial& dial : dials)
        options.emplace(dial.option, std::to_string(variant.*dial.field));
    return options;
}

void start_puzzle(Host& host, int number) {
    host.settings().set(puzzle_setting, number);
    host.start_game({std::string(name_of(Mode::puzzle)), {{"puzzle", std::to_string(number)}}});
}

} // namespace igroteka::lines
