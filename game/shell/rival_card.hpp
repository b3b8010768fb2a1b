#pragma once

// The rival's place on the game screen.

#include "engine/play/screen_layout.hpp"
#include "game/shell/rival_words.hpp"

namespace igroteka {

struct RivalLayout {
    ScreenLayout screen;
    /// Empty if there is none.
    Rect card = {};
    /// Within the card; empty where there is no room.
    Rect board = {};

    /// The end card takes the place of the status, and of a card that is next to that.
    void give_way_to_end_card();
};

/// Lays out the screen with a card for the rival, whose board never costs the player's own any of its size.
RivalLayout lay_out_with_rival(const Ui& ui, const Rect& area, LayoutNeeds needs, bool has_board);
/// The card and its words. The board is left to the game.
void rival_card(Ui& ui, const RivalLayout& layout, const RivalStatus& status);

} // namespace igroteka
