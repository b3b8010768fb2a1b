#include "game/pictures/gallery/paintings.hpp"

namespace igroteka::painting {
namespace {

constexpr float waterline = 930;
constexpr Point moon{1310, 175};

Hue night_sky(Point place) {
    const float drift = noise(place * 0.004F) - 0.5F;
    const Hue left = ramp({0x101c52, 0x2a3a94, 0x7a46a8, 0xe8688c, 0xffb070}, place.y / 640 + drift * 0.3F);
    const Hue right = ramp({0x0d2c5c, 0x145c94, 0x2a9cac, 0x8ed0b0, 0xffe09a}, place.y / 640 + drift * 0.3F);
    return mix(left, right, std::clamp(place.x / Easel::width + drift * 0.5F, 0.F, 1.F));
}

void starry_sky(Easel& easel) {
    easel.shade(night_sky, 0, waterline);
    for (int stroke = 0; stroke < 6000; ++stroke) {
        Shape path{easel.anywhere(-10, 680)};
        for (int step = 0; step < 6; ++step) {
            const Point from_moon = path.back() - moon;
            const Point wind = polar(7 * noise(path.back() * 0.0042F) - 3.5F);
            const Point heading = mix(wind, Point{-from_moon.y, from_moon.x} * (1 / length_of(from_moon)),
                                      std::clamp(1.7F - length_of(from_moon) / 170, 0.F, 1.F));
            path.push_back(path.back() + heading * 8);
        }
        const Hue hue = easel.varied(night_sky(path[0]));
        easel.fill(ribbon(path, 6, 1.5F), wash(paler(hue * easel.any(0.75F, 1.2F), stroke % 9 == 0 ? 0.3F : 0), 0.8F));
    }
    for (int count = 0; count < 70; ++count) {
        const Point place = easel.anywhere(10, 430);
        const float size = easel.any(4, count % 5 == 0 ? 22 : 9);
        easel.glow(place, size * 3.4F, 0xa08a40);
        easel.fill(star(place, 4, size, size * 0.3F), {0xfff6d0});
    }
    easel.glow(moon, 280, 0xb09a50);
    easel.disc(moon, 72, rounded(0xfffce4, 0xffd978, moon - Point{22, 22}, 110));
    for (const Point crater : {Point{-22, -18}, {26, 14}, {-8, 36}, {22, -34}, {-44, 16}})
        easel.disc(moon + crater, easel.any(6, 15), wash(0xe8b858, 0.45F));
}

void lit_window(Easel& easel, const Rect& box, bool arched) {
    const bool lit = easel.below(5) > 0;
    const Hue light = lit ? easel.one_of({0xffe27a, 0xffc04a, 0xfff2b8, 0xff9e50}) : Hue(0x27346a);
    if (lit)
        easel.glow(box.centre(), box.h * 1.5F, light * 0.28F);
    easel.edged((arched ? arch : block)(box.x, box.y, box.w, box.h),
                {light, light * 0.85F, {box.x, box.y}, {box.x, box.bottom()}}, box.w * 0.13F, 0x2a1c3c);
    easel.line({{box.centre().x, box.y}, {box.centre().x, box.bottom()}}, box.w * 0.08F, {0x4a2c3c});
    easel.line({{box.x, box.y + box.h * 0.42F}, {box.right(), box.y + box.h * 0.42F}}, box.w * 0.08F, {0x4a2c3c});
}

void onion_dome(Easel& easel, Point base, float radius, Hue hue) {
    for (const float width : {1.F, 0.66F, 0.3F}) {
        Shape side =
            curve({{0.72F * width, 0}, {width, -0.6F}, {0.62F * width, -1.25F}, {0.16F * width, -1.72F}, {0, -2.3F}});
        for (std::size_t index = side.size(); index-- > 0;)
            side.push_back({-side[index].x, side[index].y});
        easel.fill(placed(side, base, {radius, 0}),
                   {hue * (width == 0.66F ? 0.5F : 0.7F), paler(hue, width == 0.66F ? 0 : 0.4F),
                    base - Point{radius, 0}, base + Point{radius, 0}});
    }
    easel.fill(star(base - Point{0, radius * 2.4F}, 4, radius * 0.3F, radius * 0.08F), {0xffe27a});
}

void tiled_roof(Easel& easel, const Rect& wall, Hue hue) {
    const float rise = wall.w * easel.any(0.42F, 0.8F);
    const float ridge = easel.below(3) == 0 ? wall.w * 0.28F : 0;
    const float x = wall.centre().x;
    easel.fill(block(x + wall.w * 0.22F, wall.y - rise * 0.9F, wall.w * 0.11F, rise * 0.8F), {hue * 0.6F});
    const Shape roof{
        {wall.x - 5, wall.y}, {x - ridge, wall.y - rise}, {x + ridge + 1, wall.y - rise}, {wall.right() + 5, wall.y}};
    easel.edged(roof, {hue * 0.6F}, 2.5F, 0x1c1636);
    int row = 0;
    for (float y = wall.y - 5; y > wall.y - rise; y -= 8, ++row)
        for (float tile = wall.x + static_cast<float>(row % 2 * 5); tile < wall.right(); tile += 10)
            if (encloses(roof, {tile - 3, y - 2}) && encloses(roof, {tile + 3, y - 2}))
                easel.disc({tile, y}, 4.6F, {hue * (easel.any(0.7F, 1.F) + (tile - wall.x) / wall.w * 0.3F)});
    lit_window(easel, Rect::around({x, wall.y - rise * 0.3F}, wall.w * 0.15F, wall.w * 0.22F), true);
}

void house(Easel& easel, Rect wall, float nearness) {
    const auto distant = [&](Hue hue) { return mix(mix(hue, Hue(0x3a3484), 0.55F), hue, nearness); };
    const Hue plaster =
        distant(easel.one_of({0xd8584c, 0xe8a040, 0x3c98a8, 0xd878a0, 0x6aa860, 0x8a6cc8, 0xe8d0a0, 0x4878c8}));
    const bool is_tower = easel.below(6) == 0;
    if (is_tower)
        wall = {wall.x + wall.w * 0.15F, wall.y - 60, wall.w * 0.7F, wall.h + 60};
    easel.edged(block(wall.x, wall.y, wall.w, wall.h),
                {plaster * 0.6F, plaster, {wall.x, wall.y}, {wall.right(), wall.y + 90}}, 2.5F, 0x1c1636);
    if (is_tower)
        onion_dome(easel, {wall.centre().x, wall.y}, wall.w * 0.62F,
                   easel.one_of({0xffc030, 0x30b890, 0x4888f0, 0xf05858}));
    else
        tiled_roof(easel, wall, distant(easel.one_of({0xc8402c, 0x2c8878, 0x8a3868, 0xe07830, 0x3c58a8})));
    const int across = is_tower ? 2 : 2 + easel.below(2);
    const float storey = 30 + 18 * nearness;
    const bool arched = easel.below(2) == 0;
    for (float y = wall.y + 12; y + storey * 0.7F < wall.bottom(); y += storey) {
        easel.fill(block(wall.x + 1, y - 8, wall.w - 2, 2.5F), wash(0xffffff, 0.18F));
        for (int index = 0; index < across; ++index)
            lit_window(easel,
                       Rect::around({wall.inset(5).column(index, across).centre().x, y + storey * 0.32F},
                                    storey * 0.36F, storey * 0.58F),
                       arched);
    }
}

void quay(Easel& easel) {
    easel.fill(block(0, waterline - 44, Easel::width, 46), {0x241c40});
    for (int row = 0; row < 3; ++row)
        for (float x = easel.any(-30, 0); x < Easel::width; x += 32)
            easel.fill(block(x, waterline - 42 + static_cast<float>(row) * 14, 30, 12), {easel.varied(0x6a5c88)});
    for (float x = 70; x < Easel::width; x += 182) {
        easel.line({{x, waterline - 44}, {x, waterline - 108}}, 4, {0x141028});
        easel.glow({x, waterline - 112}, 80, 0xd09838);
        easel.disc({x, waterline - 114}, 9, {0xfff6d0});
    }
}

void river(Easel& easel) {
    // Clear of the rows that other threads are painting, however small the picture.
    const float bank = waterline - std::max(6.F, 3 * easel.grain());
    easel.shade(
        [&](Point place) {
            const float depth = place.y - waterline;
            const float ripple = noise({place.x * 0.022F, place.y * 0.17F}) - 0.5F;
            const Hue mirrored = easel.colour_at({place.x + ripple * (10 + depth * 0.16F), bank - depth * 1.9F});
            return mix(mirrored, mix(Hue(0x28186c), Hue(0x0c5878), place.x / Easel::width), 0.34F) *
                   (0.9F + ripple * 0.4F);
        },
        waterline);
    for (const Point place : {Point{260, 1085}, {760, 1150}, {1130, 1040}, {1450, 1135}}) {
        const Point size{(place.y - 860) / 3.2F, 0};
        const Hue sail = easel.one_of({0xf04840, 0xffe8c0, 0xffb030, 0xf078a8});
        easel.edged(placed({{0.04F, -0.3F}, {0.04F, -1.9F}, {0.55F, -1.2F}, {0.9F, -0.3F}}, place, size), {sail}, 2,
                    0x1c1636);
        easel.edged(placed({{-0.06F, -0.3F}, {-0.06F, -1.6F}, {-0.75F, -0.3F}}, place, size),
                    {paler(sail, 0.5F) * 0.8F}, 2, 0x1c1636);
        easel.edged(placed({{-1.1F, -0.24F}, {1.05F, -0.2F}, {0.75F, 0.16F}, {-0.7F, 0.16F}}, place, size), {0x8a4428},
                    3, 0x1c1636);
        easel.glow(place + Point{-size.x, -size.x * 0.35F}, 44, 0xffc860);
    }
}

} // namespace

void night_town(Easel& easel) {
    starry_sky(easel);
    for (int row = 0; row < 4; ++row) {
        const float nearness = static_cast<float>(row) / 3;
        for (float x = easel.any(-60, -10); x < Easel::width;) {
            const float width = easel.any(58, 84) + 40 * nearness;
            const float hill = 130 * (1 - nearness) * (std::sin(x / 330 + 0.1F) + 0.4F);
            const float top = 530 + 230 * nearness - hill + easel.any(-26, 26);
            house(easel, {x, top, width, std::min(waterline - 40 - top, 260.F)}, nearness);
            x += width + easel.any(-4, 8);
        }
    }
    quay(easel);
    river(easel);
}

} // namespace igroteka::painting
