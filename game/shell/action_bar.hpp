#pragma once

#include "engine/play/screen_layout.hpp"
#include "game/shell/game_actions.hpp"

namespace igroteka {

/// The few controls beside the board, as the game's facts name them and as things stand.
class ActionBar {
public:
    ActionBar(Shell& shell, const GameActions& actions);

    /// With height to spare, and without.
    int rows() const;
    int fewest_rows() const;
    bool shows(const Action& action) const;
    void frame(Ui& ui, const ScreenLayout& layout) const;

private:
    void row_of(Ui& ui, const Rect& row, float gap, std::span<const Control> controls, bool equal) const;
    void arrow_buttons(Ui& ui, const Rect& room, float gap) const;
    Button look_of(const Control& control) const;

    Shell& shell_;
    const GameActions& actions_;
    /// `faster` stands for the whole speed stepper.
    std::vector<Control> controls_;
    bool arrows_;
};

} // namespace igroteka
