#include "game/pictures/gallery/paintings.hpp"

#include <array>

namespace igroteka::painting {
namespace {

constexpr float horizon = 640;
constexpr Point sun{1180, 540};

Hue dawn(Point place) {
    return ramp({0x2858b8, 0x58a0dc, 0xc8b8e0, 0xffb898, 0xffe4a0}, place.y / horizon * (0.8F + place.x / 6000));
}

Hue dawn_clouds(Point place) {
    const auto cloud = [](Point at) {
        at = {at.x * 0.0036F, at.y * 0.011F};
        return 0.56F * noise(at) + 0.28F * noise(at * 2.3F) + 0.16F * noise(at * 5.9F);
    };
    const float thickness = cloud(place);
    const float lit = std::clamp(0.5F + 7 * (thickness - cloud(place + Point{8, 12})), 0.F, 1.F);
    return mix(dawn(place), mix(Hue(0xb890c8), Hue(0xfff0dc), lit), std::clamp((thickness - 0.5F) * 7, 0.F, 0.92F));
}

void morning_sky(Easel& easel) {
    paint_band(easel, 0, horizon + 30, {36, 7.5F, 25}, dawn_clouds, breeze);
    for (int ray = 0; ray < 18; ++ray) {
        const float angle = full_turn * (0.5F + static_cast<float>(ray) / 36);
        easel.fill({sun, sun + polar(angle, 1500), sun + polar(angle + 0.07F, 1500)}, wash(0xfff4d0, 0.08F));
    }
    easel.glow(sun, 200, 0x705020);
    easel.disc(sun, 46, {0xfffce8});
}

void mountains(Easel& easel) {
    for (const Point top : polygon("330 440 60 470 700 455 1480 530 520 510 900 540"))
        mountain(easel, top, horizon + 40, 0xd0a0b8, 0x7070b8, 515);
    for (int count = 0; count < 520; ++count) {
        const Point foot{easel.any(0, Easel::width), horizon - 6 + static_cast<float>(count) / 14};
        fir(easel, foot, easel.any(14, 30), 0x385878, 0x88a898);
    }
    for (const Point place : polygon("600 300 1180 110 1290 430 170 690"))
        flock(easel, place, 6, 0x383868);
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

void sheep(Easel& easel, Point place, float size) {
    easel.fill(oval(place + Point{-0.3F, 0.8F} * size, size, size * 0.25F), wash(0x183020, 0.5F));
    for (const float x : {-0.55F, 0.4F})
        easel.fill(placed(block(x, 0, 0.18F, 0.9F), place, {size, 0}), {0x302828});
    easel.fill(oval(place, size, size * 0.62F), {0xfff8e8});
    easel.disc(place + Point{easel.below(2) == 0 ? size : -size, 0}, size * 0.32F, {0x302828});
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
    easel.in_detail([&] {
        if (const float middle = at(0.5F, 0.5F).x; middle < -200 || middle > Easel::width + 200)
            return;
        const bool is_pasture = crop.g > crop.r + 20 && easel.below(2) == 0;
        const int plants = across ? 22 : 6 + static_cast<int>(y);
        for (int index = 0; index < plants * furrows && !is_pasture; ++index) {
            const Point cell = as_point({index / furrows, index % furrows}) + Point{0.5F, 0.5F};
            const Point place =
                easel.around(at(cell.x / static_cast<float>(plants), cell.y / static_cast<float>(furrows)), 1);
            easel.disc(place, size * 0.2F, wash(mix(crop * 0.55F, Hue(0x285828), 0.4F), 0.9F));
            easel.disc(place + Point{0.05F, -0.08F} * size, size * 0.14F,
                       wash(easel.varied(paler(crop, 0.3F), 24), 0.95F));
        }
        for (int count = 90; count > 0 && is_pasture; --count) {
            const Point spot = easel.around({0.5F, 0.5F}, 0.45F);
            if (count < 9)
                sheep(easel, at(spot.x, spot.y), size * 0.36F);
            else if (count % 2 == 0)
                tuft(easel, at(spot.x, spot.y), size * 0.5F, paler(crop, 0.25F));
            else
                easel.disc(at(spot.x, spot.y), size * 0.07F, {0xffe868});
        }
    });
    for (float part = 0; part < 1; part += easel.any(0.05F, 0.2F)) {
        const Point place = on_land(x + part, y);
        const Hue leaves = hazy(easel.one_of({0x286830, 0x488828, 0x1c5840}));
        const float radius = size * easel.any(0.5F, 1);
        if (place.x > -30 && place.x < Easel::width + 30)
            easel.on_the_side(
                [&] { bush(easel, place, radius, 2.4F + size * 0.2F, leaves * 0.6F, leaves * 1.5F + Hue(0x302800)); });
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
    for (const float x : {-0.06F, 0.05F}) {
        easel.disc(centre + Point{x, 1.6F} * radius, radius * 0.04F, {palettes[pattern % 6][x < 0 ? 0 : 2]});
        easel.disc(centre + Point{x, 1.54F} * radius, radius * 0.024F, {0xf0b890});
    }
    easel.edged(placed(block(-0.12F, 1.6F, 0.24F, 0.17F), centre, {radius, 0}), {0x885020}, radius * 0.02F, 0x583418);
    for (int strand = 0; strand < 35; strand += 2)
        easel.fill(placed(block(0, 0, 1, 0.75F),
                          centre + (as_point({strand % 7, strand / 7}) * 0.031F + Point{-0.108F, 1.612F}) * radius,
                          {radius * 0.031F, 0}),
                   {0xe0a858});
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
            if (radius < 50)
                continue;
            // Each panel is stitched to the next, and has a diamond sewn on it.
            easel.line({on_skin(u, v + 1), on_skin(u, v + 0.5F), on_skin(u, v), on_skin(u + 1, v)}, radius * 0.005F,
                       wash(hue * 0.3F, 0.55F));
            const Hue trim = palettes[pattern % 6][(rules[pattern % 5] + 1 + course % 2) % 3] * light;
            if (course % 3 == 1 || radius > 130)
                easel.fill({on_skin(u + 0.5F, v + 0.22F), on_skin(u + 0.76F, v + 0.5F), on_skin(u + 0.5F, v + 0.78F),
                            on_skin(u + 0.24F, v + 0.5F)},
                           {trim});
        }
    }
    easel.glow(centre + Point{0, radius * 1.42F}, radius * 0.26F, 0xffa030);
}

} // namespace

void balloons(Easel& easel) {
    easel.use({0.2F, 0.8F});
    easel.on_the_side([&] {
        morning_sky(easel);
        mountains(easel);
    });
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
