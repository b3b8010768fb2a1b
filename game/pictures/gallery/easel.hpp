#pragma once

#include "engine/core/random.hpp"
#include "game/pictures/gallery/marks.hpp"

#include <functional>
#include <utility>

namespace igroteka::painting {

using ColourField = std::function<Hue(Point)>;

/// A sheet of 1600 × 1200 units at any resolution, with the dice that decide the details. Drawing throws Cancelled.
/// Compilers order a call's arguments differently, so only one of them may throw the dice.
class Easel {
public:
    static constexpr float width = 1600;
    static constexpr float height = 1200;
    static constexpr Point middle{width / 2, height / 2};

    Easel(int pixels_across, const Cancel& cancel);

    /// For all that is filled from now on with an opaque paint that has no brush of its own.
    void use(Brush brush) { brush_ = brush; }
    void fill(const Shape& shape, const Paint& paint);
    void line(const Shape& path, float thickness, const Paint& paint);
    /// Filled, and then outlined.
    void edged(Shape shape, const Paint& paint, float thickness, Hue edge);
    void disc(Point centre, float radius, const Paint& paint);
    /// Adds light that fades to nothing at the radius.
    void glow(Point centre, float radius, Hue light);
    /// Covers all between two heights with a smooth field, which runs on several threads.
    void underpaint(const ColourField& colour, float top = 0, float bottom = height);
    /// Runs `paint(y, image)` for each row between two heights, on several threads, once all before has been drawn.
    void paint_rows(const std::function<void(int, Image&)>& paint, float top = 0, float bottom = height);

    /// The size of a pixel.
    float grain() const { return 1 / scale_; }
    /// Draws with dice of its own, so that the rest stays as it is in puzzles that are under way.
    template <class Draw>
    void on_the_side(Draw draw) {
        const Random rest = std::exchange(dice_, Random(dice_.state() ^ 0x5bd1e995U));
        draw();
        dice_ = rest;
    }
    /// The same for what is too fine to see in a thumbnail, and is left out of one.
    template <class Draw>
    void in_detail(Draw draw) {
        if (grain() < 2.6F)
            on_the_side(draw);
    }

    float any(float least = 0, float most = 1);
    int below(int limit);
    Point anywhere(float top = 0, float bottom = height);
    /// Up to `reach` away each way.
    Point around(Point place, float reach);
    Hue one_of(std::initializer_list<Hue> hues);
    /// A little off, as no two strokes of a brush are alike.
    Hue varied(Hue hue, float by = 14);

    Image take();

private:
    Image image_;
    float scale_;
    const Cancel& cancel_;
    Marks marks_;
    Brush brush_;
    Random dice_{2026};
};

} // namespace igroteka::painting
