// A Julia set, coloured by how soon each point escapes, lit as if it were in relief, and paved with beads that shrink
// towards it.

#include "game/pictures/gallery/paintings.hpp"

#include <array>
#include <bit>

namespace igroteka::painting {
namespace {

constexpr int julia_lanes = 16;
constexpr float julia_units = 1.F / 1100;
constexpr float escaped_size = 400;

/// Neighbouring points, followed together so that the compiler can use vector instructions.
struct Orbits {
    using Lanes = std::array<float, julia_lanes>;

    Lanes x;
    Lanes y;
    Lanes slope_x;
    Lanes slope_y;
    Lanes steps;

    Orbits(Point first, Point step) {
        for (int lane = 0; lane < julia_lanes; ++lane) {
            x[lane] = first.x + step.x * static_cast<float>(lane);
            y[lane] = first.y + step.y * static_cast<float>(lane);
        }
        slope_x.fill(julia_units);
        slope_y.fill(0);
        steps.fill(0);
    }

    /// False once all have escaped.
    bool advance() {
        constexpr Point seed{-0.7485F, 0.1215F};
        int moving = 0;
        for (int lane = 0; lane < julia_lanes; ++lane) {
            const Point z{x[lane], y[lane]};
            const Point slope{slope_x[lane], slope_y[lane]};
            const bool moves = z.x * z.x + z.y * z.y < escaped_size;
            const Point next = along(z, z) + seed;
            const Point next_slope = along(slope, z) * 2;
            x[lane] = moves ? next.x : z.x;
            y[lane] = moves ? next.y : z.y;
            slope_x[lane] = moves ? next_slope.x : slope.x;
            slope_y[lane] = moves ? next_slope.y : slope.y;
            steps[lane] += moves ? 1.F : 0.F;
            moving += moves ? 1 : 0;
        }
        return moving > 0;
    }
};

/// Within 0.005.
float rough_log2(float value) {
    const auto bits = std::bit_cast<std::int32_t>(value);
    const float part = static_cast<float>(bits & 0x7fffff) / 0x800000;
    return static_cast<float>((bits >> 23) - 127) + part * (1.3466F - 0.3466F * part);
}

/// What a point shares with the one opposite, through the middle.
struct Relief {
    float shade = 0;
    float light = 0;
    /// More light on one, and less on the other.
    float tilt = 0;
    /// 0 where the detail is too fine to draw.
    float clearness = 0;
};

Relief relief_of(const Orbits& orbits, int lane, float grain) {
    const Point z{orbits.x[lane], orbits.y[lane]};
    const Point slope{orbits.slope_x[lane], orbits.slope_y[lane]};
    const float radius = length_of(z);
    const float steepness = length_of(slope);
    if (radius * radius < escaped_size || !(steepness < 1e12F && steepness > 0))
        return {};
    const float height = 2 * rough_log2(radius);
    const float escape = orbits.steps[lane] - rough_log2(height);
    const Point normal = along(z, {slope.x, -slope.y}) * (1 / (radius * steepness));
    const float pixels_to_set = 0.69F * radius * height / steepness / grain;
    // Four rows of beads to a step, and eight to a turn of z, each row set off by half a bead.
    const float rows = 4 * (escape + 16);
    const auto row = static_cast<int>(rows);
    const float up = 2 * (rows - static_cast<float>(row)) - 1;
    Point turn = z * (1 / radius);
    for (int doubling = 0; doubling < 2; ++doubling)
        turn = along(turn, turn);
    const float across = row % 2 == 0 ? turn.x : turn.y;
    const float bead = (1 - up * up * up * up) * std::sqrt(std::abs(across));
    const float beads = std::clamp(pixels_to_set / 20 - 0.3F, 0.F, 1.F);
    return {std::sqrt(std::max(0.F, escape)) * 0.26F + beads * 0.035F * static_cast<float>(row % 3 - 1),
            0.92F + beads * (0.72F * bead - 0.5F + 0.1F * up), -0.2F * (normal.x + normal.y),
            std::min(1.F, pixels_to_set * 1.5F)};
}

} // namespace

void fractal(Easel& easel) {
    constexpr Hue ink = 0x1c1030;
    constexpr int hues = 1024;
    std::vector<Hue> palette(hues);
    for (int index = 0; index < hues; ++index)
        palette[index] = ramp({0x2838b0, 0x18a8d0, 0x90e8b0, 0xffe060, 0xff8828, 0xe82868, 0x8828b0, 0x2838b0},
                              static_cast<float>(index) / hues);
    const auto colour = [&](Relief relief, Point place, float side) {
        const Hue hue = palette[static_cast<int>((relief.shade + 1 + place.x / 5200 + place.y / 7000) * hues) % hues];
        const float light = relief.light + side * relief.tilt;
        const Hue lit = hue * light + Hue(0x484038) * (light - 0.9F);
        return packed(mix(ink * 0.65F + hue * 0.35F, lit, relief.clearness));
    };
    const float grain = easel.grain();
    const Point axis = polar(-0.3F, julia_units);
    // The set is the same when turned upside down, so half is enough.
    easel.paint_rows(
        [&](int y, Image& image) {
            for (int first = 0; first < image.width && 2 * y < image.height; first += julia_lanes) {
                const Point start = (as_point({first, y}) + Point{0.5F, 0.5F}) * grain;
                Orbits orbits(along(start - Easel::middle, axis), axis * grain);
                for (int step = 0; step < 320 && orbits.advance();)
                    ++step;
                for (int lane = 0; lane < std::min(julia_lanes, image.width - first); ++lane) {
                    const Relief relief = relief_of(orbits, lane, grain);
                    const Point place = start + Point{grain * static_cast<float>(lane), 0};
                    image.row(y)[first + lane] = colour(relief, place, 1);
                    image.row(image.height - 1 - y)[image.width - 1 - first - lane] =
                        colour(relief, Easel::middle * 2 - place, -1);
                }
            }
        },
        0, Easel::middle.y);
}

} // namespace igroteka::painting
