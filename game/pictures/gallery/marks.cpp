#include "game/pictures/gallery/marks.hpp"

#include "engine/core/random.hpp"
#include "engine/core/workers.hpp"

#include <array>
#include <utility>

namespace igroteka::painting {
namespace {

constexpr int texture_side = 512;
constexpr int plain_tone = 128;
constexpr float texels_to_the_unit = 2.4F;

/// Overlapping strokes that run across it, each lighter or darker than the paint and streaked by its bristles. It
/// repeats each way.
std::vector<std::uint8_t> make_brush_texture() {
    std::vector<std::uint8_t> texture(std::size_t{texture_side} * texture_side, plain_tone);
    Random dice(7);
    const auto within = [&dice](int reach) { return dice.below(2 * reach + 1) - reach; };
    for (int stroke = 0; stroke < 800; ++stroke) {
        const int left = dice.below(texture_side);
        const int top = texture_side + dice.below(texture_side);
        const int half_width = 7 + within(3);
        const int tilt = within(20);
        const int tone = within(76);
        for (int bristle = -half_width, streak = 0; bristle <= half_width; ++bristle) {
            streak = (streak + within(50)) / 2 + (bristle == half_width ? -20 : 0);
            const int short_by = 30 * bristle * bristle / (half_width * half_width);
            const int end = 100 - short_by + within(12);
            for (int x = short_by / 2; x < end; ++x)
                texture[(top + bristle + x * tilt / 100) % texture_side * texture_side + (left + x) % texture_side] =
                    static_cast<std::uint8_t>(std::clamp(plain_tone + tone + streak * (30 + x) / 70, 1, 255));
        }
    }
    return texture;
}

const std::uint8_t* brush_texture() {
    static const std::vector<std::uint8_t> texture = make_brush_texture();
    return texture.data();
}

/// Some rows of the picture. Unlike Coverage it visits only the pixels between a row's first and last edge, and keeps
/// whole numbers, so that a stretch with no edge in it is painted as one run.
class Band {
public:
    static constexpr int most_rows = 48;

    Band(Image& image, int top)
        : image_(image), top_(top), bottom_(std::min(image.height, top + most_rows)), pitch_(image.width + 3),
          cells_(static_cast<std::size_t>(pitch_) * most_rows) {
        first_.fill(pitch_);
    }

    void draw(const Mark& mark, const Point* corners) {
        const int top = std::max(top_, mark.top);
        const int bottom = std::min(bottom_, mark.bottom);
        if (top >= bottom)
            return;
        for (int index = 0, before = mark.corners - 1; index < mark.corners; before = index++)
            add_edge(corners[before], corners[index]);
        for (int y = top; y < bottom; ++y)
            mark.kind == Mark::Kind::glow ? light_row(mark, y) : paint_row(mark, y);
    }

private:
    void add_edge(Point from, Point to) {
        const int sign = from.y < to.y ? 1 : -1;
        if (sign < 0)
            std::swap(from, to);
        // In 256ths of a row.
        const auto start = static_cast<int>(from.y * 256);
        const auto stop = static_cast<int>(to.y * 256);
        const int end = std::min(stop, bottom_ * 256);
        int y = std::max(start, top_ * 256);
        if (y >= end)
            return;
        const float slope = (to.x - from.x) / static_cast<float>(stop - start);
        for (float x = from.x + slope * static_cast<float>(y - start); y < end;) {
            const int next_y = std::min(end, (y | 255) + 1);
            const float next_x = x + slope * static_cast<float>(next_y - y);
            add_in_row((y >> 8) - top_, std::min(x, next_x), std::max(x, next_x), 256 * sign * (next_y - y));
            x = next_x;
            y = next_y;
        }
    }

    void add_in_row(int row, float left, float right, int rise) {
        const auto width = static_cast<float>(image_.width);
        left = std::min(std::max(left, 0.F), width);
        right = std::min(std::max(right, 0.F), width);
        int* cells = &cells_[static_cast<std::size_t>(row) * pitch_];
        const auto add = [cells](int column, int amount, float middle) {
            const auto beyond = static_cast<int>(static_cast<float>(amount) * (middle - static_cast<float>(column)));
            cells[column] += amount - beyond;
            cells[column + 1] += beyond;
        };
        auto column = static_cast<int>(left);
        const auto last = static_cast<int>(right);
        first_[row] = std::min(first_[row], column);
        last_[row] = std::max(last_[row], last + 1);
        for (const float per_pixel = column < last ? static_cast<float>(rise) / (right - left) : 0; column < last;
             ++column) {
            const auto next = static_cast<float>(column + 1);
            const auto amount = static_cast<int>(per_pixel * (next - left));
            add(column, amount, (left + next) / 2);
            rise -= amount;
            left = next;
        }
        add(last, rise, (left + right) / 2);
    }

    /// The mark is a copy, so that writing a pixel cannot change it and it may stay in registers.
    void paint_row(const Mark mark, int y) {
        const int row = y - top_;
        int* cells = &cells_[static_cast<std::size_t>(row) * pitch_];
        std::uint32_t* pixels = image_.row(y);
        const std::uint8_t* texture = texture_;
        const int width = image_.width;
        const int last = std::exchange(last_[row], 0);
        const float down = static_cast<float>(y) + 0.5F - mark.start.y;
        const auto fixed = [](float value) { return static_cast<std::uint32_t>(static_cast<int>(value * 4096)); };
        const std::uint32_t u_step = fixed(mark.lie.x);
        const std::uint32_t v_step = fixed(-mark.lie.y);
        // Each mark has its own part of the texture.
        const std::uint32_t u = static_cast<std::uint32_t>(mark.first_corner) * 0x9e3779b1U - y * v_step;
        const std::uint32_t v = static_cast<std::uint32_t>(mark.first_corner) * 0x85ebca77U + y * u_step;
        const auto colour_at = [&](int x) {
            std::uint32_t colour = mark.from;
            if (mark.kind != Mark::Kind::flat) {
                const float across = static_cast<float>(x) + 0.5F - mark.start.x;
                const float part = mark.kind == Mark::Kind::linear ? across * mark.slope.x + down * mark.slope.y
                                                                   : length_of({across, down}) * mark.slope.x;
                colour = blended(colour, mark.to, static_cast<int>(std::min(std::max(part, 0.F), 256.F)));
            }
            if (mark.brush == 0)
                return colour;
            const int tone = texture[((v + x * v_step) >> 12U) % texture_side * texture_side +
                                     ((u + x * u_step) >> 12U) % texture_side] -
                             plain_tone;
            return blended(colour, tone > 0 ? mark.lit : mark.shaded, std::abs(tone) * mark.brush >> 7U);
        };
        for (int x = std::exchange(first_[row], pitch_), covered = 0; x <= last;) {
            covered += std::exchange(cells[x], 0);
            int end = x + 1;
            while (end <= last && cells[end] == 0)
                ++end;
            const std::uint32_t alpha = std::min(std::abs(covered), 65536) * mark.opacity >> 16U;
            for (const int stop = alpha == 0 ? 0 : std::min(end, width); x < stop; ++x)
                pixels[x] = alpha == 256 ? colour_at(x) : blended(pixels[x], colour_at(x), alpha);
            x = end;
        }
    }

    void light_row(const Mark& mark, int y) {
        const Point centre = mark.start;
        const float per_pixel = mark.slope.x;
        const float down = static_cast<float>(y) + 0.5F - centre.y;
        const float reach = std::sqrt(std::max(0.F, 1 / (per_pixel * per_pixel) - down * down));
        const int end = std::min(image_.width, static_cast<int>(centre.x + reach) + 1);
        const Hue light = mark.from;
        std::uint32_t* pixels = image_.row(y);
        for (int x = std::max(0, static_cast<int>(centre.x - reach)); x < end; ++x) {
            const float nearness =
                std::max(0.F, 1 - length_of({static_cast<float>(x) + 0.5F - centre.x, down}) * per_pixel);
            pixels[x] = packed(Hue(pixels[x]) + light * (nearness * nearness));
        }
    }

    Image& image_;
    const std::uint8_t* texture_ = brush_texture();
    int top_;
    int bottom_;
    int pitch_;
    /// How much more of each pixel is covered than of the one to its left, in 65,536ths. All are 0 between marks.
    std::vector<int> cells_;
    std::array<int, most_rows> first_{};
    std::array<int, most_rows> last_{};
};

} // namespace

void Marks::add(const Shape& shape, const Paint& paint, float scale) {
    const Rect box = bounds_of(shape);
    Mark& mark = marks_.emplace_back();
    mark.first_corner = static_cast<int>(corners_.size());
    mark.corners = static_cast<int>(shape.size());
    for (const Point corner : shape)
        corners_.push_back(corner * scale);
    mark.top = static_cast<int>(box.y * scale) - 1;
    mark.bottom = static_cast<int>(box.bottom() * scale) + 2;
    mark.from = packed(paint.from);
    mark.to = packed(paint.to);
    mark.opacity = static_cast<std::uint32_t>(256 * paint.opacity);
    if (mark.from != mark.to) {
        const Point run = (paint.end - paint.start) * scale;
        const float per_pixel = 1 / std::max(length_of(run), 1e-3F);
        mark.kind = paint.radial ? Mark::Kind::radial : Mark::Kind::linear;
        mark.start = paint.start * scale;
        mark.slope = (paint.radial ? Point{1, 0} : run * per_pixel) * (256 * per_pixel);
    }
    // In a small picture the bristles would only sparkle.
    mark.brush = static_cast<std::uint32_t>(256 * paint.brush.strength * std::min(1.F, 2 * scale * paint.brush.size));
    if (mark.brush == 0)
        return;
    const Hue middle = mix(paint.from, paint.to, 0.5F);
    mark.lit = packed(middle * 1.6F + Hue{64, 56, 40});
    mark.shaded = packed({middle.r * 0.4F, middle.g * 0.36F, middle.b * 0.52F});
    const Point lie = paint.brush.lie == Point{} ? shape[shape.size() / 2] - shape[0] : paint.brush.lie;
    mark.lie = lie * (texels_to_the_unit / (std::max(length_of(lie), 1e-3F) * scale * paint.brush.size));
}

void Marks::add_glow(Point centre, float radius, Hue light) {
    marks_.push_back({.kind = Mark::Kind::glow,
                      .top = static_cast<int>(centre.y - radius),
                      .bottom = static_cast<int>(centre.y + radius) + 1,
                      .from = packed(light),
                      .start = centre,
                      .slope = {1 / radius, 0}});
}

void Marks::draw(Image& image, const Cancel& cancel) {
    in_parallel((image.height + Band::most_rows - 1) / Band::most_rows, core_count(), [&](int index) {
        cancel.throw_if_requested();
        Band band(image, index * Band::most_rows);
        for (const Mark& mark : marks_)
            band.draw(mark, corners_.data() + mark.first_corner);
    });
    marks_.clear();
    corners_.clear();
}

} // namespace igroteka::painting
