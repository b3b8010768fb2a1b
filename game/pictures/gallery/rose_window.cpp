#include "game/pictures/gallery/paintings.hpp"

namespace igroteka::painting {
namespace {

constexpr Hue lead = 0x16121e;

Hue spectrum(float place) {
    return ramp({0xe82840, 0xff8420, 0xffd030, 0x48c048, 0x10b0b8, 0x2060e8, 0x8838d8, 0xe038a0, 0xe82840},
                place - std::floor(place));
}

void pane(Easel& easel, const Shape& shape, Hue hue, float came = 4) {
    const Rect box = bounds_of(shape);
    hue = easel.varied(hue, 16);
    easel.edged(shape, rounded(paler(hue * 1.15F, 0.42F), hue * 0.98F, box.centre(), std::max(box.w, box.h) * 0.55F),
                came, lead);
    easel.in_detail([&] {
        const Point centre = box.centre();
        const float size = std::min(box.w, box.h) * 0.3F;
        if (size < 7 || size > 24 || !encloses(shape, centre))
            return;
        // A glazier paints a sprig or a flower on each pane, and fires it in.
        const Paint stain = wash(hue * 0.3F, 0.5F);
        const Point stem = (shape[shape.size() / 2] - centre) * 0.55F;
        if (easel.below(3) == 0 && shape.size() > 3)
            return rosette(easel, centre, 6, size * 0.8F, size * 0.3F, stain);
        const Point root = shape.size() == 3 ? (shape[0] + shape[1] + shape[2]) * (1.F / 3) : centre;
        const Point half = shape.size() == 3 ? stem * 0.7F : stem;
        easel.line({root - half, root + half}, 0.9F, stain);
        for (float part = -0.6F; part < 0.7F; part += 0.4F)
            for (const float side : {-0.8F, 0.8F})
                easel.fill(petal(root + half * part, root + half * part + along(half, polar(side, 0.48F)), size * 0.2F),
                           stain);
    });
}

/// A warped grid, with some of its cells cut corner to corner.
void shards(Easel& easel) {
    const auto corner = [](int x, int y) {
        const Point at{static_cast<float>(x), static_cast<float>(y)};
        return (at + Point{noise(at * 7) - 0.5F, noise(at * 7 + Point{90, 40}) - 0.5F} * 0.7F) * 58;
    };
    for (int y = -1; y < 22; ++y) {
        for (int x = -1; x < 29; ++x) {
            const Shape cell{corner(x, y), corner(x + 1, y), corner(x + 1, y + 1), corner(x, y + 1)};
            const Point spoke = cell[0] - Easel::middle;
            if (length_of(spoke) < 490)
                continue;
            const Hue hue =
                spectrum(std::atan2(spoke.y, spoke.x) / full_turn + length_of(spoke) / 1500 + easel.any(0, 0.07F));
            pane(easel, cell, hue * easel.any(0.7F, 1));
            if (easel.below(2) == 0) {
                const float light = easel.any(0.6F, 1.1F);
                pane(easel, {cell[0], cell[1], cell[2 + easel.below(2)]}, hue * light);
            }
        }
    }
}

template <class Colouring>
void band(Easel& easel, Point centre, float inner, float outer, int count, Colouring colour) {
    for (int index = 0; index < count; ++index) {
        Shape sector(14);
        for (int step = 0; step < 7; ++step) {
            const float angle = full_turn * static_cast<float>(6 * index + step) / static_cast<float>(6 * count);
            sector[step] = centre + polar(angle, outer);
            sector[13 - step] = centre + polar(angle, inner);
        }
        pane(easel, sector, colour(index, static_cast<float>(index) / static_cast<float>(count)));
    }
}

void roundel(Easel& easel, Point centre, float radius, float hue, int petals) {
    easel.disc(centre, radius + 7, {lead});
    band(easel, centre, radius * 0.78F, radius, 2 * petals,
         [&](int index, float) { return index % 2 == 0 ? Hue(0xfff0c8) : spectrum(hue); });
    band(easel, centre, 4, radius * 0.78F, petals, [&](int, float) { return spectrum(hue + 0.45F) * 0.65F; });
    for (int index = 0; index < petals; ++index)
        pane(easel,
             petal(centre,
                   centre + polar(full_turn * static_cast<float>(index) / static_cast<float>(petals), radius * 0.77F),
                   radius * 2.5F / static_cast<float>(petals), 0.68F),
             spectrum(hue + 0.06F * static_cast<float>(index % 2)), 3.5F);
    pane(easel, oval(centre, radius * 0.2F, radius * 0.2F), 0xffd030);
}

void lancet(Easel& easel, float angle, float hue) {
    const auto at = [&](float radius) { return Easel::middle + polar(angle, radius); };
    pane(easel, petal(at(110), at(440), 150, 0.68F), spectrum(hue) * 0.85F, 10);
    for (float radius = 190; radius < 360; radius += 42)
        for (const float side : {-1.F, 1.F})
            pane(easel, petal(at(radius), at(radius) + polar(angle + side * 0.75F, 36 + radius * 0.13F), 30),
                 spectrum(hue + side * 0.07F + radius / 2400), 3.5F);
    pane(easel, petal(at(345), at(424), 38), 0xfff0c8, 3.5F);
    for (float radius = 190; radius < 360; radius += 42)
        pane(easel, oval(at(radius), 11, 11), spectrum(hue + 0.5F), 3.5F);
}

} // namespace

void rose_window(Easel& easel) {
    // Glass is never even.
    easel.use({0.3F, 0.9F});
    shards(easel);
    for (int corner = 0; corner < 4; ++corner)
        roundel(easel, {corner % 2 == 0 ? 150.F : 1450.F, corner < 2 ? 160.F : 1040.F}, 118,
                0.25F * static_cast<float>(corner), 8 + corner);
    easel.disc(Easel::middle, 596, {lead});
    band(easel, Easel::middle, 552, 586, 72,
         [](int index, float part) { return index % 3 == 0 ? Hue(0xfff0c8) : spectrum(part + 0.5F); });
    for (int ring = 0; ring < 8; ++ring)
        band(easel, Easel::middle, 150 + 50 * static_cast<float>(ring), 200 + 50 * static_cast<float>(ring),
             30 + 6 * ring,
             [&](int, float part) { return mix(Hue(0x1838b0), spectrum(part + 0.1F), 0.3F) * easel.any(0.6F, 1.1F); });
    for (int index = 0; index < 12; ++index) {
        const float part = static_cast<float>(index) / 12;
        lancet(easel, full_turn * part, part);
        roundel(easel, Easel::middle + polar(full_turn * (part + 1.F / 24), 466), 76, part * 5 + 0.3F, 5 + index % 4);
        pane(easel, star(Easel::middle + polar(full_turn * part, 498), 6, 36, 19, full_turn * part), 0xffd030);
    }
    roundel(easel, Easel::middle, 156, 0.02F, 12);
    roundel(easel, Easel::middle, 52, 0.6F, 6);
}

} // namespace igroteka::painting
