#include "game/pictures/gallery/paintings.hpp"

#include <array>

namespace igroteka::painting {
namespace {

constexpr std::array<Hue, 8> coral_hues{0xff5870, 0xff9838, 0xffd848, 0xc060e0, 0xf878c0, 0x50d8a8, 0xe83848, 0x8888ff};

Hue sea(Point place) {
    return mix(ramp({0x68e8e0, 0x10a0d0, 0x0858a8, 0x102870}, place.y / 1100), Hue(0x3830a0), place.x / 4200);
}

void branch(Easel& easel, Point from, Point reach, float thickness, int forks, Hue hue) {
    const Point to = from + reach;
    easel.fill(ribbon({from, to}, thickness, thickness * 0.76F), {hue, paler(hue, 0.12F), from, to});
    easel.disc(to, thickness * (forks == 0 ? 0.55F : 0.38F), {paler(hue, forks == 0 ? 0.55F : 0.12F)});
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

void fish(Easel& easel, Point centre, float size, int species) {
    constexpr std::array<std::array<Hue, 3>, 7> liveries{{{0xff7818, 0xffffff, 0x281818},
                                                          {0xffe020, 0x202848, 0xffa818},
                                                          {0x2050f0, 0x58d8ff, 0xffe020},
                                                          {0xf84880, 0xffd0a0, 0x9838c8},
                                                          {0x28c890, 0xf868c0, 0x2878e0},
                                                          {0xf8f4e8, 0x181828, 0xffc820},
                                                          {0xe82828, 0xffb030, 0xff7040}}};
    const auto [skin, stripes, fins] = liveries[species % 7];
    const float depth = std::array{0.46F, 0.72F, 0.56F}[species % 3];
    const float facing = easel.below(2) == 0 ? 1 : -1;
    const Point axis = polar(easel.any(-0.25F, 0.25F), size);
    const auto on_fish = [&](Shape shape) {
        for (Point& point : shape)
            point.x *= facing;
        return placed(std::move(shape), centre, axis);
    };
    const auto girth = [&](float x) { return depth * std::pow(std::max(0.F, 1 - x * x), 0.72F) * (1 + 0.18F * x); };
    for (float ray = -1; ray <= 1; ray += 0.25F) {
        const Paint paint{fins * easel.any(0.8F, 1.1F)};
        easel.fill(on_fish(petal({-0.8F, 0}, {-1.38F - 0.2F * ray * ray, 0.5F * ray}, 0.17F, 0.7F)), paint);
        for (const float side : {-1.F, 0.85F})
            easel.fill(on_fish(petal({ray * 0.45F, 0},
                                     {ray * 0.45F - 0.32F, side * (girth(ray * 0.45F - 0.2F) + 0.26F)}, 0.22F, 0.7F)),
                       paint);
    }
    const auto slice = [&](float from, float to, Hue hue) {
        Shape shape(42);
        for (int step = 0; step <= 20; ++step) {
            const float x = mix(from, to, static_cast<float>(step) / 20);
            shape[step] = {x, -girth(x)};
            shape[41 - step] = {x, girth(x)};
        }
        easel.fill(on_fish(shape),
                   {paler(hue, 0.2F), hue * 0.72F, centre - Point{0, size * 0.2F}, centre + Point{0, size * depth}});
    };
    slice(-1, 1, skin);
    const float pitch = species % 2 == 0 ? 0.5F : 0.27F;
    for (float x = -0.7F; x < 0.45F; x += pitch)
        slice(x, x + pitch * 0.38F, stripes);
    easel.fill(on_fish(petal({0.36F, 0.08F}, {-0.1F, 0.3F}, 0.22F, 0.72F)), wash(fins, 0.9F));
    easel.fill(on_fish(oval({0.66F, -0.09F}, 0.1F, 0.1F)), {0xffffff});
    easel.fill(on_fish(oval({0.68F, -0.09F}, 0.06F, 0.06F)), {0x101020});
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
        easel.disc(place, easel.any(24, 56), rounded(hue * 1.2F, hue * 0.5F, place - Point{8, 26}, 70));
    }
    for (float x = 0; x < 1640; x += easel.any(36, 74)) {
        const Point base{x, floor(x) + easel.any(0, 90)};
        const Hue hue = mix(easel.one_of(coral_hues), sea(base), std::max(0.F, haze));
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

} // namespace

void coral_reef(Easel& easel) {
    easel.shade([](Point place) {
        const float ripple =
            1 - std::abs(2 * noise({place.x * 0.016F + 2 * noise(place * 0.012F), place.y * 0.045F}) - 1);
        const float rays = noise({(place.x - 500) / (place.y + 500) * 16, 0});
        return paler(sea(place),
                     std::max(0.F, 1 - place.y / 900) *
                         (0.24F * rays + 0.5F * ripple * ripple * ripple * std::max(0.F, 1 - place.y / 380)));
    });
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
