// A Julia set, coloured by how soon each point escapes and lit as if it were in relief.

#include "game/pictures/gallery/paintings.hpp"

namespace igroteka::painting {
namespace {

Hue julia_colour(Point place, float grain) {
    constexpr Point seed{-0.7485F, 0.1215F};
    constexpr float units = 1.F / 1100;
    constexpr int most_steps = 400;
    Point z = along(place - Easel::middle, polar(-0.3F, units));
    Point slope{units, 0};
    int steps = 0;
    float size = 0;
    for (; steps < most_steps && size < 400; ++steps) {
        slope = along(slope, z) * 2;
        z = along(z, z) + seed;
        size = z.x * z.x + z.y * z.y;
    }
    constexpr Hue ink = 0x1c1030;
    const float steepness = length_of(slope);
    if (steps == most_steps || !(steepness < 1e12F && steepness > 0))
        return ink;
    const float escape = static_cast<float>(steps) - std::log2(std::log2(size));
    const float shade = std::sqrt(std::max(0.F, escape)) * 0.26F + place.x / 5200 + place.y / 7000;
    const Hue hue = ramp({0x2838b0, 0x18a8d0, 0x90e8b0, 0xffe060, 0xff8828, 0xe82868, 0x8828b0, 0x2838b0},
                         shade - std::floor(shade));
    const Point normal = along(z, {slope.x, -slope.y}) * (1 / (std::sqrt(size) * steepness));
    const float light = 0.9F - 0.2F * (normal.x + normal.y);
    // The distance to the set, in pixels, fades detail that is too fine to draw.
    const float distance = std::sqrt(size) * std::log(size) / steepness / grain;
    return mix(mix(ink, hue, 0.35F), hue * (light + 0.11F * std::sin(escape * 2.2F)), std::min(1.F, distance * 1.5F));
}

} // namespace

void fractal(Easel& easel) {
    easel.shade([grain = easel.grain()](Point place) { return julia_colour(place, grain); });
}

} // namespace igroteka::painting
