#include "game/jigsaw/view/sprite.hpp"

#include "engine/picture/coverage.hpp"

namespace igroteka::jigsaw {
namespace {

/// The sizes of a piece's bevel and shadow, in pixels.
struct Relief {
    float side;
    int blur;
    int passes;
    int drop;

    explicit Relief(Point axis)
        : side(length_of(axis) * piece_side), blur(1 + static_cast<int>(side / 110)), passes(side > 44 ? 2 : 1),
          drop(1 + static_cast<int>(side / 70)) {}

    int spread() const { return blur * passes; }
};

/// With a border of zeros, so that neighbours can be read without a check.
class Mask {
public:
    Mask(const Coverage& coverage, Cell size, int border)
        : size_(size), pitch_(size.x + 2 * border), first_(border * pitch_ + border),
          values_(static_cast<std::size_t>(pitch_) * (size.y + 2 * border)) {
        for (int y = 0; y < size.y; ++y)
            std::copy_n(coverage.row(y), size.x, &values_[first_ + y * pitch_]);
    }

    const float* row(int y) const { return &values_[first_ + y * pitch_]; }

    void blur(int radius) {
        const float share = 1 / static_cast<float>(2 * radius + 1);
        const int length = (size_.y - 1) * pitch_ + size_.x;
        for (const int step : {1, pitch_}) {
            std::vector<float> sums(values_.size());
            float* out = &sums[first_];
            for (int tap = -radius; tap <= radius; ++tap) {
                const float* in = &values_[first_ + tap * step];
                for (int index = 0; index < length; ++index)
                    out[index] += in[index] * share;
            }
            values_ = std::move(sums);
        }
    }

private:
    Cell size_;
    int pitch_;
    int first_;
    std::vector<float> values_;
};

std::uint32_t byte_of(float value) {
    // NOLINTNEXTLINE(bugprone-incorrect-roundings): it is never negative, and lround would not vectorise.
    return static_cast<std::uint32_t>(static_cast<int>(std::min(value, 255.F) + 0.5F));
}

constexpr float shadow_strength = 0.55F;

/// Lights the edges that face the top left, darkens the others, and lays the result over the shadow.
void shade_face(Image& image, const Coverage& coverage, const Mask& soft, const Relief& relief, float shadow,
                float depth) {
    const int reach = std::max(1, relief.spread() / 2);
    // On a tiny piece the bevel would be all there is to see.
    depth *= std::min(1.F, 0.25F + relief.side / 60);
    for (int y = 0; y < image.height; ++y) {
        std::uint32_t* pixels = image.row(y);
        const float* covered = coverage.row(y);
        const float* here = soft.row(y);
        const float* above = soft.row(y - reach) - reach;
        const float* below = soft.row(y + reach) + reach;
        const float* cast = soft.row(y - relief.drop) - relief.drop / 2;
        for (int x = 0, width = image.width; x < width; ++x) {
            const float slope = (below[x] - above[x]) * depth;
            const float rim = std::min(1.F, 2 * (1 - here[x]));
            const float light = std::max(0.F, slope) * (1 - rim * rim * 0.6F) * 0.62F;
            const float alpha = covered[x] + (1 - covered[x]) * cast[x] * shadow;
            const float own = covered[x] / std::max(alpha, 0.001F) * (1 - 0.46F * depth * rim * rim) *
                              (1 + 0.5F * std::min(0.F, slope));
            const auto channel = [&](unsigned shift) {
                return byte_of(mix(static_cast<float>(static_cast<int>(pixels[x] >> shift & 255U)), 255.F, light) * own)
                       << shift;
            };
            pixels[x] = byte_of(alpha * 255) << 24U | channel(16) | channel(8) | channel(0);
        }
    }
}

Image silhouette(const Mask& soft, Cell size, Cell offset, std::uint32_t colour, float strength) {
    Image image(size.x, size.y);
    for (int y = 0; y < size.y; ++y)
        std::transform(soft.row(y - offset.y) - offset.x, soft.row(y - offset.y) - offset.x + size.x, image.row(y),
                       [=](float value) { return byte_of(value * strength * 255) << 24U | colour; });
    return image;
}

/// White where the mask is about a half.
Image contour(const Mask& soft, Cell size) {
    Image image(size.x, size.y);
    for (int y = 0; y < size.y; ++y)
        std::transform(soft.row(y), soft.row(y) + size.x, image.row(y), [](float value) {
            return byte_of(std::max(0.F, 5 * value * (1 - value) - 0.25F) * 255) << 24U | 0xffffffU;
        });
    return image;
}

int halo_width(const Relief& relief) {
    return 2 + static_cast<int>(relief.side / 60);
}

} // namespace

Sprite::Box Sprite::box(const Cut& cut) const {
    if (part == Part::patch) {
        const Point home = as_point(cut.setup().home_of(piece));
        const Point half = as_point(cut.setup().cell) * 0.5F;
        const Cell corner = nearest_cell((home - half) * axis.x);
        return {corner, nearest_cell((home + half) * axis.x) - corner};
    }
    const Rect own = cut.bounds(piece);
    const Rect turned =
        bounds_of(std::array{along({own.x, own.y}, axis), along({own.right(), own.y}, axis),
                             along({own.x, own.bottom()}, axis), along({own.right(), own.bottom()}, axis)});
    const Relief relief(axis);
    const bool is_flat = part == Part::halo || part == Part::outline;
    const int before = is_flat ? halo_width(relief) + 1 : relief.spread();
    const int after = is_flat ? before : before + relief.drop;
    const Cell corner{static_cast<int>(std::floor(turned.x)) - before, static_cast<int>(std::floor(turned.y)) - before};
    return {corner, Cell{static_cast<int>(std::ceil(turned.right())) + after,
                         static_cast<int>(std::ceil(turned.bottom())) + after} -
                        corner};
}

Image Sprite::paint(const Cut& cut, const Mipmap& picture, const Rect& shown_part) const {
    const Box place = box(cut);
    const Cell corner = place.corner;
    const Cell size = place.size;
    const float pixel = 1 / length_of(axis);
    const Point back = Point{axis.x, -axis.y} * (pixel * pixel);
    const auto in_picture = [&](Point pixels) {
        const Point units = along(pixels, back);
        return Point{units.x / cut.picture().w * shown_part.w, units.y / cut.picture().h * shown_part.h};
    };
    const auto sample = [&] {
        return picture.sample(in_picture(as_point(corner)) + shown_part.centre(), in_picture({1, 0}),
                              in_picture({0, 1}), size);
    };
    if (part == Part::patch)
        return sample();

    const Relief relief(axis);
    const int steps = std::clamp(static_cast<int>(relief.side / 22) + 1, 1, 10);
    // Two half-covered pixels, one over the other, would let the table show through a seam; so joined sides overlap.
    constexpr float overlap_pixels = 0.72F;
    Coverage coverage;
    coverage.draw(placed(cut.outline(piece, steps, joined, overlap_pixels * pixel), as_point(Cell{} - corner), axis),
                  size.x, size.y);
    Mask soft(coverage, size, std::max(halo_width(relief), relief.spread() + relief.drop) + 1);
    if (part == Part::halo) {
        soft.blur(halo_width(relief));
        return silhouette(soft, size, {}, 0xffffff, 7);
    }
    if (part == Part::outline) {
        soft.blur(halo_width(relief) / 2);
        return contour(soft, size);
    }
    for (int pass = 0; pass < relief.passes; ++pass)
        soft.blur(relief.blur);
    if (part == Part::shadow)
        return silhouette(soft, size, {relief.drop / 2, relief.drop}, 0, shadow_strength);

    Image image = sample();
    shade_face(image, coverage, soft, relief, part == Part::whole ? shadow_strength : 0,
               part == Part::whole ? 1 : 0.9F);
    return image;
}

} // namespace igroteka::jigsaw
