#pragma once

#include "engine/picture/mipmap.hpp"
#include "engine/ui/page.hpp"
#include "game/jigsaw/view/hand.hpp"
#include "game/jigsaw/view/sprite_batch.hpp"

namespace igroteka::jigsaw {

/// A middle grey, against which both dark and light pieces show.
inline constexpr Colour tray_lining = rgb(0x666e80);

/// Draws a piece that is off the table, as large as fits the cell.
void add_loose_piece(SpriteBatch& batch, Ui& ui, const Scene& scene, int piece, const Rect& cell, bool pointed_at);
void turn_by_right_button(Ui& ui, Scene& scene, int piece, const Touch& touch);
/// A button for each tray. Returns the one that a carried piece is over, or 0.
int tray_tabs(Ui& ui, const Rect& row, Scene& scene);

/// A drawer of four trays, where single pieces are kept off the table.
class Trays {
public:
    Trays(Scene& scene, Hand& hand) : scene_(scene), hand_(hand) {}

    /// Returns the tray that a piece dropped now would go in, or 0.
    int frame(Ui& ui, const Rect& box, const Mipmap& picture);

private:
    void contents(Ui& ui, const Rect& room, const std::vector<int>& pieces, const Mipmap& picture);

    Scene& scene_;
    Hand& hand_;
    int tray_shown_ = 0;
    Scroll scroll_;
    int revealed_ = -1;
};

} // namespace igroteka::jigsaw
