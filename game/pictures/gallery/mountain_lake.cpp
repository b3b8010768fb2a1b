#include "game/pictures/gallery/paintings.hpp"

namespace igroteka::painting {
namespace {

constexpr float lake_shore = 660;

Hue alpine_sky(Point place) {
    const Hue clear = ramp({0x3068b8, 0x68a8e0, 0xc0d0e8, 0xffdcb8}, place.y / 520 + place.x / 7000);
    const float cloud = noise({place.x * 0.004F + 7, place.y * 0.016F}) + 0.3F * noise(place * 0.02F);
    return mix(clear, mix(Hue(0xffe8d8), Hue(0xf0b0c0), noise(place * 0.008F)),
               std::clamp((cloud - 0.74F) * 5, 0.F, 0.9F));
}

void lakeside_cabin(Easel& easel, Point foot) {
    const auto part = [&](const char* outline, Hue hue) { easel.fill(placed(polygon(outline), foot, {1, 0}), {hue}); };
    part("-70 0 -70 -44 10 -44 10 0", 0x8c3020);
    part("10 0 10 -44 40 -78 70 -44 70 0", 0xd05030);
    for (float y = -5; y > -44; y -= 6)
        easel.line({foot + Point{-70, y}, foot + Point{70, y}}, 1, wash(0x401010, 0.6F));
    part("-38 -70 -38 -94 -26 -94 -26 -70", 0x887880);
    part("-80 -42 -50 -82 40 -82 6 -42", 0x404860);
    part("40 -84 78 -42 72 -40 40 -75 10 -40 4 -42", 0xf8f0e0);
    for (const float x : {-56.F, -24.F, 32.F})
        easel.edged(block(foot.x + x, foot.y - 33, 16, 18), {0xffd868}, 2.5F, 0xf8f0e0);
    for (float rise = 0; rise < 90; rise += 6)
        easel.disc(foot + Point{-32 - rise * 0.4F + 6 * std::sin(rise / 12), -98 - rise}, 4 + rise / 9,
                   wash(0xffffff, 0.3F - rise / 400));
}

void far_shore(Easel& easel) {
    for (int row = 0; row < 7; ++row) {
        const float nearness = static_cast<float>(row) / 6;
        for (float x = easel.any(-20, 0); x < Easel::width + 20; x += easel.any(10, 26)) {
            const float hill = 30 + (x - 860) * (x - 860) / 3600;
            const Point foot{x, lake_shore - 6 - hill * (1 - nearness) + easel.any(-6, 4)};
            const bool is_larch = noise({x * 0.008F, nearness * 3}) + easel.any(0, 0.3F) > 0.82F;
            const auto hazy = [&](Hue hue) { return mix(hue, Hue(0x7890c0), 0.45F * (1 - nearness)); };
            fir(easel, foot, easel.any(36, 58) + hill * 0.14F, hazy(is_larch ? 0x885020 : 0x082430),
                hazy(is_larch ? 0xffc848 : 0x78b870));
        }
    }
    for (float x = 0; x < Easel::width; x += 6)
        tuft(easel, {x, lake_shore + 2}, 16, easel.one_of({0x90b048, 0xc8c060}));
    lakeside_cabin(easel, {1090, lake_shore - 6});
}

void rowing_boat(Easel& easel, Point place) {
    const auto at = [&](const Shape& shape) { return placed(shape, place, {1, 0}); };
    easel.fill(at(oval({0, 26}, 92, 14)), wash(0x401828, 0.45F));
    easel.fill(at(smooth("-22 0 -20 -34 -6 -44 8 -32 12 0")), {0x2858a0});
    easel.disc(place + Point{-6, -52}, 9, {0xf0c098});
    easel.fill(at(polygon("-24 -54 -14 -58 -10 -67 0 -67 3 -58 13 -54")), {0xf0d070});
    easel.line(at(bent("0 -24 70 -74 128 -82")), 1.8F, {0x302020});
    easel.line(at(polygon("128 -82 131 22")), 0.8F, {0xffffff});
    easel.edged(at(polygon("-96 -14 -40 -6 40 -6 102 -20 84 8 56 22 -70 22 -88 8")), {0xd84830}, 2, 0x601818);
    easel.line(at(bent("-94 -10 -40 -2 40 -2 99 -16")), 5, {0xfff0d8});
}

float meadow_edge(float x) {
    return 1085 - (x - 900) * (x - 900) / 5200 + 24 * noise({x * 0.01F, 4});
}

void lupin(Easel& easel, Point foot, float height, Hue hue) {
    const Point top = foot + Point{easel.any(-0.14F, 0.14F), -1} * height;
    easel.line({foot, top}, 2.2F, {0x4c8848});
    rosette(easel, mix(foot, top, 0.2F), 9, height * 0.2F, height * 0.05F, {easel.varied(0x58a058)});
    for (float part = 0.4F; part < 1; part += 0.05F)
        for (const float side : {-1.F, 1.F, 0.F})
            easel.disc(mix(foot, top, part + side * side * 0.02F) + Point{side * height * 0.1F * (1.04F - part), 0},
                       height * 0.036F * (1.5F - part),
                       {paler(hue * (0.85F + 0.2F * side), easel.any(0, part * 0.6F))});
}

void lakeside_meadow(Easel& easel) {
    Shape ground{{1620, 1220}, {-20, 1220}};
    for (float x = -20; x <= 1620; x += 20) {
        ground.push_back({x, meadow_edge(x)});
        const Point place = easel.around({x, meadow_edge(x) - 4}, 12);
        const float size = easel.any(10, 30);
        easel.fill(oval(place, size, size * 0.6F),
                   brushed({0xd8c8b8, 0x484868, place - Point{-8, 16}, place + Point{-8, 16}}, {0.4F, 0.5F}));
    }
    easel.fill(ground, {0x28583c});
    fir(easel, {110, 1030}, 760, 0x061c24, 0x68a868);
    fir(easel, {1530, 1060}, 520, 0x061c24, 0x78b070);
    for (float depth = 6; depth < 280; depth += 11) {
        for (float x = easel.any(-20, 0); x < Easel::width + 20; x += easel.any(6, 15)) {
            const Point foot{x, meadow_edge(x) + depth + easel.any(-5, 5)};
            if (foot.y > Easel::height + 30)
                continue;
            tuft(easel, foot, 26 + depth * 0.1F, ramp({0x38784c, 0x78a848, 0xc0c058}, noise(foot * 0.012F)));
            if (const int what = easel.below(36); what == 0)
                lupin(easel, foot, 84 + depth * 0.3F, easel.one_of({0x7058e0, 0xe060b0, 0x5080f0}));
            else if (what < 6)
                floret(easel, foot - Point{0, 30}, 7 + depth * 0.02F, easel.one_of({0xffffff, 0xffd030, 0xf86048}));
        }
    }
}

} // namespace

void mountain_lake(Easel& easel) {
    easel.use({0.2F});
    paint_band(easel, 0, lake_shore, {44, 8, 25}, alpine_sky, breeze);
    mountain(easel, {1380, 250}, lake_shore, 0xc8a0b0, 0x6870b0, 370);
    mountain(easel, {330, 220}, lake_shore, 0xc8a0b0, 0x6068a8, 350);
    mountain(easel, {820, 110}, lake_shore, 0xc08880, 0x484c90, 330);
    mountain(easel, {1130, 340}, lake_shore, 0xa88878, 0x405080, 380);
    flock(easel, {1180, 150}, 7, 0x303860);
    far_shore(easel);
    reflect(easel, lake_shore, 1.35F, 0x146890);
    ripples(easel, lake_shore + 8, 1100, 3000, 0xd8f0f8, 0x104880);
    rowing_boat(easel, {590, 880});
    lakeside_meadow(easel);
}

} // namespace igroteka::painting
