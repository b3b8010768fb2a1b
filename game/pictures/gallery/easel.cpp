#include "game/pictures/gallery/easel.hpp"

#include "engine/core/workers.hpp"

namespace igroteka::painting {

Easel::Easel(int pixels_across, const Cancel& cancel)
    : image_(pixels_across, std::max(1, pixels_across * 3 / 4), 0xff000000U),
      scale_(static_cast<float>(pixels_across) / width), cancel_(cancel) {}

void Easel::fill(const Shape& shape, const Paint& paint) {
    const bool is_bare = paint.brush.strength == 0 && paint.opacity == 1;
    marks_.add(shape, is_bare ? brushed(paint, brush_) : paint, scale_);
    if (!marks_.full())
        return;
    marks_.draw(image_, cancel_);
    cancel_.report(mix(cancel_.progress(), 1.F, 0.3F));
}

void Easel::line(const Shape& path, float thickness, const Paint& paint) {
    marks_.add(ribbon(path, thickness, thickness), paint, scale_);
}

void Easel::edged(Shape shape, const Paint& paint, float thickness, Hue edge) {
    fill(shape, paint);
    shape.push_back(shape.front());
    line(shape, thickness, {edge});
}

void Easel::disc(Point centre, float radius, const Paint& paint) {
    fill(oval(centre, radius, radius), paint);
}

void Easel::glow(Point centre, float radius, Hue light) {
    marks_.add_glow(centre * scale_, radius * scale_, light);
}

void Easel::paint_rows(const std::function<void(int, Image&)>& paint, float top, float bottom) {
    if (!marks_.empty())
        marks_.draw(image_, cancel_);
    const auto first = static_cast<int>(top * scale_);
    in_parallel(std::min(image_.height, static_cast<int>(bottom * scale_) + 1) - first, core_count(), [&](int row) {
        cancel_.throw_if_requested();
        paint(first + row, image_);
    });
}

void Easel::underpaint(const ColourField& colour, float top, float bottom) {
    // The field is asked only every few units, and blended between.
    const int step = std::max(1, static_cast<int>(4 * scale_));
    const int first = static_cast<int>(top * scale_) / step;
    Image coarse(image_.width / step + 2, static_cast<int>(bottom * scale_) / step + 2 - first);
    in_parallel(coarse.height, core_count(), [&](int y) {
        for (int x = 0; x < coarse.width; ++x)
            coarse.row(y)[x] = packed(colour((as_point({x * step, (first + y) * step}) + Point{0.5F, 0.5F}) * grain()));
    });
    const int pace = 256 / step;
    paint_rows(
        [&](int y, Image& image) {
            const auto between_rows = [&](int column) {
                return blended(coarse.row(y / step - first)[column], coarse.row(y / step - first + 1)[column],
                               y % step * pace);
            };
            std::uint32_t* pixels = image.row(y);
            std::uint32_t left = between_rows(0);
            for (int x = 0, column = 1; x < image.width; x += step, ++column) {
                const std::uint32_t right = between_rows(column);
                for (int part = 0, count = std::min(step, image.width - x); part < count; ++part)
                    pixels[x + part] = blended(left, right, part * pace);
                left = right;
            }
        },
        top, bottom);
}

float Easel::any(float least, float most) {
    return mix(least, most, static_cast<float>(dice_.below(1 << 20)) / (1 << 20));
}

int Easel::below(int limit) {
    return dice_.below(limit);
}

Point Easel::anywhere(float top, float bottom) {
    return {any(-20, width + 20), any(top, bottom)};
}

Point Easel::around(Point place, float reach) {
    return place + Point{any(-reach, reach), any(-reach, reach)};
}

Hue Easel::one_of(std::initializer_list<Hue> hues) {
    return hues.begin()[below(static_cast<int>(hues.size()))];
}

Hue Easel::varied(Hue hue, float by) {
    return hue + Hue{any(-by, by), any(-by, by), any(-by, by)};
}

Image Easel::take() {
    marks_.draw(image_, cancel_);
    return std::move(image_);
}

} // namespace igroteka::painting
