#include "game/pictures/gallery/paintings.hpp"

#include <array>

namespace igroteka::painting {
namespace {

Hue coral_hue(Easel& easel) {
    return easel.one_of({0xff5870, 0xff9838, 0xffd848, 0xc060e0, 0xf878c0, 0x50d8a8, 0xe83848, 0x8888ff});
}

Hue sea(Point place) {
    return mix(ramp({0x68e8e0, 0x10a0d0, 0x0858a8, 0x102870}, place.y / 1100), Hue(0x3830a0), place.x / 4200);
}

void branch(Easel& easel, Point from, Point reach, float thickness, int forks, Hue hue) {
    const Point to = from + reach;
    easel.fill(ribbon({from, to}, thickness, thickness * 0.76F), {hue, paler(hue, 0.12F), from, to});
    easel.disc(to, thickness * (forks == 0 ? 0.55F : 0.38F), {paler(hue, forks == 0 ? 0.55F : 0.12F)});
    if (forks > 1)
        for (float part = 0.15F; part < 1; part += 0.24F)
            easel.disc(mix(from, to, part) + Point{thickness * 0.2F * std::sin(part * 40), 0}, thickness * 0.13F,
                       wash(paler(hue, 0.7F), 0.8F));
    for (const float side : {-1.F, 1.F})
        if (forks > 0)
            branch(easel, to, along(reach, polar(side * easel.any(0.2F, 0.6F), 0.8F)), thickness * 0.76F, forks - 1,
                   paler(hue, 0.08F));
}

void sponge(Easel& easel, Point base, float size, Hue hue) {
    for (int tube = 0; tube < 6; ++tube) {
        const Point top = base + Point{easel.any(-0.6F, 0.6F), -1.5F + 0.18F * static_cast<float>(tube)} * size;
        const Shape line = curve({base, {mix(base.x, top.x, 0.75F), mix(base.y, top.y, 0.5F)}, top});
        easel.fill(ribbon(line, size * 0.16F, size * 0.32F), {hue * 0.4F, hue, base, top});
        easel.in_detail([&] {
            for (std::size_t at = 8; at + 1 < line.size(); ++at)
                easel.disc(easel.around(line[at], size * 0.08F), size * 0.02F, wash(hue * 0.3F, 0.7F));
        });
        easel.edged(oval(top, size * 0.15F, size * 0.07F), {hue * 0.3F}, size * 0.04F, paler(hue, 0.4F));
    }
}

void boulder_coral(Easel& easel, Point base, float size, Hue hue) {
    easel.fill(oval(base, size, size * 0.72F),
               rounded(hue * 0.9F, hue * 0.3F, base - Point{0, size * 0.5F}, size * 1.2F));
    for (int polyp = 1; polyp < 110; ++polyp) {
        const float out = std::sqrt(static_cast<float>(polyp) / 110);
        const Point spoke = polar(2.4F * static_cast<float>(polyp), std::sin(out * 1.4F) * size * 0.95F);
        easel.disc(base + Point{spoke.x, spoke.y * 0.72F}, size * 0.06F * (1.2F - out * 0.6F),
                   {paler(hue, 0.4F) * (0.85F - spoke.y / size * 0.3F)});
    }
}

void anemone(Easel& easel, Point base, float size, Hue hue) {
    for (int arm = 0; arm < 60; ++arm) {
        const float angle = easel.any(-3.1F, 0);
        const float reach = size * (1.15F - static_cast<float>(arm) / 90);
        const Shape line = curve({base, base + polar(angle, reach * 0.6F), base + polar(angle + 0.3F, reach)});
        easel.fill(ribbon(line, size * 0.1F, size * 0.05F), rounded(hue * 0.35F, hue, base, reach));
        easel.disc(line.back(), size * 0.04F, {paler(hue, 0.7F)});
    }
}

void kelp(Easel& easel, Point base, float height, Hue hue) {
    const float phase = easel.any(0, full_turn);
    Point before = base;
    for (int node = 1; static_cast<float>(node) * 20 < height; ++node) {
        const Point at = base + Point{26 * std::sin(phase + static_cast<float>(node) * 0.26F) - 26 * std::sin(phase),
                                      static_cast<float>(-20 * node)};
        easel.line({before, at}, 4, {hue * 0.8F});
        easel.fill(petal(at, at + polar(node % 2 == 0 ? -0.75F : -2.3F, 58), 17),
                   {hue * 0.8F, easel.varied(hue * 1.25F), at, at - Point{0, 40}});
        before = at;
    }
}

void reef_bank(Easel& easel, int bank) {
    const float haze = 0.62F - 0.21F * static_cast<float>(bank);
    const auto floor = [&](float x) {
        return 830 + 125 * static_cast<float>(bank) - (x - 780) * (x - 780) / (2100 + 1400 * static_cast<float>(bank));
    };
    for (int rock = 0; rock < 150; ++rock) {
        const float x = easel.any(-20, 1620);
        const Point place{x, floor(x) + easel.any(20, 210)};
        const Hue hue = mix(easel.one_of({0x584888, 0x386878, 0x885878}), sea(place), haze);
        const float radius = easel.any(24, 56);
        easel.disc(place, radius, rounded(hue * 1.2F, hue * 0.5F, place - Point{8, 26}, 70));
        easel.in_detail([&] {
            const Hue crust = mix(coral_hue(easel), hue, 0.3F + std::max(0.F, haze) * 0.6F);
            for (int speck = 0; speck < 26; ++speck) {
                const Point at = easel.around(place, radius * 0.66F);
                easel.disc(at, easel.any(1.2F, 3.6F), wash(speck % 3 == 0 ? hue * 0.4F : crust, 0.85F));
            }
            if (bank > 1 && rock % 9 == 0)
                easel.edged(star(place, 5, 22, 8, x), {crust * 1.3F}, 2, paler(crust, 0.5F));
        });
    }
    for (float x = 0; x < 1640; x += easel.any(36, 74)) {
        const Point base{x, floor(x) + easel.any(0, 90)};
        const Hue hue = mix(coral_hue(easel), sea(base), std::max(0.F, haze));
        const float size = easel.any(54, 92);
        switch (easel.below(bank < 2 ? 6 : 5)) {
        case 0: sponge(easel, base, size, hue); break;
        case 1: boulder_coral(easel, base, size * 0.85F, hue); break;
        case 2: anemone(easel, base, size * 1.1F, hue); break;
        case 5: kelp(easel, base, size * 6, mix(Hue(0x48b040), sea(base), haze)); break;
        default: branch(easel, base, {0, -size * 0.6F}, size * 0.2F, 5, hue * 0.85F);
        }
    }
}

void jellyfish(Easel& easel, Point centre, float size) {
    for (float side = -0.8F; side < 0.9F; side += 0.16F) {
        Shape tentacle;
        for (float down = 0; down < 3.4F - std::abs(side); down += 0.15F)
            tentacle.push_back(centre + Point{side + 0.09F * down * std::sin(down * 3 + side * 9), down} * size);
        easel.fill(ribbon(tentacle, std::abs(side) < 0.3F ? 6 : 2, 0.6F), wash(0xffd0f0, 0.7F));
    }
    easel.glow(centre, size * 2, 0x503050);
    for (const float width : {1.F, 0.68F, 0.3F})
        easel.edged(
            placed(
                loop({{-width, 0}, {-0.7F * width, -0.7F}, {0, -0.95F}, {0.7F * width, -0.7F}, {width, 0}, {0, 0.16F}}),
                centre, {size, 0}),
            wash(0xffa8e0, 0.42F), 1.4F, 0xffe8f8);
}

void turtle(Easel& easel, Point centre) {
    const auto at = [&](const Shape& shape) { return placed(shape, centre, polar(-0.2F)); };
    for (const char* limb : {"40 -20 20 -84 -34 -116 -8 -70 0 -20", "-60 10 -126 22 -120 46 -56 36",
                             "66 -12 112 -30 146 -16 138 8 70 22", "52 14 46 74 -26 126 4 66 8 20"}) {
        const Shape shape = at(smooth(limb));
        easel.edged(shape, {0xb8c880}, 2, 0x285040);
        brush_over(
            easel, shape, {8, 5, 16, 0.7F}, [](Point /*place*/) { return Hue(0x507850); }, breeze);
    }
    easel.disc(at({{126, -14}})[0], 4, {0x101820});
    easel.edged(at(smooth("-92 14 -56 -42 20 -54 84 -6 60 30 -30 38")), {0xe8c880}, 3, 0x504020);
    for (const Point plate : polygon("-62 6 -38 -24 -26 12 -2 -30 10 8 34 -24 46 10 62 -6"))
        for (float size = 19; size > 4; size -= 5)
            easel.edged(at(star(plate, 3, size, size * 0.92F, 0.5F)), {mix(Hue(0xd89038), Hue(0x704020), size / 19)},
                        0.8F, 0x503018);
}

void shoal(Easel& easel, float height, float phase, Hue hue) {
    for (int count = 0; count < 150; ++count) {
        const float x = easel.any(0, Easel::width);
        const Point place{x, height + 110 * std::sin(x / 210 + phase) + easel.any(-50, 50)};
        const Point axis = polar(std::atan(0.52F * std::cos(x / 210 + phase)), easel.any(8, 13));
        easel.fill(placed({{-0.8F, 0}, {-1.5F, -0.4F}, {-1.3F, 0}, {-1.5F, 0.4F}}, place, axis), {hue * 0.8F});
        easel.fill(petal(place - axis, place + axis, 8, 0.62F),
                   {hue * 0.7F, paler(hue, 0.5F), place - Point{0, 4}, place + Point{0, 4}});
        easel.disc(place + axis * 0.62F, 1.1F, {0x101830});
    }
}

} // namespace

void coral_reef(Easel& easel) {
    easel.use({0.24F, 0.8F});
    const auto water = [](Point place) {
        const float ripple =
            1 - std::abs(2 * noise({place.x * 0.016F + 2 * noise(place * 0.012F), place.y * 0.045F}) - 1);
        const float rays = noise({(place.x - 500) / (place.y + 500) * 16, 0});
        return paler(sea(place),
                     std::max(0.F, 1 - place.y / 900) *
                         (0.24F * rays + 0.5F * ripple * ripple * ripple * std::max(0.F, 1 - place.y / 380)));
    };
    easel.underpaint(water);
    easel.on_the_side([&] { brush_over(easel, block(-60, -60, 1720, 1020), {42, 7.5F, 23}, water, breeze); });
    for (int count = 0; count < 240; ++count) {
        const float x = easel.any(0, Easel::width);
        const Point place{x, 380 + 170 * std::sin(x / 260) + easel.any(-80, 80)};
        const Paint paint = wash(count % 3 == 0 ? 0xd8f8ff : 0x0c4888, 0.55F);
        const Point axis = polar(std::atan(0.65F * std::cos(x / 260)), easel.any(9, 16));
        easel.fill(petal(place - axis, place + axis, 8, 0.6F), paint);
        easel.fill(placed({{-0.8F, 0}, {-1.5F, -0.4F}, {-1.5F, 0.4F}}, place, axis), paint);
    }
    for (int bank = 0; bank < 4; ++bank)
        reef_bank(easel, bank);
    easel.on_the_side([&] {
        shoal(easel, 150, 2, 0xffe070);
        shoal(easel, 560, 4.4F, 0xff9868);
        turtle(easel, {490, 300});
        for (const Point place : polygon("250 150 250 500 1190 190 740 270"))
            jellyfish(easel, place, easel.any(26, 40));
    });
    for (int index = 0; index < 28; ++index) {
        const int row = index / 7;
        const Point place{90 + 228 * static_cast<float>(index % 7) + easel.any(-50, 90),
                          110 + 235 * static_cast<float>(row) + easel.any(-70, 70)};
        const int species = easel.below(21);
        fish(easel, place, index % 5 == 1 ? 88 : easel.any(34, 58), species);
    }
    for (int bubble = 0; bubble < 110; ++bubble) {
        const Point place{static_cast<float>(bubble % 8) * 210 + easel.any(20, 80), easel.any(0, 900)};
        const float radius = easel.any(3, 11);
        easel.edged(oval(place, radius, radius), wash(0xffffff, 0.16F), 1.2F, 0xc8f4ff);
        easel.disc(place - Point{radius, radius} * 0.35F, radius * 0.22F, {0xffffff});
    }
}

} // namespace igroteka::painting
