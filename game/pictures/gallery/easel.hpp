#pragma once

#include "engine/core/cancel.hpp"
#include "engine/core/image.hpp"
#include "engine/core/random.hpp"
#include "engine/core/workers.hpp"
#include "engine/picture/coverage.hpp"
#include "game/pictures/gallery/paint.hpp"

namespace igroteka::painting {

/// A sheet of 1600 × 1200 units at any resolution, with the dice that decide the details. Drawing throws Cancelled.
class Easel {
public:
    static constexpr float width = 1600;
    static constexpr float height = 1200;
    static constexpr Point middle{width / 2, height / 2};

    Easel(int pixels_across, const Cancel& cancel);

    void fill(Shape shape, const Paint& paint);
    void line(const Shape& path, float thickness, const Paint& paint) {
        fill(ribbon(path, thickness, thickness), paint);
    }
    /// Filled, and then outlined.
    void edged(Shape shape, const Paint& paint, float thickness, Hue edge);
    void disc(Point centre, float radius, const Paint& paint) { fill(oval(centre, radius, radius), paint); }
    /// Adds light that fades to nothing at the radius.
    void glow(Point centre, float radius, Hue light);
    Hue colour_at(Point place) const;

    /// Paints every pixel between two heights with `colour(place)`, which runs on several threads.
    template <class Shader>
    void shade(Shader colour, float top = 0, float bottom = height) {
        const auto first = static_cast<int>(top * scale_);
        const int rows = std::min(image_.height, static_cast<int>(bottom * scale_) + 1) - first;
        in_parallel(rows, core_count(), [&](int row) {
            cancel_.throw_if_requested();
            cancel_.report(std::max(cancel_.progress(), 0.8F * static_cast<float>(row) / static_cast<float>(rows)));
            std::uint32_t* pixels = image_.row(first + row);
            for (int x = 0; x < image_.width; ++x)
                pixels[x] = packed(colour(place_of(x, first + row)));
        });
    }
    /// The size of a pixel.
    float grain() const { return 1 / scale_; }

    float any(float least = 0, float most = 1) {
        return mix(least, most, static_cast<float>(dice_.below(1 << 20)) / (1 << 20));
    }
    int below(int limit) { return dice_.below(limit); }
    Point anywhere(float top = 0, float bottom = height) { return {any(-20, width + 20), any(top, bottom)}; }
    Hue one_of(std::span<const Hue> hues) { return dice_.pick(hues); }
    Hue one_of(std::initializer_list<Hue> hues) { return one_of(std::span(hues.begin(), hues.end())); }
    /// A little off, as no two strokes of a brush are alike.
    Hue varied(Hue hue, float by = 14) { return hue + Hue{any(-by, by), any(-by, by), any(-by, by)}; }

    Image take() { return std::move(image_); }

private:
    static std::uint32_t packed(Hue hue) {
        const auto byte = [](float value) {
            return static_cast<std::uint32_t>(static_cast<int>(std::clamp(value, 0.F, 255.F)));
        };
        return 0xff000000U | byte(hue.r) << 16U | byte(hue.g) << 8U | byte(hue.b);
    }
    Point place_of(int x, int y) const {
        return Point{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F} * grain();
    }

    Image image_;
    float scale_;
    const Cancel& cancel_;
    Coverage coverage_;
    Random dice_{2026};
};

} // namespace igroteka::painting
