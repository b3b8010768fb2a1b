#include "game/pictures/gallery/paintings.hpp"

namespace igroteka::painting {
namespace {

constexpr float field_top = 560;
constexpr Point low_sun{1130, 250};

Hue evening_sky(Point place) {
    const Point apart = place - low_sun;
    const float cloud = noise({place.x * 0.003F, place.y * 0.02F + 5});
    return mix(ramp({0xfff4b8, 0xffd080, 0xf8a088, 0xc890c8, 0x8088d8, 0x5070c0},
                    length_of({apart.x * 0.75F, apart.y * 1.5F}) / 980),
               Hue(0xffc8b0), std::clamp((cloud - 0.56F) * 6, 0.F, 0.8F));
}

float round_the_sun(Point place) {
    const Point apart = place - low_sun;
    const Point tangent = Point{-apart.y, apart.x} * ((apart.y < 0 ? 1.F : -1.F) / (length_of(apart) + 1));
    const Point way = mix(tangent, polar(breeze(place)), std::clamp(length_of(apart) / 300 - 0.7F, 0.F, 1.F));
    return std::atan2(way.y, way.x);
}

void low_hills(Easel& easel) {
    for (int range = 0; range < 3; ++range) {
        const auto depth = static_cast<float>(range);
        const auto crest = [&](float x) { return 425 + 50 * depth - (110 - 25 * depth) * noise({x / 330, 7 * depth}); };
        Shape hill{{1660, field_top + 30}, {-60, field_top + 30}};
        for (float x = -60; x <= 1660; x += 20)
            hill.push_back({x, crest(x)});
        const auto colour = [&](Point place) {
            const Hue crop = ramp({0x588848, 0xa8b050, 0xf0c058}, noise({place.x * 0.007F, place.y * 0.04F + depth}));
            return mix(Hue(0x8878b8), crop, 0.1F + 0.45F * depth);
        };
        easel.fill(hill, {colour({800, 450})});
        brush_over(easel, hill, {26, 6, 27}, colour,
                   [&](Point place) { return (crest(place.x + 10) - crest(place.x)) / 10; });
        for (int tree = 0; tree < 40 + 30 * range; ++tree) {
            const Point place = easel.anywhere(3, 70);
            bush(easel, {place.x, crest(place.x) + place.y}, easel.any(4, 7) * (0.7F + 0.6F * depth), 5,
                 mix(Hue(0x585890), Hue(0x204838), depth / 2), 0xa8b868);
        }
    }
}

void cypress(Easel& easel, Point foot, float height) {
    const Shape flame = petal(foot, foot - Point{0, height}, height * 0.2F, 0.3F);
    easel.fill(flame, {0x183830});
    brush_over(
        easel, flame, {16, 4, 18, 2},
        [&](Point place) {
            return ramp({0x102c30, 0x285838, 0x88a048}, 0.45F + (place.x - foot.x) / height * 5);
        },
        [](Point place) { return breeze(place * 8) * 0.6F - 1.5F; });
}

void farmhouse(Easel& easel, Point foot) {
    const auto at = [&](const char* outline) { return placed(polygon(outline), foot, {1, 0}); };
    const auto surface = [&](const char* outline, Hue hue, Strokes strokes, float angle) {
        easel.fill(at(outline), {hue * 0.8F});
        brush_over(
            easel, at(outline), strokes, [hue](Point /*place*/) { return hue; },
            [angle](Point /*place*/) { return angle; });
    };
    surface("-190 0 -190 -62 -90 -62 -90 0", 0xc8a080, {9, 5, 22}, 0);
    surface("-200 -60 -176 -92 -90 -92 -90 -60", 0xb85038, {10, 4, 30}, 1.9F);
    surface("-90 0 -90 -112 60 -112 60 0", 0xe8c090, {9, 5, 22}, 0);
    surface("60 0 60 -112 94 -150 128 -112 128 0", 0xffe0a0, {9, 5, 20}, 0);
    surface("-48 -140 -48 -172 -30 -172 -30 -140", 0xd8b088, {7, 4, 22}, 0);
    surface("-102 -108 -64 -154 96 -154 58 -108", 0xd06038, {10, 4, 30}, 2.2F);
    easel.line(at("95 -153 134 -108"), 5, {0xa04028});
    for (const Point window : polygon("-62 -94 -20 -94 24 -94 -62 -46 24 -46 88 -94 88 -46 -150 -44")) {
        easel.fill(placed(block(-7, 0, 28, 24), foot + window, {1, 0}), {0x4880c0});
        easel.edged(placed(block(0, 0, 14, 24), foot + window, {1, 0}), {0x403048}, 1.5F, 0xfff0d8);
    }
    easel.edged(arch(foot.x - 25, foot.y - 48, 24, 48), {0x3868a8}, 2, 0xfff0d8);
}

void lavender_bush(Easel& easel, Point foot, float size) {
    const Hue lit = mix(Hue(0xc8a0f8), Hue(0xf8b8d8), std::max(0.F, 1 - length_of(foot - Point{1130, 520}) / 520));
    const Hue deep = mix(Hue(0x8068c0), Hue(0x402890), std::min(1.F, size / 50));
    easel.fill(oval(foot - Point{0, size * 0.3F}, size * 0.85F, size * 0.55F),
               {deep, mix(deep, Hue(0x183830), 0.8F), foot - Point{0, size * 0.6F}, foot});
    const int spikes = 4 + static_cast<int>(size * 1.1F);
    for (int index = 0; index < spikes; ++index) {
        const float angle = easel.any(-1.25F, 1.25F);
        const float out = 1 - 0.6F * static_cast<float>(index) / static_cast<float>(spikes);
        const Point head = foot + polar(angle - 1.57F, size * out);
        const Point spike = polar(angle * 0.6F - 1.57F, 3 + size * 0.26F);
        const Hue hue =
            easel.varied(mix(deep, lit, std::clamp(out + angle * 0.25F - easel.any(0, 0.6F), 0.F, 1.F)), 12);
        if (size < 64) {
            easel.fill(petal(head, head + spike, 1.6F + size * 0.07F), {hue});
            continue;
        }
        easel.line({mix(foot, head, 0.55F), head}, 1.4F, {0x78a070});
        for (float part = 0; part < 1; part += 0.22F)
            easel.fill(oval(head + spike * part, size * 0.045F * (1.1F - 0.6F * part), size * 0.028F, angle * 0.6F),
                       {paler(hue, part * 0.3F)});
    }
}

void lavender_rows(Easel& easel) {
    constexpr Point vanishing{930, 500};
    paint_band(
        easel, field_top, Easel::height, {16, 6, 32},
        [](Point place) {
            return ramp({0x607840, 0xa88858, 0xe0b070}, noise(place * 0.02F));
        },
        breeze);
    for (float depth = field_top - vanishing.y + 6; depth < 860; depth *= 1.058F) {
        for (int row = -34; row < 26; ++row) {
            const float x = vanishing.x + (static_cast<float>(row) + 0.4F) * depth * 0.5F + 50 * std::sin(depth / 260);
            const float size = depth * 0.17F;
            if (x < -size || x > Easel::width + size)
                continue;
            const Point foot = easel.around({x, vanishing.y + depth}, size * 0.1F);
            lavender_bush(easel, foot, size);
            const Point path = easel.around(foot + Point{depth * 0.25F, 0}, size * 0.3F);
            if (depth < 200)
                continue;
            tuft(easel, path, size * 0.36F, 0x88a848);
            if (easel.below(3) == 0)
                floret(easel, path - Point{0, size * 0.3F}, size * 0.14F, 0xf03820);
        }
    }
}

} // namespace

void lavender_field(Easel& easel) {
    easel.use({0.2F});
    paint_band(easel, 0, 480, {42, 8, 26}, evening_sky, round_the_sun);
    easel.edged(oval(low_sun, 54, 54), brushed({0xfffce0}, {0.2F}), 4, 0xffc860);
    flock(easel, {760, 170}, 8, 0x504070);
    low_hills(easel);
    bush(easel, {570, 470}, 74, 10, 0x204838, 0xb8c060);
    farmhouse(easel, {400, field_top + 2});
    for (const Point tree : polygon("110 250 165 200 660 170 1380 130 1425 165 1470 120"))
        cypress(easel, {tree.x, field_top + 14}, tree.y);
    lavender_rows(easel);
    butterfly(easel, {420, 930}, 34, 0xffb020);
    butterfly(easel, {1290, 1020}, 40, 0xfff0b0);
}

} // namespace igroteka::painting
