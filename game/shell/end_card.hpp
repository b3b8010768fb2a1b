#pragma once

#include "engine/play/status.hpp"
#include "game/shell/controls.hpp"

namespace igroteka {

/// A board view's ending, as the screen has completed it.
struct EndCard : Ending {
    /// Who has won against the rival. It takes the title's place, unless that is a banner over the board.
    std::string verdict = {};
    bool is_win = false;
    /// With a verdict, the player's and the rival's, in place of the result.
    std::vector<Figure> results = {};
};

/// The height that the card needs when it is as small as it goes.
float least_card_height(const Ui& ui, const EndCard& ending);
/// The card that ends every game. It fills `room`, or over the board stands in its middle. Enter presses its first
/// button. All that the ending leaves out must have been filled in.
void end_card(Ui& ui, const Rect& room, const EndCard& ending, const ActionHandler& handler, Shell& shell);

} // namespace igroteka
