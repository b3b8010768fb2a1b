#pragma once

#include "engine/core/cancel.hpp"
#include "engine/core/image.hpp"
#include "game/pictures/gallery/paint.hpp"

namespace igroteka::painting {

/// A shape or a glow, in pixels.
struct Mark {
    enum class Kind { flat, linear, radial, glow };

    Kind kind = Kind::flat;
    int first_corner = 0;
    int corners = 0;
    int top = 0;
    int bottom = 0;
    std::uint32_t from = 0;
    std::uint32_t to = 0;
    /// This and `brush` are in 256ths.
    std::uint32_t opacity = 256;
    Point start;
    /// How fast `from` becomes `to`: each way, or outwards in x.
    Point slope;
    std::uint32_t brush = 0;
    std::uint32_t lit = 0;
    std::uint32_t shaded = 0;
    /// The step in the texture for a pixel to the right.
    Point lie;
};

/// Marks that wait to be drawn. A picture has up to a hundred thousand, so they are drawn many at a time, in bands of
/// rows that stay in the cache and are shared among the cores.
class Marks {
public:
    /// The shape and the paint are in units of `scale` pixels.
    void add(const Shape& shape, const Paint& paint, float scale);
    void add_glow(Point centre, float radius, Hue light);
    bool empty() const { return marks_.empty(); }
    bool full() const { return corners_.size() > 300'000; }
    /// And forgets them. Throws Cancelled.
    void draw(Image& image, const Cancel& cancel);

private:
    std::vector<Mark> marks_;
    Shape corners_;
};

/// `part` is in 256ths.
constexpr std::uint32_t blended(std::uint32_t from, std::uint32_t to, std::uint32_t part) {
    const std::uint32_t red_blue = (from & 0xff00ffU) * (256 - part) + (to & 0xff00ffU) * part;
    const std::uint32_t green = (from & 0xff00U) * (256 - part) + (to & 0xff00U) * part;
    return 0xff000000U | ((red_blue & 0xff00ff00U) | (green & 0xff0000U)) >> 8U;
}

} // namespace igroteka::painting
