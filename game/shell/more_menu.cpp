#include "game/shell/more_menu.hpp"

#include "game/shell/program_actions.hpp"
#include "game/shell/shell.hpp"

namespace igroteka {
namespace {

constexpr float column_width = 332;
constexpr float least_row_height = 34;

template <class Wanted>
std::vector<Control> entries_of(const ActionHandler& handler, Wanted wanted) {
    std::vector<Control> entries;
    for (const Action& action : handler.keys().actions())
        if (!action.icon.empty() && wanted(action) && !handler.state_of(action).hidden)
            entries.push_back(handler.control(action));
    return entries;
}

using MenuRow = std::span<const Control>;

/// Neighbours go in pairs where each fits into `half_width`.
std::vector<MenuRow> in_rows(Ui& ui, MenuRow entries, float half_width) {
    const auto fits = [&](const Control& entry) {
        // A label may shrink a little.
        return ui.canvas().text_width(entry.label(), fonts::caption) + metrics::icon + 3 * metrics::gap_large <=
               half_width;
    };
    std::vector<MenuRow> rows;
    for (; !entries.empty(); entries = entries.subspan(rows.back().size()))
        rows.push_back(entries.first(entries.size() > 1 && fits(entries[0]) && fits(entries[1]) ? 2 : 1));
    return rows;
}

void entry_row(Ui& ui, const Rect& box, const Control& entry, Shell& shell) {
    const Theme& theme = ui.theme();
    const Id id = key_of("menu", entry.action.name);
    const Touch touch = entry.state.enabled ? ui.touch(id, box) : Touch();
    if (touch.hovered || touch.focused)
        ui.canvas().fill(box, theme.raised, metrics::gap);
    if (touch.focused)
        ui.canvas().outline(box, theme.glow, metrics::gap, 2);
    const Colour quiet = entry.state.enabled ? theme.quiet_text : theme.disabled_text;
    const std::string_view key = ui.by_hand() ? std::string_view() : entry.key;
    Rect rest = box.inset(metrics::gap_small, 0);
    icon(ui, entry.state.lit ? "check" : entry.icon(), rest.cut_left(metrics::icon, metrics::gap_small + 2).centre(),
         metrics::icon - 2, entry.state.lit ? theme.glow : quiet);
    label(ui, rest.cut_right(ui.canvas().text_width(key, fonts::fine), metrics::gap_small), key, {fonts::fine, quiet});
    label(ui, rest, entry.label(), {fonts::body, entry.state.enabled ? theme.text : theme.disabled_text});
    if (touch.clicked) {
        shell.emit(actions::more);
        shell.emit(entry.action);
    }
}

} // namespace

void more_menu(Ui& ui, const Rect& room, const ActionHandler& own, const ActionHandler& program,
               const std::function<bool(const Action&)>& has_button, Scroll& scroll, Shell& shell) {
    std::array lists{entries_of(own, [&](const Action& action) { return !has_button(action); }),
                     entries_of(program, [&](const Action& action) {
                         return !own.keys().find(action.name) && !has_button(action);
                     })};
    const bool is_short =
        lists[0].size() < 3 && static_cast<float>(lists[1].size() + 4) * ui.target(metrics::control_small) <= room.h;
    const bool side_by_side = room.w >= 2 * column_width + 2 * metrics::gap_small && !is_short;
    const float divider = side_by_side ? 0 : metrics::gap;
    const float margins = metrics::gap_small + metrics::gap_large + divider;
    // What the first column has no room for goes on in the second.
    while (side_by_side && lists[0].size() > lists[1].size() + 1 &&
           static_cast<float>(lists[0].size()) * ui.target(least_row_height) > room.h - margins) {
        lists[1].insert(lists[1].begin(), lists[0].back());
        lists[0].pop_back();
    }
    const bool pairs = ui.is_phone() && !side_by_side;
    const float width =
        std::min(room.w, side_by_side || pairs ? 2 * column_width + 2 * metrics::gap_small : 1.25F * column_width);
    const std::array rows_of{in_rows(ui, lists[0], pairs ? width / 2 : 0),
                             in_rows(ui, lists[1], pairs ? width / 2 : 0)};
    const auto rows = static_cast<float>(side_by_side ? std::max(rows_of[0].size(), rows_of[1].size())
                                                      : rows_of[0].size() + rows_of[1].size());
    const float row_height =
        ui.target(std::clamp((room.h - margins) / rows, least_row_height,
                             side_by_side || (is_short && !pairs) ? metrics::control_small : metrics::thumb_row));
    const Rect box = Rect(room).cut_top(rows * row_height + margins).cut_right(width);

    Canvas& canvas = ui.canvas();
    if (ui.touch(key_of("behind menu"), canvas.bounds(), Focusable::no).clicked)
        shell.emit(actions::more);
    ui.touch(key_of("menu"), box, Focusable::no);
    canvas.fill(box.inset(-5).moved({0, 3}), black.faded(0.3F), metrics::card_radius + 5);
    canvas.fill(box, ui.theme().card, metrics::card_radius);
    canvas.outline(box, ui.theme().chosen, metrics::card_radius, 1.5F);

    // A page keeps wider margins than a menu wants.
    Page page(ui, box.inset(metrics::gap_small - metrics::gap_large, 0), scroll, box.w);
    const Rect all = page.take(rows * row_height + divider, 0).moved({0, metrics::gap_tiny});
    Rect column = side_by_side ? all.column(0, 2, metrics::gap_small) : all;
    const auto draw = [&](const std::vector<MenuRow>& list) {
        for (const MenuRow& entries : list) {
            const Rect row = column.cut_top(row_height);
            const auto count = static_cast<int>(entries.size());
            for (int index = 0; index < count; ++index)
                entry_row(ui, row.column(index, count), entries[index], shell);
        }
    };
    draw(rows_of[0]);
    canvas.fill(side_by_side ? Rect::around(all.centre(), 1, all.h)
                             : Rect::around(column.cut_top(divider).centre(), all.w, 1),
                ui.theme().chosen);
    column = side_by_side ? all.column(1, 2, metrics::gap_small) : column;
    draw(rows_of[1]);
    page.finish();
}

} // namespace igroteka
