#pragma once

// Draws what a board view says of its game.

#include "engine/play/screen_layout.hpp"
#include "engine/play/status.hpp"
#include "game/shell/controls.hpp"

namespace igroteka {

Colour colour_of(const Theme& theme, Tone tone);

/// The height that it wants beside the board, in cards.
float cards_in(const Status& status);
void status_panel(Ui& ui, const ScreenLayout& layout, const Status& status, const ActionHandler& handler, Shell& shell);
/// At the top of the room, and no higher than it needs.
void remark_card(Ui& ui, Rect room, const Remark& remark, const ActionHandler& handler, Shell& shell);

} // namespace igroteka
