#pragma once

#include "engine/play/status.hpp"
#include "game/shell/controls.hpp"

namespace igroteka {

/// The height that the card needs when it is as small as it goes.
float least_card_height(const Ui& ui, const Ending& ending);
/// The card that ends every game. It fills `room`, or over the board stands in its middle. Enter presses its first
/// button. All that the ending leaves out must have been filled in.
void end_card(Ui& ui, const Rect& room, const Ending& ending, const ActionHandler& handler, Shell& shell);

} // namespace igroteka
