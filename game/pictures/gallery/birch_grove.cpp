// An autumn wood in dabs of paint.

#include "game/pictures/gallery/paintings.hpp"

namespace igroteka::painting {
namespace {

constexpr float far_edge = 720;

float stream_middle(float y) {
    return 860 + (y - far_edge + 40) * 0.42F * std::sin((y - far_edge) / 85);
}

Hue leaf_colour(Point place) {
    return ramp({0xa81838, 0xe83820, 0xff8418, 0xffc828, 0xf0e050, 0x78b038},
                1.5F * noise(place * 0.0042F + Point{3, 8}) - 0.25F);
}

Hue underpainting(Point place) {
    if (place.y < far_edge) {
        const float clearing = std::min(1.F, length_of(place - Point{860, 600}) / 800);
        return ramp({0xfffce0, 0xffe8a8, 0x98d8d0, 0x4898c8, 0x3858a8},
                    clearing + 0.3F * (noise(place * 0.012F) - 0.5F));
    }
    if (std::abs(place.x - stream_middle(place.y)) < 14 + (place.y - far_edge) * 0.42F)
        return ramp({0xfff8d8, 0x78d0e8, 0x2878c8, 0x283898},
                    (place.y - far_edge) / 520 + 0.7F * (noise({place.x * 0.012F, place.y * 0.08F}) - 0.5F));
    return mix(leaf_colour({place.x, place.y * 3}), Hue(0x285848),
               std::clamp(2.4F * noise({place.x * 0.005F, place.y * 0.022F}) - 0.9F, 0.F, 0.9F));
}

void birch(Easel& easel, Point foot, float thickness, float haze) {
    const float lean = easel.any(-70, 70);
    const Shape trunk = curve({foot,
                               {foot.x + lean * 0.2F + easel.any(-14, 14), foot.y * 0.66F},
                               {foot.x + lean * 0.7F + easel.any(-14, 14), foot.y * 0.33F},
                               {foot.x + lean, -20}});
    const auto hazy = [&](Hue hue) { return mix(hue, Hue(0xa8b8d0), haze); };
    for (std::size_t at = 16; at < trunk.size(); at += 4) {
        const float side = easel.below(2) == 0 ? thickness : -thickness;
        easel.fill(ribbon(curve({trunk[at], trunk[at] + Point{2 * side, -1.6F * thickness},
                                 trunk[at] + Point{3.6F * side, -4.4F * thickness}}),
                          thickness * 0.2F, 1),
                   {hazy(0x382838)});
    }
    const float sunward = foot.x < 860 ? thickness : -thickness;
    easel.fill(ribbon(trunk, thickness, thickness * 0.55F), {hazy(0x8888b8)});
    easel.fill(placed(ribbon(trunk, thickness * 0.7F, thickness * 0.38F), {sunward * 0.09F, 0}, {1, 0}),
               {hazy(0xe0dcec)});
    easel.fill(placed(ribbon(trunk, thickness * 0.36F, thickness * 0.2F), {sunward * 0.18F, 0}, {1, 0}),
               {hazy(0xfffcec)});
    for (int mark = 0; mark < 70; ++mark) {
        const int at = easel.below(mark < 10 ? 2 : static_cast<int>(trunk.size()) - 1);
        const float half = thickness * (0.5F - 0.0054F * static_cast<float>(at)) * (mark % 2 == 0 ? 1.F : -1.F);
        const Point edge = mix(trunk[at], trunk[at + 1], easel.any()) + Point{half, 0};
        const float width = thickness * easel.any(0.04F, 0.17F);
        const Point reach{-half * easel.any(0.5F, 1.4F), easel.any(-2, 3)};
        easel.fill(petal(edge, edge + reach, width, 0.3F), {hazy(0x201828)});
    }
    easel.in_detail([&] {
        for (int count = 0; count < static_cast<int>(thickness * 5); ++count) {
            const int at = easel.below(static_cast<int>(trunk.size()) - 1);
            const Point middle = mix(trunk[at], trunk[at + 1], easel.any());
            const Point place =
                middle + Point{easel.any(-1, 1) * thickness * (0.36F - 0.005F * static_cast<float>(at)), 0};
            const Point reach{thickness * easel.any(0.04F, 0.13F), 0};
            easel.fill(petal(place - reach, place + reach, 1.3F),
                       wash(hazy(count % 4 == 0 ? 0xc08858 : 0x585068), 0.7F));
        }
    });
    easel.on_the_side([&] {
        for (float side = -0.7F; side < 0.7F; side += 0.14F)
            tuft(easel, foot + Point{side * thickness, 5}, 10 + thickness * 0.5F,
                 hazy(easel.one_of({0x789030, 0xc8a030})));
    });
}

void crowns(Easel& easel, int clusters, float size, float haze) {
    for (; clusters > 0; --clusters) {
        const Point centre = easel.anywhere(-30, 560);
        if (centre.y > 250 + 300 * haze + std::abs(centre.x - 860) * 0.3F)
            continue;
        const float light = easel.any(0.75F, 1.05F);
        const Hue hue = mix(easel.varied(leaf_colour(centre), 20), Hue(0xf8e0b8), haze) * light;
        for (int leaf = 0; leaf < 46; ++leaf) {
            const float side = easel.any(-1, 1);
            const Point offset{side * easel.any(2, 4.6F), easel.any(-2.8F, 2.8F)};
            const Point base = centre + offset * size;
            const Paint paint{easel.varied(hue) * (1 - offset.y * 0.06F)};
            const Point tip = base + polar(easel.any(0.6F, 2.5F), size * 1.3F);
            easel.fill(petal(base, tip, size * 0.85F, 0.36F), paint);
            if (size > 13)
                easel.fill({base - Point{0.7F, 0}, base + Point{0.7F, 0}, tip}, wash(hue * 0.45F, 0.7F));
        }
    }
}

void toadstool(Easel& easel, Point foot, float size) {
    const Point axis = polar(easel.any(-0.2F, 0.2F), size / 30);
    easel.fill(placed(smooth("-6 0 -4 -24 4 -24 6 0"), foot, axis), {0xf8ecd0});
    easel.edged(placed(smooth("-20 -20 -12 -35 0 -39 12 -35 20 -20 0 -19"), foot, axis), {0xe02818}, 1, 0x601010);
    for (const Point spot : placed(polygon("-12 -25 -5 -33 1 -25 8 -32 13 -24"), foot, axis))
        easel.disc(spot, size * 0.07F, {0xfff8e8});
}

/// Grass, fallen leaves and toadstools; stones along the stream, and light on it.
void forest_floor(Easel& easel) {
    for (int count = 0; count < 5200; ++count) {
        const float depth = 500 * static_cast<float>(count) / 5200;
        const Point place{easel.any(0, Easel::width), far_edge + depth};
        const float from_bank = std::abs(place.x - stream_middle(place.y)) - 14 - depth * 0.42F;
        const float size = 7 + depth / 30;
        const Point reach = polar(easel.any(-0.9F, 0.9F), size / 2);
        if (std::abs(from_bank) < size * 0.8F)
            easel.fill(oval(place, size * 0.7F, size * 0.42F, reach.y * 0.05F),
                       {0xc8c0c0, 0x404060, place - Point{0, size * 0.4F}, place + Point{0, size * 0.4F}});
        else if (from_bank < 0 && count % 7 > 0)
            easel.fill(petal(place - Point{size, 0}, place + Point{size, 0}, 2.6F),
                       wash(count % 2 == 0 ? 0xffffff : 0x183880, 0.6F));
        else if (from_bank > 0 && count % 130 == 0)
            toadstool(easel, place, size * 1.5F);
        else if (from_bank > 0 && count % 3 == 0)
            tuft(easel, place, size * 1.6F, easel.one_of({0x688830, 0xa8a838, 0x386040}));
        else
            easel.edged(petal(place - reach, place + reach, size * 0.55F, 0.36F),
                        {easel.one_of({0xffc828, 0xff8418, 0xe03820, 0xf8e060})}, 0.6F, 0x683018);
    }
}

} // namespace

void birch_grove(Easel& easel) {
    easel.use({0.24F, 0.7F});
    easel.underpaint(underpainting);
    for (int dab = 0; dab < 15000; ++dab) {
        const Point place = easel.anywhere(100, 1210);
        const bool on_ground = place.y > far_edge;
        const float size = on_ground ? 7 + (place.y - far_edge) / 36 : 14;
        const Point reach = polar(easel.any(-0.3F, 0.3F) + (on_ground ? 0 : 1.4F), size);
        const float light = easel.any(0.82F, 1.15F);
        easel.fill(petal(place - reach, place + reach, size * 0.62F),
                   wash(easel.varied(underpainting(place), 16) * light, 0.9F));
    }
    easel.on_the_side([&] { forest_floor(easel); });
    for (int row = 0; row < 4; ++row) {
        const auto depth = static_cast<float>(row);
        const float haze = 0.6F - 0.2F * depth;
        for (float x = easel.any(10, 90); x < Easel::width; x += easel.any(50, 110) * (1 + depth * depth * 0.32F))
            if (const float y = far_edge + 10 + depth * depth * 42 + easel.any(0, 30 + 20 * depth);
                std::abs(x - stream_middle(y)) > 50 + (y - far_edge) * 0.5F)
                birch(easel, {x, y}, 10 + depth * depth * 3 + depth * 7, haze);
        crowns(easel, 190 - 36 * row, 9 + 3 * depth, haze);
    }
}

} // namespace igroteka::painting
