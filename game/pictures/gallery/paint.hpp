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
        : r(static_cast<float>(hex >> 16U & 255U)), g(static_cast<float>(hex >> 8U & 255U)),
          b(static_cast<float>(hex & 255U)) {}

    friend constexpr Hue operator+(Hue x, Hue y) { return {x.r + y.r, x.g + y.g, x.b + y.b}; }
    friend constexpr Hue operator-(Hue x, Hue y) { return {x.r - y.r, x.g - y.g, x.b - y.b}; }
    friend constexpr Hue operator*(Hue x, float times) { return {x.r * times, x.g * times, x.b * times}; }
};

constexpr Hue paler(Hue hue, float part) {
    return mix(hue, Hue(0xffffff), part);
}

/// The colour at `place`, 0 to 1, along evenly spaced stops.
inline Hue ramp(std::initializer_list<Hue> stops, float place) {
    const float at = std::clamp(place, 0.F, 0.9999F) * static_cast<float>(stops.size() - 1);
    const Hue* stop = stops.begin() + static_cast<int>(at);
    return mix(stop[0], stop[1], at - static_cast<float>(static_cast<int>(at)));
}

/// One colour, or a blend between two: along a line, or outwards from its start.
struct Paint {
    Hue from;
    Hue to = from;
    Point start = {};
    Point end = {};
    bool radial = false;
    float opacity = 1;
};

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

} // namespace igroteka::painting
