#include "game/pictures/cut_preview.hpp"

namespace igroteka {
namespace {

/// How much of each pixel lies under lines that are a pixel wide.
std::vector<float> ink_of_lines(const std::vector<Shape>& lines, Cell size) {
    std::vector<float> ink(static_cast<std::size_t>(size.x + 1) * (size.y + 1));
    const auto add = [&](Point place, float amount) {
        place = {std::clamp(place.x - 0.5F, 0.F, static_cast<float>(size.x - 1)),
                 std::clamp(place.y - 0.5F, 0.F, static_cast<float>(size.y - 1))};
        const Cell first{static_cast<int>(place.x), static_cast<int>(place.y)};
        const Point beyond = place - as_point(first);
        float* pixel = &ink[static_cast<std::size_t>(first.y) * (size.x + 1) + first.x];
        pixel[0] += amount * (1 - beyond.x) * (1 - beyond.y);
        pixel[1] += amount * beyond.x * (1 - beyond.y);
        pixel[size.x + 1] += amount * (1 - beyond.x) * beyond.y;
        pixel[size.x + 2] += amount * beyond.x * beyond.y;
    };
    const auto in_pixels = [extent = as_point(size)](Point place) {
        return Point{place.x * extent.x, place.y * extent.y};
    };
    for (const Shape& line : lines) {
        for (std::size_t index = 1; index < line.size(); ++index) {
            const Point from = in_pixels(line[index - 1]);
            const Point to = in_pixels(line[index]);
            const float steps = std::floor(2 * length_of(to - from)) + 1;
            for (int step = 0; static_cast<float>(step) < steps; ++step)
                add(mix(from, to, (static_cast<float>(step) + 0.5F) / steps), length_of(to - from) / steps);
        }
    }
    return ink;
}

/// Each is a dark groove with a light edge, so that it shows on any colour.
Image grooves(const std::vector<Shape>& lines, Cell size, float opacity) {
    const std::vector<float> ink = ink_of_lines(lines, size);
    const auto ink_at = [&](int x, int y) {
        return std::min(1.F, ink[static_cast<std::size_t>(y) * (size.x + 1) + x]);
    };
    Image image(size.x, size.y);
    for (int y = 1; y < size.y; ++y) {
        for (int x = 1; x < size.x; ++x) {
            const float dark = ink_at(x, y);
            const float light = 0.7F * ink_at(x - 1, y - 1) * (1 - dark);
            if (dark + light > 0)
                image.row(y)[x] = static_cast<std::uint32_t>(255 * opacity * (dark + light)) << 24U |
                                  static_cast<std::uint32_t>(255 * light / (dark + light)) * 0x010101U;
        }
    }
    return image;
}

} // namespace

void CutPreview::frame(Ui& ui, const Rect& box, const PictureGame& game, Choice choice) {
    const SDL_Rect edges = ui.canvas().edges_of(box);
    const Cell size{edges.w, edges.h};
    // Moving the frame changes no line.
    choice.options.erase("crop");
    std::uint64_t wanted = key_of("cut preview", game.kind().name, choice.mode, choice.seed, size);
    for (const auto& [name, value] : choice.options)
        wanted = key_of(wanted, name, value);
    if (!job_.busy() && size.x > 0 && size.y > 0 && std::exchange(asked_for_, wanted) != wanted) {
        // Small pieces would hide the picture.
        const float piece_width = box.w / static_cast<float>(game.cut_grid(choice).x);
        job_.start([&game, choice, size, opacity = std::clamp(piece_width / 26, 0.35F, 0.85F)](
                       const Cancel& /*cancel*/) { return grooves(game.cut_lines(choice), size, opacity); });
    }
    if (ui.has_ended(job_)) {
        lines_ = job_.take();
        lines_key_ = asked_for_;
        if (lines_key_ != wanted)
            ui.animate();
    }
    if (lines_.empty())
        return;
    const Rect clip = ui.canvas().clip();
    ui.canvas().set_clip(box.clipped_to(clip));
    ui.canvas().image(lines_key_, {edges.x, edges.y}, [this] { return lines_; });
    ui.canvas().set_clip(clip);
}

} // namespace igroteka
