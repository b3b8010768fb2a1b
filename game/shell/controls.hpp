#pragma once

// From tables of actions to buttons and keys.

#include "engine/play/key_map.hpp"
#include "engine/ui/widgets.hpp"

namespace igroteka {

class Shell;

/// An action as a button shows it.
struct Control {
    Action action;
    ActionState state = {};
    /// The name of its first key; empty if it has none.
    std::string key = {};

    std::string_view label() const { return state.label.empty() ? tr(action.label) : state.label; }
    std::string_view icon() const { return state.icon.empty() ? action.icon : state.icon; }
};

/// The owner of one table of actions: the program's, a game's or a replay's.
class ActionHandler {
public:
    virtual const KeyMap& keys() const = 0;
    virtual ActionState state_of(const Action& action) const = 0;
    /// The action is enabled, or the event is the release of its key.
    virtual void perform(const ActionEvent& event) = 0;

    Control control(const Action& action) const;
    /// Emits the first enabled action that a key or a controller's button stands for. False if there is none.
    bool take_key(const Input& input, Shell& shell) const;

protected:
    ~ActionHandler() = default;
};

/// For an action that has only shortcuts.
Control fixed_control(const Action& action, bool enabled = true);

/// A button that emits its action. `look` gives all but the words, the icon and the state.
void action_button(Ui& ui, const Rect& box, const Control& control, Shell& shell, Button look = {});
/// The speed between − and +.
void speed_stepper(Ui& ui, Rect box, double speed, const ActionHandler& handler, Shell& shell);

} // namespace igroteka
