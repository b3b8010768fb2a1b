#include "game/shell/keys_page.hpp"

#include "engine/language/language.hpp"
#include "engine/ui/panel.hpp"

namespace igroteka {
namespace {

/// Keys that lead round the program. Ctrl and Alt are free by themselves, but not with another key.
bool is_reserved(const Input& input) {
    const bool is_modifier = input.place >= SDL_SCANCODE_LCTRL && input.place <= SDL_SCANCODE_RGUI;
    return input.key == SDLK_TAB || input.key == SDLK_RETURN || (input.is_shortcut() && !is_modifier) ||
           (input.key >= SDLK_F1 && input.key <= SDLK_F12 && input.key != SDLK_F5);
}

std::string joined_keys(const std::vector<std::string>& names, std::string_view between) {
    std::string text;
    for (const std::string& name : names)
        text.append(text.empty() ? "" : between).append(name);
    return text;
}

/// A button that, once pressed, listens for a key. Returns that key, or an unknown one for Backspace.
std::optional<SDL_Scancode> key_button(Ui& ui, Id id, const Rect& box, const std::string& bound) {
    const Id after_refusal = key_of(id, "refused");
    const auto listening = [&] { return ui.is_listening(id) || ui.is_listening(after_refusal); };
    std::optional<SDL_Scancode> chosen;
    if (const Input input = ui.input(); listening() && input.kind == Input::Kind::key_down) {
        ui.take_input();
        if (!input.repeat)
            ui.listen(is_reserved(input) && input.pad == Pad::none ? after_refusal : no_widget);
        if (!listening() && input.key != SDLK_ESCAPE && input.pad == Pad::none)
            chosen = input.key == SDLK_BACKSPACE ? SDL_SCANCODE_UNKNOWN : input.place;
    }
    const std::string_view prompt = ui.is_listening(after_refusal) ? tr("Taken") : tr("Press…");
    if (button(ui, id, box,
               {.text = listening()     ? prompt
                        : bound.empty() ? no_value
                                        : bound,
                .look = listening() ? Button::Look::accent : Button::Look::plain}))
        ui.listen(id);
    return chosen;
}

} // namespace

std::string KeyRows::note_of(const Action& action, bool unbound) const {
    if (action.label == conflict_.to)
        return tr("{} was taken from “{}”", conflict_.key, tr(conflict_.from));
    if (action.label == conflict_.from)
        return tr("{} has gone to “{}”", conflict_.key, tr(conflict_.to));
    return unbound ? std::string(tr("Has no key")) : joined_keys(shortcut_names(action), ", ");
}

void KeyRows::frame(Page& page, Settings& settings, const KeyMap& map) {
    page.text(tr("Keys"), {fonts::strong});
    page.text(tr("Choose a key, then press the new one, or Backspace for none. Enter, Tab and most F keys are taken."),
              fonts::small);
    if (map.players() > 1)
        page.text(tr("In this game each player has a column of keys, the first player's on the left."), fonts::small);
    for (const Action& action : map.actions()) {
        if (!action.rebindable)
            continue;
        const std::vector<int> slots = map.slots_of(action);
        const auto columns = static_cast<int>(slots.size());
        const bool unbound = std::ssize(map.key_names(action)) < (map.is_per_player(action) ? columns : 1);
        const Rect keys =
            page.row(tr(action.label), note_of(action, unbound),
                     std::min(140.F, page.width() * (columns > 2 ? 0.16F : 0.2F)) * static_cast<float>(columns));
        if (unbound || action.label == conflict_.from)
            page.ui().canvas().outline(keys.inset(-3), unbound ? page.ui().theme().danger : page.ui().theme().gold,
                                       metrics::button_radius, 2);
        for (int column = 0; column < columns; ++column) {
            const int slot = slots[column];
            const auto chosen =
                key_button(page.ui(), key_of(map.setting_of(action, slot)),
                           keys.column(column, columns, metrics::gap_small), map.key_name(action, slot));
            if (!chosen)
                continue;
            const Action* loser = map.bind(settings, action, slot, *chosen);
            conflict_ = loser ? Conflict{map.name_of_bound(*chosen), loser->label, action.label} : Conflict{};
        }
    }
    if (button(page.ui(), key_of("usual keys"), page.take_controls(metrics::control_large),
               {.text = tr("Restore the usual keys")})) {
        map.restore(settings);
        conflict_ = {};
    }
}

void key_rows(Page& page, const KeyMap& map, std::span<const Action> actions) {
    for (const Action& action : actions)
        if (const std::vector<std::string> names = map.key_names(action); !names.empty())
            page.key_row(joined_keys(names, "|"), tr(action.note.empty() ? action.label : action.note));
}

void controller_rows(Page& page, std::span<const Action> actions) {
    page.heading(tr("Game controller"));
    page.text(tr("Plug one in at any time. The cross or the left stick moves, A confirms and B goes back."));
    for (const Action& action : actions)
        if (action.pad > Pad::left)
            page.key_row(name_of_button(action.pad), tr(action.label));
    page.key_row(name_of_button(Pad::back), tr("Go from button to button"));
}

} // namespace igroteka
