#pragma once

// What the drawer of trays and the strip have in common.

#include "game/jigsaw/view/scene.hpp"
#include "game/jigsaw/view/sprite_batch.hpp"

namespace igroteka::jigsaw {

/// A middle grey, against which both dark and light pieces show.
inline constexpr Colour tray_lining = rgb(0x666e80);

/// Draws a piece that is off the table, with its group, as large as fits the cell.
void add_loose_piece(SpriteBatch& batch, Ui& ui, const Scene& scene, int piece, const Rect& cell, bool pointed_at);
void turn_by_right_button(Ui& ui, Scene& scene, int piece, const Touch& touch);
/// A button for each tray, and one for another, in so many columns and rows; those that do not fit come by turns.
/// Returns the tray that a carried piece is over, or 0.
int tray_tabs(Ui& ui, const Rect& box, Cell places, Scene& scene);

/// The field for the open tray's name, which becomes one command when the field is left.
class TrayName {
public:
    static Id id() { return key_of("tray name"); }
    static bool is_open(const Ui& ui) { return ui.is_listening(id()) || ui.focus() == id(); }

    void frame(Ui& ui, const Rect& box, Scene& scene);

private:
    int tray_ = 0;
    /// While it is being typed.
    std::optional<std::string> typed_;
};

} // namespace igroteka::jigsaw
