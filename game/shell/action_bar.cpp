#include "game/shell/action_bar.hpp"

#include "game/shell/shell.hpp"

#include <algorithm>

namespace igroteka {

ActionBar::ActionBar(Shell& shell, const GameActions& actions)
    : shell_(shell), actions_(actions), arrows_(actions.has_arrow_buttons()) {
    const GameRunner& runner = shell.runner();
    if (runner.watching())
        controls_ = {actions.control(actions::faster), actions.control(actions::watch)};
    for (const Action& action : runner.mode().bar.empty() ? runner.game().facts().bar : runner.mode().bar)
        if (!runner.watching() || action == actions::pause)
            controls_.push_back(actions.control(action));
    std::erase_if(controls_, [](const Control& control) { return control.state.hidden; });
    // The rest go under More, where a thumb that is steering cannot end the game by mistake.
    if (arrows_ && controls_.size() > 2)
        controls_.erase(controls_.begin() + 2, controls_.end());
}

int ActionBar::rows() const {
    return static_cast<int>(controls_.size() + 1) / 2 + (arrows_ ? 2 : 0);
}

int ActionBar::fewest_rows() const {
    return arrows_ ? 2 : 1;
}

bool ActionBar::shows(const Action& action) const {
    return std::any_of(controls_.begin(), controls_.end(), [&](const Control& each) { return each.action == action; });
}

void ActionBar::frame(Ui& ui, const ScreenLayout& layout) const {
    const std::span<const Control> all(controls_);
    if (layout.rows == rows()) {
        const int first = arrows_ ? 2 : 0;
        if (arrows_)
            arrow_buttons(ui, Rect(layout.controls).cut_top(2 * layout.control_row(0).h + layout.gap), layout.gap);
        for (std::size_t index = 0; index < all.size(); index += 2)
            row_of(ui, layout.control_row(first + static_cast<int>(index / 2)), layout.gap,
                   all.subspan(index, std::min<std::size_t>(2, all.size() - index)), true);
    } else if (arrows_) {
        Rect rest = layout.controls;
        arrow_buttons(ui, rest.cut_right(rest.w * 0.46F, layout.gap), layout.gap);
        const int used_rows = all.size() > 1 ? 2 : 1;
        row_of(ui, rest.row(0, used_rows, layout.gap), layout.gap, all.first(all.size() - 1), true);
        row_of(ui, rest.row(used_rows - 1, used_rows, layout.gap), layout.gap, all.last(1), true);
    } else {
        row_of(ui, layout.controls, layout.gap, all, false);
    }
}

void ActionBar::row_of(Ui& ui, const Rect& row, float gap, std::span<const Control> controls, bool equal) const {
    // In one long row the widths follow the words, by the labels that do not change.
    const auto share = [&](const Control& control) {
        const Action& action = control.action;
        const bool gives_way = action == actions::undo && row.w < 480;
        return equal ? 1
               : gives_way
                   ? 1.3F * ui.target(metrics::control_slim)
                   : std::max(100.F, button_width(ui, {.text = tr(action.label)})) +
                         (action == actions::faster || action == actions::watch ? metrics::gap_huge + ui.target() : 0);
    };
    float total = 0;
    for (const Control& control : controls)
        total += share(control);
    Rect rest = row;
    const float width = row.w - gap * (static_cast<float>(controls.size()) - 1);
    const auto has_room_for_icon = [&](const Control& control) {
        return button_width(ui, {.text = control.label(), .icon = control.icon()}) <=
               width * share(control) / total + 1;
    };
    // A row in which only some words have their icons looks like a mistake.
    const bool shows_icons = equal || std::ranges::all_of(controls, has_room_for_icon);
    for (const Control& control : controls) {
        const Rect box = rest.cut_left(width * share(control) / total, gap);
        Button look = look_of(control);
        const bool has_room_for_text = button_width(ui, {.text = control.label()}) <= box.w + metrics::gap;
        if (!shows_icons && has_room_for_text)
            look.text = control.label();
        if (control.action == actions::faster)
            speed_stepper(ui, box, shell_.runner().computer()->speed(), actions_, shell_);
        else
            action_button(ui, box, control, shell_, look);
    }
}

/// One control at most stands out: the one that the game waits for, or else the one that helps.
Button ActionBar::look_of(const Control& control) const {
    const GameRunner& runner = shell_.runner();
    const std::optional<Colour>& start_button = runner.game().facts().start_button;
    if (start_button)
        return {.face = control.action == actions::pause ? start_button : std::nullopt};
    const bool tool_is_on =
        std::any_of(controls_.begin(), controls_.end(), [](const Control& each) { return each.state.lit; });
    const Action& accented = actions_.waits_for_player() ? actions::pause
                             : runner.watching()         ? actions::watch
                                                         : actions::hint;
    return {.look = control.action == accented && control.state.enabled && !tool_is_on ? Button::Look::accent
                                                                                       : Button::Look::plain};
}

void ActionBar::arrow_buttons(Ui& ui, const Rect& room, float gap) const {
    constexpr std::array<Cell, 4> places{{{1, 0}, {2, 1}, {1, 1}, {0, 1}}};
    for (const Direction way : all_directions) {
        const Cell place = places[static_cast<int>(way)];
        action_button(ui, room.row(place.y, 2, gap).column(place.x, 3, gap),
                      actions_.control(actions::steer(way, false)), shell_,
                      {.icon = name_of(way), .fires_on_press = true});
    }
}

} // namespace igroteka
