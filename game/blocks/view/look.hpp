#pragma once

// Where the parts of a Blocks board lie, and how bricks are drawn.

#include "engine/ui/metrics.hpp"
#include "game/blocks/rules/state.hpp"

namespace igroteka::blocks {

Colour colour_of(Brick brick);

/// The well and, in the modern modes, a column on each side of it for the hold and the previews.
class WellLayout {
public:
    /// The width over the height that the whole needs.
    static float aspect(System system);

    WellLayout(const Canvas& canvas, const Rect& room, System system);

    System system() const { return system_; }
    float pitch() const { return pitch_; }
    /// The corner of cell (0, 0), which may be above what is shown.
    Point origin() const { return origin_; }
    Rect cell(Cell cell) const;
    Rect row(int y) const;

    const Rect& frame() const { return frame_; }
    /// The rows in which pieces stay, and those with the rows where they appear.
    const Rect& field() const { return field_; }
    const Rect& shown() const { return shown_; }
    const Rect& left() const { return left_; }
    const Rect& right() const { return right_; }

private:
    System system_;
    float pitch_;
    Point origin_;
    Rect frame_;
    Rect field_;
    Rect shown_;
    Rect left_;
    Rect right_;
};

void draw_well(Canvas& canvas, const WellLayout& layout);
void draw_brick(Canvas& canvas, const Rect& cell, Brick brick, Colour tint = white);
void draw_piece(Canvas& canvas, const WellLayout& layout, Piece piece, Colour tint = white);
void outline_piece(Canvas& canvas, const WellLayout& layout, Piece piece, Colour colour, float fill);
/// A shape as it appears, in the middle of `box`.
void draw_shape(Canvas& canvas, const Rect& box, Shape shape, float pitch, Colour tint = white);

/// A field alone in a square, for thumbnails and the shelf.
void draw_still_field(Canvas& canvas, const Rect& box, const Bricks& field, int rows);

} // namespace igroteka::blocks
