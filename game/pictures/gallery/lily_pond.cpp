#include "game/pictures/gallery/paintings.hpp"

namespace igroteka::painting {
namespace {

constexpr float far_bank = 400;

Hue pond_water(Point place) {
    const float sky =
        1.15F - std::abs(place.x - 860) / 620 + 0.7F * (noise({place.x * 0.012F, place.y * 0.003F}) - 0.5F);
    const Hue trees = ramp({0x123c48, 0x1c6058, 0x508c48}, noise({place.x * 0.016F, place.y * 0.002F}));
    const Hue clouds = ramp({0x3058b0, 0x6890d8, 0xb8a8e0, 0xf8d0d8},
                            1.3F * noise({place.x * 0.004F, place.y * 0.011F}) - (place.y - far_bank) / 2400);
    return mix(trees, clouds, std::clamp(sky * std::min(1.F, (place.y - far_bank + 20) / 220), 0.F, 1.F));
}

void pond_bank(Easel& easel) {
    paint_band(
        easel, 0, far_bank, {24, 9, 24},
        [](Point place) {
            return ramp({0xf8f0b8, 0xa8d088, 0x489078, 0x205860}, length_of(place - Point{860, 60}) / 700);
        },
        [](Point place) { return 1.2F + breeze(place); });
    for (int index = 0; index < 70; ++index) {
        const Point place =
            easel.anywhere(130 + 3.4F * static_cast<float>(index), 170 + 3.1F * static_cast<float>(index));
        const Hue light = index % 5 == 4 ? easel.one_of({0xffa8c8, 0xd0a8f8, 0xfff0d8})
                                         : easel.one_of({0x98c850, 0xd0e070, 0x68b888});
        bush(easel, place, 96 - 0.7F * static_cast<float>(index), 13, mix(Hue(0x143c40), light, 0.12F), light);
    }
    for (float x = 0; x < Easel::width; x += 7)
        tuft(easel, {x, far_bank + 14 + 12 * noise({x * 0.02F, 0})}, 40, easel.one_of({0x589848, 0x90b850, 0x286050}));
}

void footbridge(Easel& easel) {
    const auto deck = [](float x, float above) { return Point{x, 290 + (x - 820) * (x - 820) / 3300 - above}; };
    const auto beam = [&](const Shape& line, float thickness) {
        easel.fill(placed(ribbon(line, thickness, thickness), {1.5F, 3}, {1, 0}), {0x602028});
        easel.fill(ribbon(line, thickness * 0.8F, thickness * 0.8F), {0xe0604c});
    };
    for (float x = 220; x < 1440; x += 100)
        beam({deck(x, -6), deck(x, 122)}, 12);
    for (const float above : {0.F, 58.F, 108.F}) {
        Shape line;
        for (float x = 190; x <= 1450; x += 30)
            line.push_back(deck(x, above));
        beam(line, above == 0 ? 30 : 12);
    }
    for (const float x : {170.F, 1470.F})
        bush(easel, {x, 385}, 84, 14, 0x1c4848, 0xf898c8);
}

void lily_pad(Easel& easel, Point centre, float size) {
    const Hue hue = easel.varied(easel.one_of({0x58a050, 0x80b850, 0x409070, 0xb0c060, 0x68b088}), 10);
    const float notch = easel.any(0, full_turn);
    Shape pad{centre};
    for (int step = 0; step <= 26; ++step) {
        const Point spoke = polar(notch + 0.228F * static_cast<float>(step), size * easel.any(0.97F, 1.02F));
        pad.push_back(centre + Point{spoke.x, spoke.y * 0.4F});
    }
    easel.fill(placed(pad, {0, size * 0.08F}, {1, 0}), wash(0x081c38, 0.6F));
    easel.edged(pad,
                brushed({paler(hue, 0.25F), hue * 0.8F, centre - Point{0, size * 0.4F}, centre + Point{0, size * 0.4F}},
                        {0.36F, 0.8F, {1, 0}}),
                size * 0.025F, paler(hue, 0.45F));
    for (int vein = 2; vein < 27; vein += 2)
        easel.fill(ribbon({centre, pad[vein]}, size * 0.03F, 0.2F), wash(paler(hue, 0.6F), 0.6F));
}

void water_lily(Easel& easel, Point centre, float size) {
    const Hue hue = easel.one_of({0xf878a8, 0xf8a8c8, 0xf0e8f0, 0xe85088, 0xf8e090});
    easel.fill(oval(centre + Point{0, size * 0.16F}, size * 0.9F, size * 0.26F), wash(0x081c38, 0.4F));
    for (int ring = 0; ring < 4; ++ring) {
        const bool in_front = ring == 3;
        if (in_front)
            for (int stamen = 0; stamen < 16; ++stamen)
                easel.line({centre, easel.around(centre - Point{0, size * 0.42F}, size * 0.15F)}, size * 0.04F,
                           {stamen % 2 == 0 ? 0xffd030U : 0xf09818U});
        for (int index = 0, count = in_front ? 5 : 9 - ring; index < count; ++index) {
            const int outer_first = index % 2 == 0 ? index / 2 : count - 1 - index / 2;
            const float side = 2 * static_cast<float>(outer_first) / static_cast<float>(count - 1) - 1;
            const Point spoke = polar(side * (1.75F - 0.4F * static_cast<float>(ring % 3)) - 1.57F, size);
            const Point tip =
                centre + (in_front ? Point{spoke.x * 0.8F, size * 0.1F - spoke.y * 0.2F}
                                   : Point{spoke.x, spoke.y * (0.85F - 0.06F * static_cast<float>(ring))});
            easel.edged(petal(centre, tip, size * 0.3F, 0.55F), {hue * 0.85F, paler(hue, 0.75F), centre, tip}, 0.7F,
                        hue * 0.7F);
        }
    }
}

void carp(Easel& easel, Point centre, float angle, Hue hue) {
    const Point axis = polar(angle, 0.9F);
    for (const char* fin : {"30 0 8 42 -6 30", "30 0 8 -42 -6 -30", "-62 8 -112 4 -100 24 -104 48"})
        easel.fill(placed(smooth(fin), centre, axis), wash(0xffe0c8, 0.6F));
    easel.fill(placed(smooth("72 0 44 18 -10 17 -76 16 -20 -10 40 -19"), centre, axis), {0xf8ecdc});
    for (const Point patch : {Point{50, 0}, {16, -3}, {-6, 4}, {-38, 7}})
        easel.fill(placed(oval(patch, 15, 11 - std::abs(patch.x - 16) / 12, patch.y), centre, axis), {hue});
}

void willow(Easel& easel, float from, float to) {
    for (float x = from; x < to; x += 13) {
        const float length = easel.any(0.5F, 1) * (std::abs(x - 820) - 300) * 1.15F;
        const Hue hue = easel.one_of({0x88b848, 0xc0d860, 0x488850, 0x286858});
        float side = 0.5F;
        for (float y = -10; y < length; y += 9) {
            const Point at{x + 16 * std::sin(y / 130 + x) + y * 0.05F, y};
            side = -side;
            easel.fill(petal(at, at + polar(1.55F + side, 27), 6.5F), {easel.varied(hue, 18)});
        }
    }
}

void irises(Easel& easel, Point foot, int count) {
    for (int index = 0; index < count; ++index)
        tuft(easel, foot + Point{easel.any(-150, 150), 0}, 250, index % 2 == 0 ? 0x3c8858 : 0x70a850);
    for (int index = 0; index < count / 2; ++index) {
        const Point head = foot + Point{easel.any(-170, 170), easel.any(-290, -120)};
        const Hue hue = easel.one_of({0x6848d0, 0x8870f0, 0x4850c8});
        easel.line({head, {mix(head.x, foot.x, 0.3F), foot.y}}, 3.5F, {0x4c9050});
        rosette(easel, head, 3, 34, 22, rounded(0xffe060, hue, head, 15), 1.57F);
        rosette(easel, head - Point{0, 6}, 3, 26, 14, {paler(hue, 0.4F)}, -1.57F);
    }
}

} // namespace

void lily_pond(Easel& easel) {
    easel.use({0.24F});
    paint_band(easel, far_bank, Easel::height, {46, 7, 22}, pond_water, level);
    ripples(easel, far_bank, Easel::height, 1500, 0xd8e0f8, 0x143068);
    pond_bank(easel);
    footbridge(easel);
    carp(easel, {880, 880}, -0.4F, 0xf05820);
    carp(easel, {690, 1060}, 3.5F, 0xe83020);
    carp(easel, {1010, 700}, 2.9F, 0xf8a020);
    std::vector<Point> flowers;
    for (float y = far_bank + 44; y < Easel::height + 30; y += 6 + (y - far_bank) / 26) {
        const float size = 17 + (y - far_bank) * 0.075F;
        for (float x = easel.any(-40, 0); x < Easel::width + 40; x += size * easel.any(1.5F, 2.6F)) {
            const bool is_open_water = std::abs(x - 1000 + (y - 700) * 0.8F) < 130 && y > 620;
            if (is_open_water || noise({x * 0.004F + 3, std::sqrt(y - far_bank) * 0.42F}) < 0.47F)
                continue;
            const Point place = easel.around({x, y}, size * 0.15F);
            lily_pad(easel, place, size * easel.any(0.7F, 1.1F));
            if (easel.below(5) == 0)
                flowers.push_back(place);
        }
    }
    for (const Point place : flowers)
        water_lily(easel, place, 14 + (place.y - far_bank) * 0.062F);
    willow(easel, -20, 380);
    willow(easel, 1290, 1620);
    irises(easel, {110, 1220}, 22);
    irises(easel, {1560, 1250}, 14);
}

} // namespace igroteka::painting
