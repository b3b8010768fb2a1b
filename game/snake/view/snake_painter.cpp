#include "game/snake/view/snake_painter.hpp"

#include <cmath>
#include <utility>

namespace igroteka::snake {
namespace {

/// The snake's middle line from head to tail, in cells. It runs on past the field's edges instead of wrapping.
class Spine {
public:
    using Line = std::pair<Point, Point>;

    Spine(const Setup& setup, const Snake& snake, const SnakePose& pose) : end_(middle_of(snake.body.front())) {
        for (std::size_t index = 1; index < snake.body.size(); ++index)
            extend(setup, snake.body[index - 1], snake.body[index]);
        const float cells_long = length();
        if (snake.tail_before)
            extend(setup, snake.body.back(), *snake.tail_before);
        head_ = snake.tail_before ? 1 - pose.glided : 0;
        tail_ = mix(std::min(cells_long + head_, length()), head_, pose.burrowed);
    }

    /// Distances along it.
    float head() const { return head_; }
    float tail() const { return tail_; }

    Point at(float distance) const {
        const auto index = static_cast<std::size_t>(std::max(0.F, 2 * distance));
        return index < halves_.size() ? along(index, distance) : end_;
    }

    /// The straight stretches of the part between two distances.
    std::vector<Line> lines(float from, float to) const {
        std::vector<Line> found{{at(from), at(from)}};
        const auto first = static_cast<std::size_t>(2 * from);
        for (std::size_t index = first; index < halves_.size() && static_cast<float>(index) < 2 * to; ++index) {
            const auto& [start, stop] = halves_[index];
            const Line& before = halves_[index == first ? index : index - 1];
            if (index != first && (start != before.second || (start - before.first).x * (stop - start).y !=
                                                                 (start - before.first).y * (stop - start).x))
                found.emplace_back(start, start);
            found.back().second = along(index, std::min(to, static_cast<float>(index + 1) / 2));
        }
        return found;
    }

private:
    float length() const { return static_cast<float>(halves_.size()) / 2; }
    Point along(std::size_t half, float distance) const {
        return mix(halves_[half].first, halves_[half].second, 2 * distance - static_cast<float>(half));
    }

    void extend(const Setup& setup, Cell from, Cell to) {
        const std::optional<Direction> way = setup.way_between(from, to);
        if (!way)
            return;
        const Cell entry = from + offset(*way);
        const std::optional<Cell> exit = setup.other_end(entry);
        const Point half = as_point(offset(*way)) * (exit ? 1.F : 0.5F);
        const Point middle = end_ + half + as_point(exit.value_or(entry) - entry);
        halves_.emplace_back(end_, end_ + half);
        halves_.emplace_back(middle, middle + half);
        end_ = middle + half;
    }

    /// Two for each step from cell to cell. Through a portal, one leads into it and the other out of its twin.
    std::vector<Line> halves_;
    Point end_;
    float head_ = 0;
    float tail_ = 0;
};

/// Draws rounded strokes in cell units, with a copy for each edge of the field that they cross.
class Brush {
public:
    Brush(Canvas& canvas, const FieldLayout& layout, const Setup& setup)
        : canvas_(canvas), layout_(layout), size_(static_cast<float>(setup.size)), wraps_(!setup.walls) {}

    /// Across or down.
    void stroke(Point from, Point to, float width, Colour colour) const {
        // Whole pixels, so that it does not swell and shrink as it moves.
        const float thickness = std::max(1.F, std::round(layout_.pitch() * width * canvas_.scale())) / canvas_.scale();
        const Point middle = mix(from, to, 0.5F);
        const Point reach{std::abs(to.x - from.x), std::abs(to.y - from.y)};
        const Point home = wraps_ ? Point{std::floor(middle.x / size_), std::floor(middle.y / size_)} * size_ : Point{};
        const int copies = wraps_ ? 1 : 0;
        for (int down = -copies; down <= copies; ++down) {
            for (int across = -copies; across <= copies; ++across) {
                const Rect box =
                    Rect::around(layout_.at(middle - home + as_point({across, down}) * size_),
                                 reach.x * layout_.pitch() + thickness, reach.y * layout_.pitch() + thickness);
                if (const Rect seen = box.clipped_to(layout_.field()); seen.w > 0 && seen.h > 0)
                    canvas_.fill(box, colour, thickness / 2);
            }
        }
    }

    void dot(Point place, float width, Colour colour) const { stroke(place, place, width, colour); }

private:
    Canvas& canvas_;
    const FieldLayout& layout_;
    float size_;
    bool wraps_;
};

struct Coat {
    float width;
    Point shift;
    Colour colour;
};

void draw_coat(const Brush& brush, const Spine& spine, const Coat& coat) {
    const float taper = std::min(2.F, (spine.tail() - spine.head()) * 0.6F);
    for (const auto& [from, to] : spine.lines(spine.head(), spine.tail() - taper))
        brush.stroke(from + coat.shift, to + coat.shift, coat.width, coat.colour);
    constexpr int tail_dots = 24;
    for (int dot = 1; dot <= tail_dots; ++dot) {
        const float part = static_cast<float>(dot) / tail_dots;
        brush.dot(spine.at(spine.tail() - taper * (1 - part)) + coat.shift, coat.width * (1 - 0.55F * part * part),
                  coat.colour);
    }
}

Point unit(Point vector, Point fallback) {
    const float length = std::hypot(vector.x, vector.y);
    return length < 0.01F ? fallback : vector * (1 / length);
}

void draw_head(const Brush& brush, const Spine& spine, const Snake& snake, const SnakePose& pose) {
    const Point head = spine.at(spine.head());
    const Point heading = as_point(offset(snake.heading));
    // It swings round a corner, as the neck follows.
    const Point from_neck = head - spine.at(std::min(spine.tail(), spine.head() + 0.5F));
    const bool in_portal = std::hypot(from_neck.x, from_neck.y) > 1.5F;
    const Point ahead = snake.tail_before && !in_portal ? unit(from_neck, heading) : heading;
    const Point aside{-ahead.y, ahead.x};
    const Point to_food = pose.food ? middle_of(*pose.food) - head : ahead;
    const Point gaze =
        snake.turns.empty() ? unit(unit(to_food, ahead) + ahead * 1.1F, ahead) : as_point(offset(snake.turns[0]));

    if (!snake.crashed && std::hypot(to_food.x, to_food.y) < 3.5F)
        for (const float out : {0.55F, 0.62F, 0.69F, 0.76F})
            brush.dot(head + ahead * out, 0.16F, rgb(0xff9db0));
    brush.dot(head, 1.14F, mix(pose.colour, black, 0.3F));
    brush.dot(head + ahead * 0.04F, 1.F, pose.colour);
    for (const float side : {-1.F, 1.F}) {
        const Point eye = head + ahead * 0.1F + aside * (0.27F * side);
        brush.dot(eye, 0.46F, white);
        // Dazed, it squints.
        brush.dot(eye + (snake.crashed ? aside * (-0.09F * side) : gaze * 0.09F), snake.crashed ? 0.16F : 0.25F,
                  dark_ink);
    }
}

} // namespace

void draw_snake(Canvas& canvas, const FieldLayout& layout, const Setup& setup, const Snake& snake,
                const SnakePose& pose) {
    const Rect clip = canvas.clip();
    canvas.set_clip(layout.field().clipped_to(clip));
    const Brush brush(canvas, layout, setup);
    const Spine spine(setup, snake, pose);
    draw_coat(brush, spine, {0.86F, {}, mix(pose.colour, black, 0.3F)});
    draw_coat(brush, spine, {0.68F, {}, pose.colour});
    if (layout.pitch() * canvas.scale() >= 9)
        draw_coat(brush, spine, {0.24F, {-0.08F, -0.08F}, mix(pose.colour, white, 0.22F)});
    if (pose.burrowed <= 0)
        draw_head(brush, spine, snake, pose);
    canvas.set_clip(clip);
}

} // namespace igroteka::snake
