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

Point night_wind(Point place) {
    const Point from_moon = place - moon;
    return mix(polar(7 * noise(place * 0.0042F) - 3.5F), Point{-from_moon.y, from_moon.x} * (1 / length_of(from_moon)),
               std::clamp(1.7F - length_of(from_moon) / 170, 0.F, 1.F));
}

void starry_sky(Easel& easel) {
    easel.underpaint(night_sky, 0, waterline);
    for (int stroke = 0; stroke < 6000; ++stroke) {
        Shape path{easel.anywhere(-10, 680)};
        for (int step = 0; step < 6; ++step)
            path.push_back(path.back() + night_wind(path.back()) * 8);
        const Hue hue = easel.varied(night_sky(path[0]));
        easel.fill(ribbon(path, 6, 1.5F), wash(paler(hue * easel.any(0.75F, 1.2F), stroke % 9 == 0 ? 0.3F : 0), 0.8F));
    }
    easel.on_the_side([&] {
        brush_over(
            easel, block(-60, -60, 1720, 740), {30, 4.6F, 34, 0.6F},
            [](Point place) { return paler(night_sky(place), 0.06F); },
            [](Point place) { return std::atan2(night_wind(place).y, night_wind(place).x); });
    });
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

/// Curtains, shutters, a box of flowers or a cat.
void furnish(Easel& easel, const Rect& window) {
    const Point sill{window.centre().x, window.bottom()};
    const Point axis{window.w / 20, 0};
    const Hue hue = easel.one_of({0xc03848, 0x287868, 0x3858a8, 0xa85828});
    const int what = easel.below(6);
    if (what < 2)
        for (const char* curtain : {"-9 -24 -1 -24 -4 -14 -9 -7", "9 -24 1 -24 4 -14 9 -7"})
            easel.fill(placed(polygon(curtain), sill, axis), wash(hue, 0.6F));
    for (const float x : {-16.5F, 11.5F})
        if (what == 2 || what == 3)
            easel.edged(placed(block(x, -29, 5, 29), sill, axis), {hue}, 0.7F, 0x2a1c3c);
    if (what == 4)
        easel.fill(placed(polygon("1 0 2 -7 1 -14 3 -12 6 -12 8 -14 7 -7 9 0"), sill, axis), {0x201430});
    easel.fill(placed(block(-13, 0, 26, 3), sill, axis), wash(0xffe8d0, 0.6F));
    for (int flower = 0; flower < 10 && what % 2 == 1; ++flower)
        easel.disc(easel.around(sill + axis * static_cast<float>(2 * flower - 9), 1.6F), axis.x * 2,
                   {flower % 2 == 0 ? 0x388848U : 0xf85070U});
}

void brickwork(Easel& easel, const Rect& wall, Hue plaster) {
    const float course = easel.any(4, 6.5F);
    int row = 0;
    for (float y = wall.y + 2; y < std::min(wall.bottom() - course, wall.y + 170); y += course, ++row)
        for (float x = wall.x + 2 + course * static_cast<float>(row % 2); x < wall.right() - 2 * course;
             x += 2.1F * course)
            if (const float tone = easel.any(-1, 1); std::abs(tone) > 0.35F)
                easel.fill(block(x, y, 1.9F * course, 0.8F * course),
                           wash(tone < 0 ? plaster * 0.35F : paler(plaster, 0.5F), 0.4F * std::abs(tone)));
}

void lit_window(Easel& easel, const Rect& box, bool arched) {
    const bool lit = easel.below(5) > 0;
    const Hue light = lit ? easel.one_of({0xffe27a, 0xffc04a, 0xfff2b8, 0xff9e50}) : Hue(0x27346a);
    if (lit)
        easel.glow(box.centre(), box.h * 1.5F, light * 0.28F);
    easel.edged((arched ? arch : block)(box.x, box.y, box.w, box.h),
                {light, light * 0.85F, {box.x, box.y}, {box.x, box.bottom()}}, box.w * 0.13F, 0x2a1c3c);
    easel.in_detail([&] { furnish(easel, box); });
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
    easel.in_detail([&] { brickwork(easel, wall, plaster); });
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
    easel.on_the_side([&] {
        for (float x = -112; x < Easel::width; x += 182.F / 14) {
            const float along_string = std::fmod(x + 112.5F, 182.F) / 91 - 1;
            const Point bulb{x, waterline - 82 - 22 * along_string * along_string};
            const Hue hue = easel.one_of({0xff6060, 0xffe070, 0x70e8a0, 0x80c0ff});
            easel.glow(bulb, 9, hue * 0.6F);
            easel.disc(bulb, 2.2F, {paler(hue, 0.5F)});
        }
        for (int count = 0; count < 44; ++count) {
            const Point foot{easel.any(0, Easel::width), waterline - 43};
            const Point size{easel.any(0.7F, 1.1F), 0};
            easel.fill(placed(polygon("-4 0 -1 0 0 -10 2 0 5 0 3 -14 -3 -14"), foot, size), {0x181028});
            easel.edged(placed(smooth("-6 -10 -4 -25 4 -25 6 -10"), foot, size),
                        {easel.one_of({0xc03040, 0x283870, 0x207060, 0xe8c070})}, 0.8F, 0x181028);
            easel.disc(foot - Point{0, 30 * size.x}, 3.6F * size.x, {0xe8b088});
        }
    });
}

void river(Easel& easel) {
    reflect(easel, waterline, 1.9F, 0x182c70);
    easel.on_the_side([&] { ripples(easel, waterline + 4, Easel::height, 900, 0xf8c878, 0x101850); });
    for (const Point place : {Point{260, 1085}, {760, 1150}, {1130, 1040}, {1450, 1135}}) {
        const Point size{(place.y - 860) / 3.2F, 0};
        const Hue sail = easel.one_of({0xf04840, 0xffe8c0, 0xffb030, 0xf078a8});
        easel.edged(placed({{0.04F, -0.3F}, {0.04F, -1.9F}, {0.55F, -1.2F}, {0.9F, -0.3F}}, place, size), {sail}, 2,
                    0x1c1636);
        easel.edged(placed({{-0.06F, -0.3F}, {-0.06F, -1.6F}, {-0.75F, -0.3F}}, place, size),
                    {paler(sail, 0.5F) * 0.8F}, 2, 0x1c1636);
        easel.edged(placed({{-1.1F, -0.24F}, {1.05F, -0.2F}, {0.75F, 0.16F}, {-0.7F, 0.16F}}, place, size), {0x8a4428},
                    3, 0x1c1636);
        for (float y = -0.45F; y > -1.5F; y -= 0.16F)
            easel.line(placed({{-0.75F - 0.53F * (y + 0.3F), y}, {0.88F + 0.42F * (y + 0.3F), y}}, place, size), 1,
                       wash(0x1c1636, 0.35F));
        for (const float y : {-0.1F, 0.03F})
            easel.line(placed({{-0.9F + y, y}, {0.88F - y, y}}, place, size), 1.4F, {0x3c1c18});
        easel.line(placed({{-1.05F, -0.24F}, {0, -2}, {0, -0.2F}}, place, size), 1.6F, {0x1c1636});
        easel.glow(place + Point{-size.x, -size.x * 0.35F}, 44, 0xffc860);
    }
}

} // namespace

void night_town(Easel& easel) {
    easel.use({0.22F, 0.6F});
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
