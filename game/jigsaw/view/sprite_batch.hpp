#pragma once

#include "engine/gfx/canvas.hpp"
#include "game/jigsaw/view/sprite.hpp"

namespace igroteka::jigsaw {

/// Draws sprites in the order given. Those that the canvas lacks are painted together, on all cores.
class SpriteBatch {
public:
    SpriteBatch(Canvas& canvas, const Cut& cut, const Mipmap& picture, const Rect& shown_part = {0, 0, 1, 1});

    /// `origin` is the pixel where the middle of the piece's picture would be.
    void add(const Sprite& sprite, Cell origin, Colour tint = white);
    void draw();

private:
    struct Item {
        Sprite sprite;
        std::uint64_t key;
        Cell corner;
        Colour tint;
        Image image;
    };

    Canvas& canvas_;
    const Cut& cut_;
    const Mipmap& picture_;
    Rect shown_part_;
    SDL_Rect clip_;
    std::uint64_t key_;
    std::vector<Item> items_;
};

} // namespace igroteka::jigsaw
