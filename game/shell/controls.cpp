#include "game/shell/controls.hpp"

#include "game/shell/shell.hpp"

namespace igroteka {
namespace {

std::string first_of(const std::vector<std::string>& names) {
    return names.empty() ? "" : names[0];
}

} // namespace

Control ActionHandler::control(const Action& action) const {
    // The table's own, which a game may have changed.
    const Action* own = keys().find(action.name);
    return {own ? *own : action, state_of(own ? *own : action), first_of(keys().key_names(own ? *own : action))};
}

bool ActionHandler::take_key(const Input& input, Shell& shell) const {
    for (ActionEvent& event : keys().events_for(input)) {
        if (event.released) {
            shell.ask(event);
        } else if (state_of(event.action).enabled) {
            if (!input.repeat || event.action.repeats)
                shell.ask(event);
            return true;
        }
    }
    return false;
}

Control fixed_control(const Action& action, bool enabled) {
    return {action, {.enabled = enabled}, first_of(shortcut_names(action))};
}

void action_button(Ui& ui, const Rect& box, const Control& control, Shell& shell, Button look) {
    // These have icons that everyone knows, and may stand alone where there is no room for words.
    constexpr std::array known_by_icon{"undo", "pause", "sound"};
    const Action& action = control.action;
    const bool icon_only = !look.icon.empty() && look.text.empty();
    const std::string tooltip =
        with_key(action.note.empty() || !control.state.label.empty() ? control.label() : tr(action.note), control.key);
    if (!icon_only && look.text.empty()) {
        look.text = control.label();
        look.icon = look.look == Button::Look::link ? "" : control.icon();
    }
    look.tooltip = tooltip == look.text ? "" : std::string_view(tooltip);
    look.keeps_text = std::find(known_by_icon.begin(), known_by_icon.end(), action.name) == known_by_icon.end();
    look.enabled = control.state.enabled;
    look.lit = control.state.lit;
    look.suggested = control.state.suggested;
    if (button(ui, key_of(action.name), box, look))
        shell.emit(action);
}

void speed_stepper(Ui& ui, Rect box, double speed, const ActionHandler& handler, Shell& shell) {
    const float side = ui.target(std::min(box.h, box.w * 0.33F));
    ui.canvas().fill(box, ui.theme().well, metrics::radius_of(box));
    action_button(ui, box.cut_left(side), handler.control(actions::slower), shell,
                  {.icon = "minus", .look = Button::Look::link});
    action_button(ui, box.cut_right(side), handler.control(actions::faster), shell,
                  {.icon = "plus", .look = Button::Look::link});
    const std::string times = speed >= 1 ? std::to_string(static_cast<int>(speed)) : speed >= 0.5 ? "½" : "¼";
    label(ui, box, "×" + times, {fonts::strong, {}, Align::centre});
}

} // namespace igroteka
