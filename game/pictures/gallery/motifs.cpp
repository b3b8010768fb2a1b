#include "game/pictures/gallery/motifs.hpp"

#include <array>

namespace igroteka::painting {
namespace {

/// Blunt where the brush came down, and thin where it left.
Shape stroke_along(Point tail, Point middle, Point head, float width) {
    const Point run = (head - tail) * (1 / std::max(length_of(head - tail), 1e-3F));
    const Point side = Point{-run.y, run.x} * (width / 2);
    const Point shoulder = tail + run * (width * 0.4F);
    const Point neck = mix(middle, head, 0.75F);
    return {tail, shoulder + side * 0.8F, middle + side, neck + side * 0.55F,
            head, neck - side * 0.55F,    middle - side, shoulder - side * 0.8F};
}

Shape jagged(Easel& easel, Point from, Point to, float roughness) {
    Shape line{from};
    Point drift;
    const int steps = 3 + static_cast<int>(length_of(to - from) / 22);
    for (int step = 1; step < steps; ++step) {
        drift = easel.around(drift * 0.75F, roughness);
        line.push_back(mix(from, to, static_cast<float>(step) / static_cast<float>(steps)) + drift);
    }
    line.push_back(to);
    return line;
}

Shape between_lines(Shape one, const Shape& other) {
    one.insert(one.end(), other.rbegin(), other.rend());
    return one;
}

} // namespace

void brush_over(Easel& easel, const Shape& shape, Strokes strokes, const ColourField& colour, const Flow& flow) {
    const Rect box = bounds_of(shape).clipped_to({-20, -20, Easel::width + 40, Easel::height + 40});
    // In several layers, or each stroke would lie on the one above like a tile.
    constexpr int layers = 3;
    const float pitch = std::sqrt(0.72F * strokes.length * strokes.width * layers / strokes.cover);
    const auto columns = static_cast<int>(box.w / pitch) + 2;
    const int cells = columns * (static_cast<int>(box.h / pitch) + 2);
    for (int index = 0; index < layers * cells; ++index) {
        const Point place =
            easel.around(Point{box.x, box.y} + as_point({index % columns, index % cells / columns}) * pitch, pitch / 2);
        const float stray = easel.any(-0.14F, 0.14F);
        const float half = strokes.length * easel.any(0.35F, 0.65F);
        // Now and then one stands out.
        const float chance = easel.any(-1.17F, 1.17F);
        const float tone = strokes.variety * chance * (std::abs(chance) > 1 ? 1.65F : 1);
        const Hue off = easel.varied({1.15F * tone, tone, 0.7F * tone}, 0.55F * strokes.variety);
        const Point reach = polar(flow(place) + stray, half);
        if (!encloses(shape, place - reach * 0.8F) || !encloses(shape, place + reach * 0.8F))
            continue;
        const Point head = place + polar(flow(place + reach) + stray, half);
        // A pale colour has no room to be paler, and is kept a little down.
        const Hue hue = colour(place);
        const float room = 255 - 0.6F * strokes.variety;
        const Hue held{std::min(hue.r, room), std::min(hue.g, room), std::min(hue.b, room)};
        easel.fill(stroke_along(place - reach, place, head, strokes.width), {held + off});
    }
}

void paint_band(Easel& easel, float top, float bottom, Strokes strokes, const ColourField& colour, const Flow& flow) {
    easel.underpaint(colour, top, bottom);
    const float from = top > 0 ? top : -60;
    brush_over(easel, block(-60, from, Easel::width + 120, bottom + 20 - from), strokes, colour, flow);
}

float level(Point /*place*/) {
    return 0;
}

float breeze(Point place) {
    return 1.3F * noise({place.x * 0.004F, place.y * 0.007F}) - 0.75F;
}

void reflect(Easel& easel, float waterline, float squeeze, Hue water) {
    const float grain = easel.grain();
    // Clear of the rows that other threads are painting, however small the picture.
    const float bank = waterline - std::max(2.F, 2 * grain);
    const int step = std::max(1, static_cast<int>(8 / grain));
    easel.paint_rows(
        [&, tint = packed(water)](int y, Image& image) {
            const float depth = std::max(0.F, static_cast<float>(y) * grain - waterline);
            const std::uint32_t* above = image.row(std::max(0, static_cast<int>((bank - depth * squeeze) / grain)));
            const auto ripple_at = [&](int x) {
                return noise({static_cast<float>(x) * grain * 0.022F, std::sqrt(depth + 30) * 5}) - 0.5F;
            };
            const float sway = (10 + depth * 0.14F) / grain;
            std::uint32_t* pixels = image.row(y);
            for (int first = 0; first < image.width; first += step) {
                const float left = ripple_at(first);
                const float change = (ripple_at(first + step) - left) / static_cast<float>(step);
                for (int x = first; x < std::min(image.width, first + step); ++x) {
                    const float ripple = left + change * static_cast<float>(x - first);
                    pixels[x] = blended(above[std::clamp(x + static_cast<int>(ripple * sway), 0, image.width - 1)],
                                        tint, static_cast<int>(84 - 110 * ripple));
                }
            }
        },
        waterline);
}

void ripples(Easel& easel, float top, float bottom, int count, Hue light, Hue dark) {
    for (; count > 0; --count) {
        const Point place = easel.anywhere(top, bottom);
        const Point reach{easel.any(6, 20) * (1 + (place.y - top) / 260), 0};
        easel.fill(petal(place - reach, place + reach, reach.x * 0.17F),
                   wash(easel.varied(count % 2 == 0 ? light : dark, 24), 0.5F));
    }
}

void mountain(Easel& easel, Point top, float foot, Hue lit, Hue shade, float snowline) {
    const float rise = foot - top.y;
    const Shape left = jagged(easel, top, {top.x - rise * 1.5F, foot}, 11);
    const Shape right = jagged(easel, top, {top.x + rise * 1.4F, foot}, 11);
    const Shape spine = jagged(easel, top, {top.x - rise * 0.2F, foot}, 20);
    for (const bool is_lit : {false, true}) {
        const Hue rock = is_lit ? lit : shade;
        const Hue snow = is_lit ? 0xfff0e0 : 0xa8b4e8;
        const auto colour = [&](Point place) {
            // Gullies fan out from the top, and hold the snow lower down.
            const float gully =
                noise({(place.x - top.x) / (place.y - top.y + 70) * 9 + top.x * 0.1F, place.y * 0.012F});
            return place.y + 200 * (gully - 0.5F) < snowline
                       ? snow * (0.88F + 0.16F * gully)
                       : mix(rock * (1.2F - 0.5F * gully), paler(lit, 0.3F), 0.4F * (place.y - top.y) / rise);
        };
        const Shape face = between_lines(spine, is_lit ? right : left);
        easel.fill(face, {top.y < snowline ? mix(rock, snow, 0.7F) : rock, rock, top, {top.x, snowline + 40}});
        brush_over(easel, face, {18, 5, 14, 1.8F}, colour,
                   [&](Point place) { return std::atan2(place.y - top.y + 30, place.x - top.x); });
        // Crags, each with a side in the light and a side in the shade.
        for (int count = 0; count < static_cast<int>(rise * rise / 260); ++count) {
            const Point place{top.x + rise * easel.any(-1.5F, 1.4F), top.y + rise * easel.any()};
            const float size = easel.any(6, 20);
            const float lean = 0.7F * (place.x - top.x) / (place.y - top.y + 40);
            const Point low = place + Point{lean, 1.3F} * size;
            if (!encloses(face, place) || !encloses(face, low + Point{lean, 0} * size))
                continue;
            easel.fill({place, low, place + Point{lean * 0.5F - 0.5F, 0.8F} * size}, wash(shade * 0.62F, 0.75F));
            easel.fill({place, low, place + Point{lean * 0.5F + 0.45F, 0.7F} * size},
                       wash(paler(colour(place), is_lit ? 0.4F : 0.28F), 0.85F));
        }
    }
}

void bush(Easel& easel, Point centre, float radius, float leaf, Hue dark, Hue light) {
    easel.disc(centre, radius * 0.88F, {dark});
    const auto count = static_cast<int>(7 * radius * radius / (leaf * leaf));
    for (int index = count; index > 0; --index) {
        const Point spoke =
            polar(2.4F * static_cast<float>(index), std::sqrt(static_cast<float>(index) / static_cast<float>(count)));
        const Point place = easel.around(centre + spoke * radius, leaf * 0.4F);
        const Point reach = polar(easel.any(0, full_turn), leaf / 2);
        const float lit = 0.5F + 0.25F * spoke.x - 0.38F * spoke.y + easel.any(-0.3F, 0.3F);
        easel.fill(petal(place - reach, place + reach, leaf * 0.6F), {mix(dark, light, std::clamp(lit, 0.F, 1.F))});
    }
}

void fir(Easel& easel, Point foot, float height, Hue dark, Hue light) {
    const Point top = foot - Point{0, height};
    easel.fill(ribbon({foot, top}, height * 0.04F, 0.5F), {dark * 0.6F});
    const float needles = 2 + std::sqrt(height) * 0.75F;
    const auto count = static_cast<int>(height * height / (needles * needles) * 1.3F);
    for (int index = count; index > 0; --index) {
        const float down = std::sqrt(static_cast<float>(index) / static_cast<float>(count));
        const float side = easel.any(-1, 1);
        // The boughs stand in tiers.
        const float tier = down * (4 + height / 70);
        const float bough = tier - std::floor(tier);
        const Point base = top + Point{side * down * (0.1F + 0.1F * bough), down * 0.86F} * height;
        const float lit = 0.1F + 0.25F * side + 0.6F * bough + easel.any(-0.3F, 0.3F);
        easel.fill(petal(base, base + polar(1.57F - side * 1.1F, needles * 1.5F), needles * 0.45F, 0.35F),
                   {mix(dark, light, std::clamp(lit, 0.F, 1.F))});
    }
}

void tuft(Easel& easel, Point foot, float height, Hue hue) {
    for (int blade = 0; blade < 4; ++blade) {
        const float lean = easel.any(-0.5F, 0.5F);
        const float length = height * easel.any(0.6F, 1);
        const Point root = foot + Point{lean * height * 0.3F, 0};
        const Point bend = root + Point{lean * 0.3F, -0.55F} * length;
        const Point side{0.4F + height * 0.035F, 0};
        easel.fill({root - side, bend - side * 0.8F, root + Point{lean, -1} * length, bend + side * 0.8F, root + side},
                   {hue * easel.any(0.65F, 1.3F)});
    }
}

void floret(Easel& easel, Point centre, float radius, Hue hue) {
    rosette(easel, centre, 5, radius, radius * 0.75F, {hue}, centre.x);
    easel.disc(centre, radius * 0.26F, {hue.b > 120 ? 0xffb820U : 0x502818U});
}

void rosette(Easel& easel, Point centre, int petals, float radius, float width, const Paint& paint, float angle) {
    for (int index = 0; index < petals; ++index)
        easel.fill(
            petal(centre,
                  centre + polar(angle + full_turn * static_cast<float>(index) / static_cast<float>(petals), radius),
                  width, 0.72F),
            paint);
}

void flock(Easel& easel, Point centre, int count, Hue hue) {
    for (; count > 0; --count) {
        const Point place = centre + Point{easel.any(-110, 110), easel.any(-45, 45)};
        const float lift = easel.any(0.1F, 0.7F);
        const Point axis = polar(lift - 0.4F, easel.any(8, 15));
        for (const float side : {-1.F, 1.F})
            easel.fill(
                placed(ribbon({{0, 0}, {0.4F * side, -0.3F - lift / 3}, {side, -lift}}, 0.26F, 0.03F), place, axis),
                {hue});
    }
}

void butterfly(Easel& easel, Point centre, float size, Hue hue) {
    constexpr Hue ink = 0x181020;
    const Point axis = polar(easel.any(-0.7F, 0.7F), size);
    for (const float side : {-1.F, 1.F}) {
        const auto at = [&](float x, float y) { return centre + along({x * side, y}, axis); };
        const Paint paint = rounded(paler(hue, 0.5F), hue, centre, size * 0.8F);
        easel.edged(loop({at(0.03F, 0), at(0.62F, 0.08F), at(0.7F, 0.52F), at(0.3F, 0.7F)}), paint, size * 0.11F, ink);
        easel.edged(loop({at(0.03F, 0), at(0.35F, -0.58F), at(0.98F, -0.76F), at(0.86F, -0.12F)}), paint, size * 0.13F,
                    ink);
        for (const Point spot :
             {at(0.9F, -0.72F), at(0.98F, -0.5F), at(0.92F, -0.26F), at(0.68F, 0.48F), at(0.46F, 0.68F)}) {
            easel.line({centre, spot}, size * 0.022F, {ink});
            easel.disc(spot, size * 0.045F, {0xffffff});
        }
        easel.line(curve({at(0, -0.25F), at(0.08F, -0.55F), at(0.24F, -0.75F)}), size * 0.03F, {ink});
    }
    easel.fill(placed(petal({0, -35}, {0, 50}, 16), centre, axis * 0.01F), {0x281820});
}

void fish(Easel& easel, Point centre, float size, int species) {
    constexpr std::array<std::array<Hue, 3>, 7> liveries{{{0xff7818, 0xffffff, 0x281818},
                                                          {0xffe020, 0x202848, 0xffa818},
                                                          {0x2050f0, 0x58d8ff, 0xffe020},
                                                          {0xf84880, 0xffd0a0, 0x9838c8},
                                                          {0x28c890, 0xf868c0, 0x2878e0},
                                                          {0xf8f4e8, 0x181828, 0xffc820},
                                                          {0xe82828, 0xffb030, 0xff7040}}};
    const Hue skin = liveries[species % 7][0];
    const Hue stripes = liveries[species % 7][1];
    const Hue fins = liveries[species % 7][2];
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
    easel.in_detail([&] {
        const float scale = 0.06F + 2.4F / size;
        int column = 0;
        for (float x = -0.8F; x < 0.45F; x += scale, ++column)
            for (float y = scale * (0.7F * static_cast<float>(column % 2) - 9.8F); y < depth; y += 1.4F * scale)
                if (std::abs(y) + 0.6F * scale < girth(x))
                    easel.fill(placed(on_fish({{0, -0.65F * scale},
                                               {-0.5F * scale, -0.4F * scale},
                                               {-0.7F * scale, 0},
                                               {-0.5F * scale, 0.4F * scale},
                                               {0, 0.65F * scale},
                                               {-0.42F * scale, 0}}),
                                      along({x * facing, y}, axis), {1, 0}),
                               wash(y < -0.1F ? paler(skin, 0.7F) : skin * 0.4F, 0.45F));
    });
    easel.line(on_fish(curve({{0.5F, -0.7F * girth(0.5F)}, {0.42F, 0}, {0.52F, 0.75F * girth(0.5F)}})), size * 0.025F,
               wash(skin * 0.4F, 0.7F));
    easel.line(on_fish({{0.98F, 0.03F}, {0.84F, 0.09F}}), size * 0.025F, {skin * 0.4F});
    easel.fill(on_fish(petal({0.36F, 0.08F}, {-0.1F, 0.3F}, 0.22F, 0.72F)), wash(fins, 0.9F));
    easel.disc(on_fish({{0.66F, -0.09F}})[0], size * 0.1F, {0xffffff});
    easel.disc(on_fish({{0.68F, -0.09F}})[0], size * 0.06F, {0x101020});
}

} // namespace igroteka::painting
