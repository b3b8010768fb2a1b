#include "game/pictures/gallery/paintings.hpp"

namespace igroteka::painting {
namespace {

void loose_petals(Easel& easel, Point centre, int count, float radius, float width, Hue inner, Hue outer) {
    const float start = easel.any(0, full_turn);
    for (int index = 0; index < count; ++index) {
        const float angle = start + full_turn * static_cast<float>(index) / static_cast<float>(count);
        const Point tip = centre + polar(angle, radius * easel.any(0.9F, 1.05F));
        const Shape shape = petal(centre, tip, width, 0.74F);
        const float light = easel.any(0.88F, 1.06F);
        easel.fill(placed(shape, {2, 3}, {1, 0}), wash(0x100818, 0.28F));
        easel.fill(shape, rounded(inner * light, outer * light, centre, radius * 0.9F));
        easel.fill(ribbon({centre, mix(centre, tip, 0.8F)}, width * 0.1F, 0.3F), wash(inner * 0.7F, 0.4F));
        for (const float side : {-0.3F, -0.15F, 0.15F, 0.3F})
            if (width > 26)
                easel.fill(ribbon({centre, centre + along(tip - centre, polar(side * width / radius * 1.3F, 0.82F))},
                                  0.3F, 1.2F),
                           wash(inner * 0.7F, 0.35F));
    }
}

void seed_head(Easel& easel, Point centre, float radius, Hue hue) {
    constexpr float golden_angle = 2.39996F;
    const int seeds = static_cast<int>(radius * radius / 7) + 12;
    easel.disc(centre, radius, {hue * 0.45F});
    for (int seed = 0; seed < seeds; ++seed) {
        const float out = std::sqrt(static_cast<float>(seed) / static_cast<float>(seeds));
        easel.disc(centre + polar(golden_angle * static_cast<float>(seed), radius * out), 2,
                   {hue * (0.7F + 0.6F * out)});
    }
}

void bloom(Easel& easel, Point centre, float radius, int species) {
    const Hue hue = easel.varied(species == 2 ? easel.one_of({0xf04878, 0xff7830, 0xb848d0, 0xff98b8})
                                              : easel.one_of({0x5878f0, 0x9878f0, 0x60b0f8}));
    switch (species) {
    case 0:
        for (const float size : {1.3F, 1.15F})
            loose_petals(easel, centre, 19, radius * size, radius * 0.3F, 0xe87808, 0xffd828);
        return seed_head(easel, centre, radius * 0.52F, 0x80501c);
    case 1:
        loose_petals(easel, centre, 18, radius * 0.8F, radius * 0.2F, 0xc8c8e0, 0xffffff);
        return seed_head(easel, centre, radius * 0.2F, 0xffc020);
    case 2:
        for (float size = 1.1F; size > 0.2F; size -= 0.17F)
            loose_petals(easel, centre, 6 + static_cast<int>(size * 10), radius * size, radius * (0.14F + size * 0.22F),
                         hue * 0.5F, paler(hue, size * 0.3F));
        return seed_head(easel, centre, radius * 0.08F, 0xffd040);
    case 3:
        for (const float size : {0.9F, 0.68F})
            loose_petals(easel, centre, 5, radius * size, radius * size * 0.95F, 0x700808, 0xff3820);
        return seed_head(easel, centre, radius * 0.19F, 0x303040);
    default:
        for (int floret = 34; floret >= 0; --floret) {
            const Point place =
                centre + polar(2.4F * static_cast<float>(floret), radius * std::sqrt(static_cast<float>(floret) / 48));
            loose_petals(easel, place, 4, radius * 0.22F, radius * 0.2F, paler(hue, 0.7F), easel.varied(hue, 22));
            easel.disc(place, 2, {0xfff0a0});
        }
    }
}

void foliage(Easel& easel, int count, float light) {
    for (; count > 0; --count) {
        const Point base = easel.anywhere(-20, 1220);
        const Point reach = polar(easel.any(0, full_turn), 90);
        const Hue hue = easel.varied(ramp({0x187860, 0x389038, 0x88b030}, noise(base * 0.004F))) * light;
        easel.fill(petal(base, base + reach, easel.any(20, 42), 0.42F), {hue * 0.55F, hue * 1.15F, base, base + reach});
        easel.fill(ribbon({base, base + reach * 0.9F}, 2.4F, 0.4F), wash(paler(hue, 0.4F), 0.6F));
        for (float part = 0.14F; part < 0.75F && light == 1; part += 0.12F)
            for (const float side : {-0.6F, 0.6F})
                easel.fill(
                    ribbon({base + reach * part, base + reach * part + along(reach, polar(side, 0.24F - part * 0.16F))},
                           1.3F, 0.3F),
                    wash(paler(hue, 0.4F), 0.55F));
    }
}

void ladybird(Easel& easel, Point centre) {
    const Point axis = polar(easel.any(0, full_turn));
    easel.disc(centre + axis * 9, 5, {0x181018});
    easel.edged(placed(oval({}, 10, 8.5F), centre, axis), rounded(0xff7050, 0xc01010, centre - Point{3, 3}, 10), 1,
                0x181018);
    easel.line({centre - axis * 10, centre + axis * 9}, 0.9F, {0x181018});
    for (const Point spot : placed(polygon("4 4 4 -4 -1 5 -1 -5 -6 3 -6 -3"), centre, axis))
        easel.disc(spot, 1.7F, {0x181018});
}

void bee(Easel& easel, Point centre) {
    const Point axis = polar(easel.any(0, full_turn));
    for (int band = 0; band < 6; ++band)
        easel.disc(centre + axis * static_cast<float>(4 * band - 12), band % 5 == 0 ? 5 : 7,
                   {band % 2 == 0 ? 0xffc020U : 0x281810U});
    for (const float side : {-2.1F, 2.1F})
        easel.edged(petal(centre + axis * 4, centre + along(axis, polar(side, 20)), 9, 0.7F), wash(0xffffff, 0.55F),
                    0.6F, 0x605040);
}

void dewdrop(Easel& easel, Point centre, float radius) {
    easel.disc(centre + Point{0.3F, 0.4F} * radius, radius, wash(0x100818, 0.3F));
    easel.disc(centre, radius, wash(0xffffff, 0.3F));
    easel.disc(centre - Point{0.3F, 0.35F} * radius, radius * 0.3F, wash(0xffffff, 0.95F));
}

} // namespace

void garden(Easel& easel) {
    easel.use({0.26F, 0.6F});
    easel.fill(block(0, 0, Easel::width, Easel::height), {0x0a2418});
    foliage(easel, 900, 0.55F);
    foliage(easel, 600, 1);
    for (int count = 0; count < 420; ++count) {
        const Point place = easel.anywhere();
        loose_petals(easel, place, 5, 13, 10, 0xffffff, ramp({0x58a0ff, 0xff88c8, 0xffe058}, noise(place * 0.005F)));
        easel.disc(place, 2.4F, {0xffb020});
    }
    std::vector<Point> taken;
    for (int attempt = 0; attempt < 2500; ++attempt) {
        const Point place = easel.anywhere();
        if (std::any_of(taken.begin(), taken.end(), [&](Point other) { return length_of(other - place) < 112; }))
            continue;
        taken.push_back(place);
        // Each kind grows in drifts, which gives a puzzler somewhere to start.
        const int drift = static_cast<int>(noise(place * 0.0032F + Point{5, 2}) * 8) % 5;
        const int species = easel.below(3) == 0 ? easel.below(5) : drift;
        bloom(easel, place, easel.any(52, 84), species);
    }
    easel.in_detail([&] {
        for (int count = 0; count < 500; ++count) {
            const Point place = easel.anywhere();
            dewdrop(easel, place, easel.any(2, 4.4F));
            if (count % 12 == 0)
                (count % 24 == 0 ? ladybird : bee)(easel, easel.anywhere());
        }
    });
    butterfly(easel, {330, 300}, easel.any(52, 72), 0x20a0ff);
    butterfly(easel, {1240, 250}, easel.any(52, 72), 0xff7810);
    butterfly(easel, {850, 680}, easel.any(52, 72), 0x30d8c8);
    butterfly(easel, {260, 960}, easel.any(52, 72), 0xff7810);
    butterfly(easel, {1380, 980}, easel.any(52, 72), 0x8868ff);
}

} // namespace igroteka::painting
