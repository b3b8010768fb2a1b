#include "game/lines/view/modes.hpp"

#include "engine/core/text.hpp"
#include "engine/language/language.hpp"
#include "game/lines/rules/puzzles.hpp"
#include "game/lines/rules/rules.hpp"

namespace igroteka::lines {
namespace {

constexpr std::string_view jokers_setting = "lines.jokers";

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

void puzzle_rows(Page& page, Services& services) {
    const std::string solved = puzzles_solved(services.records());
    if (button(page.ui(), key_of("all puzzles"), page.row(solved, {}, page.width() * 0.45F),
               {.text = tr("All puzzles"), .icon = "modes", .keeps_text = true}))
        services.open_page(make_puzzles_page(services));
}

} // namespace

Mode mode_named(std::string_view name) {
    return static_cast<Mode>(index_of_name(mode_names, name, "mode"));
}

void option_rows_of(Mode mode, Page& page, Services& services) {
    if (mode == Mode::custom)
        custom_rows(page, services.settings());
    else if (mode == Mode::puzzle)
        puzzle_rows(page, services);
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

LaunchRequest request_for_puzzle(int number) {
    return {&kind(), std::string(name_of(Mode::puzzle)), {{"puzzle", std::to_string(number)}}};
}

} // namespace igroteka::lines
