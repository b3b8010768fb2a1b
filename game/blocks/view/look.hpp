#pragma once

// How wells and bricks are drawn.

#include "game/blocks/view/layout.hpp"
#include "game/blocks/view/palette.hpp"

namespace igroteka::blocks {

/// Tints a brick that is out of play.
inline constexpr Colour spent = rgb(0x8a8fa0);

void draw_well(Canvas& canvas, const WellLayout& layout);
void outline_piece(Canvas& canvas, const WellLayout& layout, Piece piece, Colour colour, float fill);

class BrickPainter {
public:
    BrickPainter(Canvas& canvas, const Settings& settings) : canvas_(canvas), palette_(settings) {}

    const Palette& palette() const { return palette_; }

    void brick(const Rect& cell, Brick kind, Colour tint = white) const;
    void piece(const WellLayout& layout, Piece placed, Colour tint = white) const;
    /// A shape as it appears, in the middle of `box`.
    void shape(const Rect& box, Shape kind, float pitch, Colour tint = white) const;
    /// The lowest rows of a field alone, for thumbnails and the shelf.
    void still_field(const Rect& box, const Bricks& field, int rows) const;

private:
    Canvas& canvas_;
    Palette palette_;
};

} // namespace igroteka::blocks
