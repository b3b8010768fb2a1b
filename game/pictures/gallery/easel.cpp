#include "game/pictures/gallery/easel.hpp"

namespace igroteka::painting {
namespace {

struct PixelBox {
    int left;
    int top;
    int right;
    int bottom;

    PixelBox(const Rect& box, float scale, const Image& image)
        : left(std::max(0, static_cast<int>(box.x * scale))), top(std::max(0, static_cast<int>(box.y * scale))),
          right(std::min(image.width, static_cast<int>(box.right() * scale) + 1)),
          bottom(std::min(image.height, static_cast<int>(box.bottom() * scale) + 1)) {}
};

} // namespace

Easel::Easel(int pixels_across, const Cancel& cancel)
    : image_(pixels_across, std::max(1, pixels_across * 3 / 4), 0xff000000U),
      scale_(static_cast<float>(pixels_across) / width), cancel_(cancel) {}

void Easel::fill(Shape shape, const Paint& paint) {
    cancel_.throw_if_requested();
    const auto [left, top, right, bottom] = PixelBox(bounds_of(shape), scale_, image_);
    if (left >= right || top >= bottom)
        return;
    coverage_.draw(placed(std::move(shape), {static_cast<float>(-left), static_cast<float>(-top)}, {scale_, 0}),
                   right - left, bottom - top);
    const Point run = paint.end - paint.start;
    const float per_unit = 1 / std::max(length_of(run), 1e-3F);
    const Point slope = run * (per_unit * per_unit);
    for (int y = top; y < bottom; ++y) {
        const float* covered = coverage_.row(y - top);
        std::uint32_t* pixels = image_.row(y);
        for (int x = left; x < right; ++x) {
            const float part = covered[x - left] * paint.opacity;
            if (part < 0.004F)
                continue;
            const Point offset = place_of(x, y) - paint.start;
            const float place = paint.radial ? length_of(offset) * per_unit : offset.x * slope.x + offset.y * slope.y;
            const Hue hue = mix(paint.from, paint.to, std::clamp(place, 0.F, 1.F));
            pixels[x] = packed(part > 0.996F ? hue : mix(Hue(pixels[x]), hue, part));
        }
    }
}

void Easel::edged(Shape shape, const Paint& paint, float thickness, Hue edge) {
    fill(shape, paint);
    shape.push_back(shape.front());
    line(shape, thickness, {edge});
}

void Easel::glow(Point centre, float radius, Hue light) {
    const auto [left, top, right, bottom] = PixelBox(Rect::around(centre, 2 * radius, 2 * radius), scale_, image_);
    for (int y = top; y < bottom; ++y) {
        std::uint32_t* pixels = image_.row(y);
        for (int x = left; x < right; ++x) {
            const float near = std::max(0.F, 1 - length_of(place_of(x, y) - centre) / radius);
            pixels[x] = packed(Hue(pixels[x]) + light * (near * near));
        }
    }
}

Hue Easel::colour_at(Point place) const {
    return image_.row(
        std::clamp(static_cast<int>(place.y * scale_), 0,
                   image_.height - 1))[std::clamp(static_cast<int>(place.x * scale_), 0, image_.width - 1)];
}

} // namespace igroteka::painting
