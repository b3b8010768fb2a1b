#include "game/pictures/gallery/paintings.hpp"

#include <array>

namespace igroteka::painting {
namespace {

constexpr float horizon = 640;
constexpr Point sun{1180, 540};

Hue dawn(Point place) {
    return ramp({0x2858b8, 0x58a0dc, 0xc8b8e0, 0xffb898, 0xffe4a0}, place.y / horizon * (0.8F + place.x / 6000));
}

void morning_sky(Easel& easel) {
    easel.shade(
        [](Point place) {
            const auto cloud = [](Point at) {
                at = {at.x * 0.0036F, at.y * 0.011F};
                return 0.56F * noise(at) + 0.28F * noise(at * 2.3F) + 0.16F * noise(at * 5.9F);
            };
            const float thickness = cloud(place);
            const float lit = std::clamp(0.5F + 7 * (thickness - cloud(place + Point{8, 12})), 0.F, 1.F);
            return mix(dawn(place), mix(Hue(0xb890c8), Hue(0xfff0dc), lit),
                       std::clamp((thickness - 0.5F) * 7, 0.F, 0.92F));
        },
        0, horizon + 60);
    for (int ray = 0; ray < 18; ++ray) {
        const float angle = full_turn * (0.5F + static_cast<float>(ray) / 36);
        easel.fill({sun, sun + polar(angle, 1500), sun + polar(angle + 0.07F, 1500)}, wash(0xfff4d0, 0.1F));
    }
    easel.glow(sun, 330, 0xa07830);
    easel.disc(sun, 46, {0xfffce8});
}

void mountains(Easel& easel) {
    for (int range = 0; range < 3; ++range) {
        const auto depth = static_cast<float>(range);
        Shape ridge{{Easel::width, horizon + 70}, {0, horizon + 70}};
        for (float x = 0; x <= Easel::width; x += 8)
            ridge.push_back({x, 600 + 32 * depth -
                                    (190 - 50 * depth - x / 22) *
                                        (0.75F * noise({x / 170, 9 * depth}) + 0.25F * noise({x / 41, 9 * depth}))});
        const Hue hue = ramp({0x9888c8, 0x6070b0, 0x407890}, depth / 2);
        easel.fill(ridge, {hue, mix(hue, Hue(0xffd8b8), 0.6F), {0, 480 + 50 * depth}, {0, 690}});
    }
}

/// From the map of the fields, with y towards the viewer, to the sheet.
Point on_land(float x, float y) {
    const float nearness = 0.22F + y * y * 0.0075F + y * 0.012F;
    const Point flat{800 + (x + 0.8F * noise({x * 0.5F, y * 0.6F})) * 240 * nearness, 545 + 500 * nearness};
    return flat + Point{0, 90 * nearness * (noise({flat.x / 300, y * 0.3F}) - 0.5F)};
}

void cottage(Easel& easel, Point place, float size) {
    easel.fill(placed(block(-1, -1, 2, 1), place, {size, 0}), {easel.one_of({0xfff4dc, 0xf8d890, 0xe86050})});
    easel.fill(placed({{-1.2F, -1}, {-0.7F, -1.7F}, {0.7F, -1.7F}, {1.2F, -1}}, place, {size, 0}),
               {easel.one_of({0xc03820, 0x385890})});
    for (const float x : {-0.7F, -0.15F, 0.4F})
        easel.fill(placed(block(x, -0.75F, 0.3F, 0.42F), place, {size, 0}), {0x384068});
}

void field(Easel& easel, float x, float y) {
    const auto hazy = [&](Hue hue) { return mix(hue, Hue(0xe8d0c0), std::max(0.F, 0.55F - y * 0.085F)); };
    const Hue crop = hazy(easel.varied(
        easel.one_of({0x78b038, 0x489040, 0xf0c838, 0xe0a030, 0x9068c8, 0xd84838, 0xa8c848, 0xe880a8, 0x9a6438})));
    const bool across = easel.below(2) == 0;
    const auto at = [&](float u, float v) { return across ? on_land(x + u, y + v) : on_land(x + v, y + u); };
    const int furrows = across ? 7 : 12;
    for (int furrow = 0; furrow < furrows; ++furrow) {
        Shape strip(14);
        for (int step = 0; step < 7; ++step) {
            strip[step] = at(static_cast<float>(step) / 6, static_cast<float>(furrow) / static_cast<float>(furrows));
            strip[13 - step] =
                at(static_cast<float>(step) / 6, (static_cast<float>(furrow) + 1.3F) / static_cast<float>(furrows));
        }
        easel.fill(strip, {crop * (furrow % 2 == 0 ? 1 : 0.82F)});
    }
    const float size = 3 + y * y * 0.12F + y * 0.3F;
    for (float part = 0; part < 1; part += easel.any(0.05F, 0.2F)) {
        const Point place = on_land(x + part, y);
        const Hue leaves = hazy(easel.one_of({0x286830, 0x488828, 0x1c5840}));
        easel.disc(place, size * easel.any(0.5F, 1),
                   rounded(leaves * 1.5F, leaves * 0.7F, place + Point{size, -size} * 0.4F, size * 1.3F));
    }
    if (easel.below(3) == 0)
        cottage(easel, on_land(x + 0.4F, y + 0.55F), size);
}

void balloon(Easel& easel, Point centre, float radius, int pattern) {
    constexpr int gores = 14;
    constexpr int courses = 12;
    constexpr std::array<std::array<Hue, 3>, 6> palettes{{{0xe82c30, 0xffc820, 0x2068d8},
                                                          {0x10a8a0, 0xfff4dc, 0xff7828},
                                                          {0x8038c8, 0xf858a0, 0xffd840},
                                                          {0x20a048, 0xe8f048, 0x104898},
                                                          {0xf84818, 0xffa018, 0x801840},
                                                          {0x1848b8, 0x50c8f8, 0xffffff}}};
    const auto on_skin = [&](float gore, float course) {
        const float t = course / courses;
        const float girth = t < 0.6F ? std::sin(t * 3.6F) : mix(0.831F, 0.2F, (t - 0.6F) / 0.4F);
        const float height = t < 0.6F ? -std::cos(t * 3.6F) : mix(0.556F, 1.36F, (t - 0.6F) / 0.4F);
        const float around = (gore / gores - 0.5F) * full_turn / 2;
        return centre + Point{girth * std::sin(around), height + 0.09F * girth * std::cos(around)} * radius;
    };
    for (const float side : {-1.F, -0.4F, 0.4F, 1.F})
        easel.line(placed({{0.19F * side, 1.36F}, {0.11F * side, 1.6F}}, centre, {radius, 0}), radius * 0.012F,
                   {0x402818});
    easel.edged(placed(block(-0.12F, 1.6F, 0.24F, 0.17F), centre, {radius, 0}), {0xa86c30}, radius * 0.02F, 0x583418);
    for (int gore = 0; gore < gores; ++gore) {
        for (int course = 0; course < courses; ++course) {
            const std::array rules{gore + course, course + std::abs(gore % 4 - 2), gore, course / 2 + gore % 2, course};
            const Hue hue = palettes[pattern % 6][rules[pattern % 5] % 3];
            const auto u = static_cast<float>(gore);
            const auto v = static_cast<float>(course);
            const float light = 0.62F + 0.5F * std::sin(u / gores * 2.1F) - v * 0.014F;
            easel.fill({on_skin(u, v), on_skin(u + 1.06F, v), on_skin(u + 1.06F, v + 0.5F),
                        on_skin(u + 1.06F, v + 1.06F), on_skin(u, v + 1.06F), on_skin(u, v + 0.5F)},
                       {hue * (light * 0.82F), hue * light, on_skin(u, v + 0.5F), on_skin(u + 0.6F, v + 0.5F)});
        }
    }
    easel.glow(centre + Point{0, radius * 1.42F}, radius * 0.26F, 0xffa030);
}

} // namespace

void balloons(Easel& easel) {
    morning_sky(easel);
    mountains(easel);
    easel.fill(block(0, horizon + 25, Easel::width, Easel::height), {0x98a868});
    for (int y = 0; y < 13; ++y)
        for (int x = -17; x < 17; ++x)
            field(easel, static_cast<float>(x), static_cast<float>(y));
    struct Flight {
        Point centre;
        float radius;
    };
    int pattern = 0;
    for (const auto [centre, radius] : {Flight{{930, 560}, 24},
                                        {{90, 520}, 34},
                                        {{1530, 470}, 40},
                                        {{1050, 80}, 44},
                                        {{650, 640}, 46},
                                        {{70, 110}, 56},
                                        {{620, 100}, 62},
                                        {{1090, 330}, 70},
                                        {{1440, 720}, 88},
                                        {{1370, 190}, 132},
                                        {{810, 330}, 122},
                                        {{1020, 800}, 112},
                                        {{345, 385}, 215}})
        balloon(easel, centre, radius, pattern++);
}

} // namespace igroteka::painting
