#pragma once

#include "engine/ui/thumbnails.hpp"
#include "game/sliding/rules/rules.hpp"

namespace igroteka::sliding {

/// What shares a colour: a row; or a fringe, which is a row with the column beneath its first tile.
enum class Colouring { rows, fringes };

struct TileLook {
    /// Without one a tile shows its number on a colour.
    const Mipmap* picture = nullptr;
    Rect part{0, 0, 1, 1};
    bool numbered = false;
    Colouring colouring = Colouring::rows;
};

/// Where the tiles of a board lie in a box, and how they look.
class TileLayout {
public:
    TileLayout(Canvas& canvas, const Rect& box, Cell size);

    /// `place` is in cells, and may be between them.
    Rect tile(Point place) const;
    Point pitch() const { return pitch_; }
    /// All the tiles together.
    Rect field() const;
    std::optional<Cell> cell_at(Point point) const;
    /// In cells and parts of them, and within the board.
    Point nearest_place(Point point) const;

    void draw_frame(Ui& ui) const;
    void draw_tile(Ui& ui, Tile tile, Point place, const TileLook& look) const;
    float radius() const { return radius_; }

private:
    Cell size_;
    Point corner_;
    Point pitch_;
    float gap_;
    float rim_;
    float radius_;
};

/// A board that does not move, for a cover or a thumbnail.
void draw_still_board(Ui& ui, const Rect& box, const Board& board, const Setup& setup);

} // namespace igroteka::sliding
