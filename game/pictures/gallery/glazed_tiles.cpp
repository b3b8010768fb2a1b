#include "game/pictures/gallery/paintings.hpp"

#include <array>

namespace igroteka::painting {
namespace {

using Glazes = std::array<Hue, 4>;

constexpr std::array<Glazes, 9> glaze_sets{{
    {0xf8f2e0, 0x1848a8, 0x48a0e0, 0xf8b820},
    {0x14387c, 0xf8f2e0, 0x30b8c0, 0xf07828},
    {0xf8c030, 0xb82820, 0x186858, 0xfff8e8},
    {0x10888c, 0xfff0d0, 0xf8a020, 0x18305c},
    {0xc83428, 0xffe8c0, 0x183870, 0xf8b030},
    {0xfcecd8, 0x28884c, 0xe04858, 0xf0b030},
    {0x582878, 0xf8c850, 0xf078a0, 0x58c8c0},
    {0x88d0d8, 0x143070, 0xffffff, 0xe05030},
    {0x2c7038, 0xf8e8a0, 0xe87828, 0x701c38},
}};

/// One ring of ornament, of a kind that the dice choose.
void ornament_ring(Easel& easel, Point centre, float radius, Hue hue, Hue accent) {
    const int count = 4 * (2 + easel.below(radius > 50 ? 3 : 1));
    const float step = full_turn / static_cast<float>(count);
    const float angle = step / 2 * static_cast<float>(easel.below(2));
    const int kind = easel.below(4);
    if (kind == 0)
        easel.edged(star(centre, count, radius, radius * 0.72F, angle), {hue}, 2.6F, accent);
    if (kind == 1)
        easel.edged(oval(centre, radius * 0.93F, radius * 0.93F), {hue}, 3, accent);
    for (int index = 0; index < count; ++index) {
        const Point spoke = polar(angle + step * static_cast<float>(index), radius);
        if (kind == 2)
            easel.edged(petal(centre + spoke * 0.2F, centre + spoke, radius * step * 0.62F, 0.66F), {hue}, 2, accent);
        if (kind == 3)
            easel.edged(oval(centre + spoke * 0.72F, radius * step * 0.35F, radius * step * 0.35F), {hue}, 2.2F,
                        accent);
        easel.fill(petal(centre + spoke * 0.66F, centre + spoke * 0.86F, radius * 0.1F), {accent});
        for (const float side : {-0.22F, 0.22F})
            easel.disc(centre + along(spoke, polar(side * step, 0.74F)), 0.7F + radius * 0.013F, {accent});
    }
}

/// The fine cracks of an old glaze, and a chip or two.
void crazing(Easel& easel, const Rect& box) {
    for (int count = 0; count < 26; ++count) {
        Shape crack{easel.around(box.centre(), box.w / 2 - 8)};
        for (float angle = easel.any(0, full_turn); crack.size() < 9 && box.inset(7).contains(crack.back());
             angle += easel.any(-0.7F, 0.7F))
            crack.push_back(crack.back() + polar(angle, 7));
        easel.line(crack, 0.6F, wash(0x403020, 0.42F));
    }
    const Point chip{box.x + easel.any(0, box.w), easel.below(2) == 0 ? box.y : box.bottom()};
    easel.fill(oval(chip, easel.any(3, 9), 4, chip.x), {0xc89870});
}

void glazed_tile(Easel& easel, const Rect& box, const Glazes& glazes) {
    const auto [ground, first, second, third] = glazes;
    const Point centre = box.centre();
    easel.fill(block(box.x, box.y, box.w, box.h), {ground});
    const int corners = easel.below(3);
    for (const Point quarter : {Point{1, 0}, {0, 1}, {-1, 0}, {0, -1}}) {
        const Point axis = quarter * (box.w / 2);
        const auto at = [&](float x, float y) { return centre + along({x, y}, axis); };
        easel.line({at(-0.94F, 0.94F), at(0.94F, 0.94F)}, 3.5F, {first});
        for (float x = -0.6F; x < 0.65F; x += 0.1F)
            easel.fill(petal(at(x, 0.91F), at(x + 0.07F, 0.85F), 3.4F, 0.7F), {third});
        if (corners == 0)
            for (const float size : {0.62F, 0.46F, 0.26F})
                easel.fill({at(1, 1), at(1 - size, 1), at(1, 1 - size)}, {size == 0.46F ? third : second});
        for (const float fork : {-0.62F, 0.62F, 0.F})
            if (corners > 0)
                easel.edged(
                    petal(at(0.9F, 0.9F), at(0.9F, 0.9F) - along(along({0.3F, 0.3F}, axis), polar(fork)), 14, 0.7F),
                    {fork == 0 ? third : second}, 1.6F, first);
        if (corners == 2)
            easel.disc(at(0.86F, 0.86F), 9, {first});
    }
    ornament_ring(easel, centre, box.w * 0.45F, first, easel.one_of({second, third}));
    ornament_ring(easel, centre, box.w * 0.31F, second, ground);
    ornament_ring(easel, centre, box.w * 0.19F, third, first);
    easel.edged(oval(centre, 9, 9), {ground}, 3, first);
    easel.in_detail([&] { crazing(easel, box); });
    easel.line({{box.x + 1, box.bottom()}, {box.x + 1, box.y + 1}, {box.right(), box.y + 1}}, 3, wash(0xffffff, 0.4F));
    easel.line({{box.x, box.bottom() - 1}, {box.right() - 1, box.bottom() - 1}, {box.right() - 1, box.y}}, 3,
               wash(0, 0.3F));
    easel.glow({box.x + box.w * 0.3F, box.y + box.h * 0.22F}, box.w * 0.42F, 0x242424);
}

} // namespace

void glazed_tiles(Easel& easel) {
    constexpr float side = 200;
    easel.use({0.28F, 0.7F});
    easel.fill(block(0, 0, Easel::width, Easel::height), {0xb8ac98});
    for (int y = 0; y < 6; ++y) {
        for (int x = 0; x < 8; ++x) {
            Glazes glazes = glaze_sets[(x * 2 + y * 5 + x * y / 5) % glaze_sets.size()];
            for (Hue& glaze : glazes)
                glaze = easel.varied(glaze, 16);
            glazed_tile(easel, Rect{side * static_cast<float>(x), side * static_cast<float>(y), side, side}.inset(2.5F),
                        glazes);
        }
    }
}

} // namespace igroteka::painting
