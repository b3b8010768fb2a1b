#include "game/sliding/view/preferences.hpp"

#include "engine/language/language.hpp"

namespace igroteka::sliding {
namespace {

constexpr std::string_view control_setting = "sliding.control";
constexpr std::string_view colours_setting = "sliding.colours";
constexpr std::string_view arrows_setting = "sliding.arrows_move_gap";

/// Speed has a size of its own, as an evening of 10×10 says nothing of the next picture.
std::string side_setting(std::string_view mode, std::string_view side) {
    return std::string(mode == "speed" ? "sliding.speed." : "sliding.").append(side);
}

/// Returns the length that the player has changed it to.
std::optional<int> side_row(Page& page, std::string_view setting, std::string_view name, int length) {
    constexpr std::array<std::string_view, longest_side - shortest_side + 1> sides{"3", "4", "5", "6",
                                                                                   "7", "8", "9", "10"};
    const Id id = key_of(setting);
    if (page.width() >= page.ui().target() * sides.size() + 2 * metrics::gap_large) {
        const auto chosen = page.choice_row(id, name, sides, length - shortest_side);
        return chosen ? std::optional(shortest_side + *chosen) : std::nullopt;
    }
    // A phone has no room for a thumb on each of eight.
    return stepper(page.ui(), id, page.row(name, {}, 3 * page.ui().target()),
                   {length, {shortest_side, longest_side, 1}, std::to_string(length)});
}

} // namespace

PointerControl pointer_control(const Settings& settings) {
    return static_cast<PointerControl>(settings.number(control_setting, static_cast<int>(PointerControl::sweep), 0, 2));
}

Colouring speed_colouring(const Settings& settings) {
    return static_cast<Colouring>(settings.number(colours_setting, static_cast<int>(Colouring::fringes), 0, 1));
}

bool arrows_move_gap(const Settings& settings) {
    return settings.flag(arrows_setting);
}

Cell chosen_size(const Settings& settings, std::string_view mode) {
    const Cell usual = Rules::configure({std::string(mode)}).size;
    return {settings.number(side_setting(mode, "columns"), usual.x, shortest_side, longest_side),
            settings.number(side_setting(mode, "rows"), usual.y, shortest_side, longest_side)};
}

void choose_size(Settings& settings, std::string_view mode, Cell size) {
    settings.set(side_setting(mode, "columns"), size.x);
    settings.set(side_setting(mode, "rows"), size.y);
}

void size_rows(Page& page, Settings& settings, std::string_view mode) {
    const Cell size = chosen_size(settings, mode);
    if (const auto columns = side_row(page, side_setting(mode, "columns"), tr("Columns"), size.x))
        choose_size(settings, mode, {*columns, size.y});
    if (const auto rows = side_row(page, side_setting(mode, "rows"), tr("Rows"), size.y))
        choose_size(settings, mode, {size.x, *rows});
}

void speed_rows(Page& page, Settings& settings) {
    const std::array controls{tr("Press"), tr("Sweep"), tr("Hover")};
    if (const auto chosen = page.choice_row(key_of(control_setting), tr("Tiles move on"), controls,
                                            static_cast<int>(pointer_control(settings))))
        settings.set(control_setting, *chosen);
    const std::array notes{tr("A tile moves as soon as you press it."),
                           tr("Press a tile, and the gap follows the pointer until you let go."),
                           tr("Point at the gap, and it will follow the pointer.")};
    page.text(notes[static_cast<int>(pointer_control(settings))], fonts::small);
    const std::array colours{tr("By row"), tr("By fringe")};
    if (const auto chosen = page.choice_row(key_of(colours_setting), tr("Tile colours"), colours,
                                            static_cast<int>(speed_colouring(settings))))
        settings.set(colours_setting, *chosen);
}

void arrows_row(Page& page, Settings& settings) {
    page.switch_row(settings, arrows_setting, false, tr("Arrows move the gap"), tr("Otherwise they move a tile."));
}

} // namespace igroteka::sliding
