#pragma once

#include "engine/gfx/geometry.hpp"
#include "game/jigsaw/rules/state.hpp"

#include <vector>

namespace igroteka::jigsaw {

/// A child's table: the board as large as it will go, and the pieces waiting on both sides of it, a little smaller.
struct ChildLayout {
    ChildLayout(const Setup& setup, const Rect& table);

    Rect board;
    /// Layout units to the table's unit: on the board, and for a piece that waits.
    float zoom = 0;
    float waiting_zoom = 0;
    /// One for each piece, in reading order.
    std::vector<Rect> waiting_places;

    Point to_window(Point place) const { return board.centre() + place * zoom; }
    Point to_table(Point place) const { return (place - board.centre()) * (1 / zoom); }
};

} // namespace igroteka::jigsaw
