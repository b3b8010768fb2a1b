// Gold scrolls, berries and a firebird on lacquer, after the painted woodware of the Volga.

#include "game/pictures/gallery/paintings.hpp"

namespace igroteka::painting {
namespace {

constexpr Hue gilt = 0xf2b830;
constexpr Hue cinnabar = 0xe0301c;
constexpr Hue lacquer = 0x1a0c0c;

void veined_leaf(Easel& easel, Point base, Point reach, Hue hue) {
    const float size = length_of(reach);
    for (const float side : {-0.75F, 0.75F, 0.F}) {
        const Point tip = along(reach, polar(side, side == 0 ? 1 : 0.72F));
        easel.edged(petal(base, base + tip, size * 0.42F), {hue * 0.7F, paler(hue, 0.25F), base, base + tip}, 1.8F,
                    lacquer);
        easel.fill(ribbon({base, base + tip * 0.85F}, 2.6F, 0.5F), {lacquer});
        for (float part = 0.25F; part < 0.75F; part += 0.15F)
            for (const float fork : {-0.7F, 0.7F})
                easel.fill(ribbon({base + tip * part, base + tip * part + along(tip, polar(fork, 0.2F))}, 1.6F, 0.3F),
                           {lacquer});
    }
}

void berries(Easel& easel, Point base, Point reach) {
    const Hue hue = easel.one_of({cinnabar, cinnabar, 0xff7018, 0xc01848});
    for (int row = 0; row < 4; ++row) {
        for (int index = 0; index < 4 - row; ++index) {
            const Point place =
                base + along({0.25F + 0.21F * static_cast<float>(row), 0.12F * static_cast<float>(2 * index + row - 3)},
                             reach);
            const float radius = length_of(reach) * 0.118F;
            easel.edged(oval(place, radius, radius),
                        rounded(paler(hue, 0.3F), hue * 0.7F, place - Point{3, 3}, radius * 1.3F), 1.2F, lacquer);
            easel.disc(place - Point{radius, radius} * 0.3F, radius * 0.2F, {0xffe890});
        }
    }
}

void folk_flower(Easel& easel, Point centre, float radius) {
    const Hue hue = easel.one_of({cinnabar, 0xff8a20, 0x28a0c0, 0xe84888, 0xf8ecd0, 0x8858d0});
    const int petals = 6 + easel.below(6);
    const float width = radius * 4 / static_cast<float>(petals);
    const float angle = easel.any(0, 1);
    rosette(easel, centre, petals, radius + 4, width + 5, {gilt}, angle);
    rosette(easel, centre, petals, radius, width, rounded(hue * 0.35F, hue, centre, radius * 0.85F), angle);
    rosette(easel, centre, petals, radius * 0.64F, width * 0.55F,
            rounded(hue, paler(hue, 0.75F), centre, radius * 0.6F), angle + full_turn / static_cast<float>(2 * petals));
    for (int index = 0; index < 3 * petals; ++index) {
        const int leaf = index / 3;
        const Point way =
            polar(angle + full_turn * (static_cast<float>(leaf) + 0.17F * static_cast<float>(index % 3 - 1)) /
                              static_cast<float>(petals),
                  radius);
        easel.fill(petal(centre + way * 0.62F, centre + way * (index % 3 == 1 ? 0.92F : 0.82F), 2.4F, 0.7F),
                   {0xfff0c0});
    }
    easel.edged(oval(centre, radius * 0.24F, radius * 0.24F), {gilt}, 2, lacquer);
    for (int dot = 0; dot < 9; ++dot)
        easel.disc(centre + polar(full_turn * static_cast<float>(dot) / 9, radius * 0.14F), radius * 0.03F, {lacquer});
}

/// The curl of grass with which the painters fill every gap.
void tendril(Easel& easel, Point centre) {
    const float start = easel.any(0, full_turn);
    const float hand = easel.below(2) == 0 ? 1 : -1;
    const Hue hue = easel.one_of({0xa87820, 0x986018, 0x587828});
    Shape curl;
    for (float part = 0; part < 1; part += 0.06F)
        curl.push_back(centre + polar(start + hand * 8 * part, 16 * (1.1F - part)));
    easel.fill(ribbon(curl, 0.6F, 2.6F), {hue});
    for (int at = 1; at < 9; at += 2)
        easel.fill(petal(curl[at], curl[at] + along(curl[at + 1] - curl[at], polar(-0.8F * hand, 1.5F)), 3.2F, 0.72F),
                   {hue});
    easel.disc(curl.back(), 2.6F, {cinnabar});
}

void scroll(Easel& easel, Point centre, float radius, float hand) {
    const float start = easel.any(0, full_turn);
    Shape stem;
    for (float part = 0; part < 1; part += 0.01F)
        stem.push_back(centre + polar(start + hand * 9 * part, radius * (1.12F - 0.85F * part)));
    const auto heading = [&](int at, float turn, float size) {
        const Point step = stem[at + 1] - stem[at];
        return along(step, polar(turn * hand, size / length_of(step)));
    };
    for (int at = 0; at < 86; at += 2) {
        const Hue hue = easel.one_of({gilt, gilt, cinnabar, 0x58a030});
        const Point reach = heading(at, at % 4 == 0 ? 0.55F : -0.6F, easel.any(24, 46));
        easel.fill(petal(stem[at], stem[at] + reach, 7, 0.75F), {hue});
    }
    easel.fill(ribbon(stem, 9, 3), {gilt * 0.8F, paler(gilt, 0.3F), stem[0], centre});
    for (int at = 3; at < 66; at += 9) {
        const Point reach = heading(at, at < 40 && at % 2 == 0 ? 0.9F : -0.9F, radius * easel.any(0.36F, 0.48F));
        if (easel.below(5) < 2)
            berries(easel, stem[at], reach);
        else
            veined_leaf(easel, stem[at], reach, easel.one_of({gilt, gilt, 0x68b038, 0xe88820}));
    }
    folk_flower(easel, centre, radius * 0.4F);
}

void plume(Easel& easel, const Shape& shaft, Hue hue) {
    for (std::size_t at = 3; at + 1 < shaft.size(); ++at) {
        const Point step = shaft[at + 1] - shaft[at];
        for (const float side : {-0.55F, 0.55F})
            easel.edged(
                petal(shaft[at],
                      shaft[at] + along(step, polar(side, (22 + static_cast<float>(at) * 1.3F) / length_of(step))), 12,
                      0.7F),
                {at % 2 == 0 ? hue : mix(hue, gilt, 0.7F)}, 1.2F, lacquer);
    }
    easel.fill(ribbon(shaft, 5, 3), {0xfff0b8});
    const Point step = shaft.back() - shaft[shaft.size() - 2];
    float size = 96;
    for (const Hue ring : {gilt, cinnabar, Hue(0x20a898), Hue(0x183888)}) {
        const Point reach = step * (size / length_of(step));
        easel.edged(petal(shaft.back() - reach * 0.3F, shaft.back() + reach * 0.7F, size * 0.66F, 0.4F), {ring}, 2,
                    lacquer);
        size -= 22;
    }
}

void firebird(Easel& easel) {
    const Point rump{700, 690};
    easel.glow({820, 580}, 560, 0x702008);
    for (int feather = 0; feather < 7; ++feather) {
        const float angle = -1.2F + 0.29F * static_cast<float>(feather);
        const float reach = feather % 2 == 0 ? 440 : 340;
        plume(easel, curve({rump, rump + polar(angle * 0.8F + 0.3F, reach * 0.5F), rump + polar(angle, reach)}),
              feather % 2 == 0 ? cinnabar : Hue(0xff7818));
    }
    for (const float x : {600.F, 640.F}) {
        easel.line({{x + 10, 740}, {x, 830}}, 7, {gilt});
        rosette(easel, {x, 830}, 3, 30, 8, {gilt}, 0.5F);
    }
    for (int crest = 0; crest < 5; ++crest)
        easel.edged(
            petal({530, 450}, Point{530, 450} + polar(-2.1F + 0.36F * static_cast<float>(crest), 96), 20, 0.75F),
            {crest % 2 == 0 ? gilt : Hue(0x20a898)}, 2, lacquer);
    easel.edged({{496, 446}, {444, 472}, {498, 478}}, {gilt}, 2, lacquer);
    const Shape body = loop({{492, 456},
                             {530, 424},
                             {568, 466},
                             {566, 570},
                             {650, 628},
                             {750, 668},
                             {690, 746},
                             {570, 756},
                             {490, 676},
                             {506, 560},
                             {510, 500}});
    easel.edged(body, {0xffb028, cinnabar, {520, 430}, {600, 720}}, 5, gilt);
    for (int count = 0; count < 900; ++count)
        if (const Point place{490 + static_cast<float>(count % 18 * 16 + count / 18 % 2 * 8),
                              500 + static_cast<float>(count - count % 18) * 0.85F};
            encloses(body, place))
            easel.fill(petal(place, place + Point{2, 12}, 7), wash(0xffe890, 0.7F));
    for (const float size : {190.F, 136.F, 84.F})
        for (int feather = 0; feather < 6; ++feather)
            easel.edged(petal({566, 668}, Point{566, 668} + polar(0.42F - 0.2F * static_cast<float>(feather), size),
                              size * 0.2F, 0.72F),
                        {size == 136 ? Hue(0x20a898) : gilt}, 2, lacquer);
    easel.edged(oval({524, 456}, 7, 7), {lacquer}, 4, 0xfff0b8);
}

} // namespace

void folk_tray(Easel& easel) {
    easel.use({0.3F, 0.5F});
    easel.underpaint([](Point place) {
        return mix(mix(Hue(0x0c2c30), Hue(0x380c14), place.x / Easel::width),
                   mix(Hue(0x200c34), Hue(0x142808), place.x / Easel::width), place.y / Easel::height);
    });
    easel.on_the_side([&] {
        for (int index = 0; index < 41 * 31; ++index)
            tendril(easel, easel.around(as_point({index % 41, index / 41}) * 40, 10));
    });
    for (int sprig = 0; sprig < 1300; ++sprig) {
        const Point place = easel.anywhere();
        const Hue hue = easel.one_of({0x9a6c18, 0x8a2414, 0x386c28});
        const float angle = easel.any(0, full_turn);
        for (const float fork : {-0.6F, 0.F, 0.6F})
            easel.fill(petal(place, place + polar(angle + fork, 22), 5, 0.75F), {hue});
    }
    for (int index = 0; index < 24; ++index) {
        const int row = index / 6;
        const Point centre{130 + 268 * static_cast<float>(index % 6) + easel.any(-20, 20),
                           150 + 300 * static_cast<float>(row) + easel.any(-24, 24)};
        if (length_of(centre - Point{830, 600}) > 300)
            scroll(easel, centre, easel.any(118, 140), (index + row) % 2 == 0 ? 1 : -1);
    }
    firebird(easel);
}

} // namespace igroteka::painting
