#pragma once

#include "engine/picture/mipmap.hpp"
#include "game/jigsaw/view/cut.hpp"

namespace igroteka::jigsaw {

/// A piece as pixels, at one size and angle. They are counted from the pixel where the middle of its picture would
/// be, so pieces that share that pixel meet exactly.
struct Sprite {
    /// A group's shadows all go beneath its faces; a single piece is drawn whole. A halo is white, and a little larger.
    /// An outline is a white line round it. A patch is its cell of the picture, uncut, and is never turned.
    enum class Part : std::uint8_t { whole, shadow, face, halo, outline, patch };

    int piece = 0;
    /// Where a step of one to the right in the picture goes, in pixels.
    Point axis;
    Part part = Part::whole;
    Sides joined = 0;

    friend bool operator==(const Sprite&, const Sprite&) = default;

    struct Box {
        Cell corner;
        Cell size;
    };
    Box box(const Cut& cut) const;
    /// May run on any thread.
    Image paint(const Cut& cut, const Mipmap& picture, const Rect& shown_part) const;
};

/// The axis of a sprite of `scale` pixels to the unit, turned by whole quarters.
inline Point axis_of(int turn, float scale) {
    return as_point(turned({1, 0}, turn)) * scale;
}

} // namespace igroteka::jigsaw
