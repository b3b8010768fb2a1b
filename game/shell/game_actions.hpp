#pragma once

#include "game/shell/controls.hpp"

namespace igroteka {

/// The actions of the game in play. The common ones are done here, once for all games; its own go to its board view.
class GameActions final : public ActionHandler {
public:
    GameActions(Shell& shell, Ui& ui) : shell_(shell), ui_(ui) {}

    const KeyMap& keys() const override;
    ActionState state_of(const Action& action) const override;
    void perform(const ActionEvent& event) override;

    /// Esc puts down, stops or pauses whatever is going on. False if nothing is.
    bool escape();
    /// Whether the pause button reads Start or Continue.
    bool waits_for_player() const;
    bool has_arrow_buttons() const;

private:
    bool waits_for_start() const;
    bool allowed(When when) const;
    void refine_common(const Action& action, ActionState& state) const;
    /// False if it is not one of those.
    bool perform_common(const Action& action);

    Shell& shell_;
    Ui& ui_;
};

} // namespace igroteka
