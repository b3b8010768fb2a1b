#pragma once

#include "engine/ui/ui.hpp"

namespace igroteka {

struct BoardShape {
    /// Its width over its height; 0 for a board that takes any room, so that the panel keeps its place.
    float aspect = 0;
    /// A table that wants the window's whole width gets a slim bar beneath it in place of a panel.
    bool is_table = false;
    /// A tall board that can be arranged more narrowly for an upright window, where it then gets all the height it can.
    float upright_aspect = 0;
};

struct LayoutNeeds {
    BoardShape shape;
    /// The status beside the board, in cards of the usual height.
    float status_cards = 2;
    /// Rows of controls where there is height to spare, and where there is not.
    int rows = 2;
    int fewest_rows = 1;
    /// The least height of the room for words, beneath the board of a tall window; 0 if nothing is ever said.
    float remark_height = 60;
    /// Beside the board, the status gives way to a table of this height as far as it can.
    float table_height = 0;
    /// Beneath a table they stand in one row.
    std::size_t figures = 2;
};

/// The board as large as it will go, and one calm panel. The parts never overlap, so nothing said in `remarks` can hide
/// a figure or a control.
struct ScreenLayout {
    /// The panel stands to the right; is divided above and below the board; or is a bar beneath a table.
    enum class Kind { beside, around, bar };

    Kind kind = Kind::beside;
    Rect board;
    Rect status;
    /// For a hint's words and for offers.
    Rect remarks;
    Rect controls;
    int rows = 1;
    float gap = 0;

    Rect control_row(int index) const { return controls.row(index, rows, gap); }
};

ScreenLayout lay_out_screen(const Ui& ui, const Rect& area, const LayoutNeeds& needs);

} // namespace igroteka
