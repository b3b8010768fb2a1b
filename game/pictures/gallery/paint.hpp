#pragma once

#include "engine/picture/shapes.hpp"

#include <cstdint>

namespace igroteka::painting {

/// Channels run from 0 to 255, and may pass that while being mixed.
struct Hue {
    float r = 0;
    float g = 0;
    float b = 0;

    constexpr Hue() = default;
    constexpr Hue(float red, float green, float blue) : r(red), g(green), b(blue) {}
    constexpr Hue(std::uint32_t hex)
        : r(static_cast<float>(static_cast<int>(hex >> 16U & 255U))),
          g(static_cast<float>(static_cast<int>(hex >> 8U & 255U))),
          b(static_cast<float>(static_cast<int>(hex & 255U))) {}

    friend constexpr Hue operator+(Hue x, Hue y) { return {x.r + y.r, x.g + y.g, x.b + y.b}; }
    friend constexpr Hue operator-(Hue x, Hue y) { return {x.r - y.r, x.g - y.g, x.b - y.b}; }
    friend constexpr Hue operator*(Hue x, float times) { return {x.r * times, x.g * times, x.b * times}; }
};

constexpr Hue paler(Hue hue, float part) {
    return mix(hue, Hue(0xffffff), part);
}

inline std::uint32_t packed(Hue hue) {
    const auto byte = [](float value) {
        return static_cast<std::uint32_t>(static_cast<int>(std::min(std::max(value, 0.F), 255.F)));
    };
    return 0xff000000U | byte(hue.r) << 16U | byte(hue.g) << 8U | byte(hue.b);
}

/// The colour at `place`, 0 to 1, along evenly spaced stops.
Hue ramp(std::initializer_list<std::uint32_t> stops, float place);

/// The marks that a brush leaves in the paint.
struct Brush {
    /// 0 to 1.
    float strength = 0;
    /// At 1 a stroke is about 40 units long.
    float size = 1;
    /// The way that they run; if none is given, from the shape's first corner to the one opposite.
    Point lie = {};
};

/// One colour, or a blend between two: along a line, or outwards from its start.
struct Paint {
    Hue from;
    Hue to = from;
    Point start = {};
    Point end = {};
    bool radial = false;
    float opacity = 1;
    Brush brush = {};
};

constexpr Paint brushed(Paint paint, Brush brush) {
    paint.brush = brush;
    return paint;
}

constexpr Paint wash(Hue hue, float opacity) {
    return {.from = hue, .opacity = opacity};
}

constexpr Paint rounded(Hue inner, Hue outer, Point centre, float radius) {
    return {inner, outer, centre, centre + Point{radius, 0}, true};
}

/// Smooth, from 0 to 1, with features about one unit across.
float noise(Point place);

Shape oval(Point centre, float across, float down, float angle = 0);
Shape block(float x, float y, float w, float h);
/// A block with a round top.
Shape arch(float x, float y, float w, float h);
/// Pointed at the tip; `belly`, 0 to 1, is how far along it is widest.
Shape petal(Point base, Point tip, float width, float belly = 0.5F);
Shape star(Point centre, int points, float outer, float inner, float angle = 0);
/// A band along a line, whose width runs from `first` to `last`.
Shape ribbon(const Shape& line, float first, float last);
Shape curve(std::initializer_list<Point> points);
Shape loop(std::initializer_list<Point> points);
/// Each takes whole numbers, "X Y X Y …": the corners themselves, a curve through them, and a closed one.
Shape polygon(const char* corners);
Shape bent(const char* corners);
Shape smooth(const char* corners);

} // namespace igroteka::painting
