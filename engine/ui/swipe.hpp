#pragma once

#include "engine/ui/ui.hpp"

namespace igroteka {

/// Where a board that is steered hears the pointer. On a phone that is everywhere but on a control, so that the thumb
/// need not cover the game.
inline Touch touch_to_steer(Ui& ui, const Rect& board) {
    ui.mark(key_of("board"), board);
    return ui.touch(key_of("steering"), ui.is_phone() ? ui.canvas().bounds() : board, Focusable::no);
}

/// Reads a drag as directions. The finger need not lift between them.
class Swipe {
public:
    /// Gives a direction as soon as it is clear, and the same one again after each `stride`.
    std::optional<Direction> follow(const Ui& ui, const Touch& touch,
                                    float stride = std::numeric_limits<float>::max()) {
        constexpr float least = 24;
        const std::optional<Point>& pointer = ui.pointer();
        if (!touch.held || !pointer)
            return std::nullopt;
        if (touch.pressed) {
            from_ = *pointer;
            last_.reset();
        }
        const Point moved = *pointer - from_;
        const float length = std::max(std::abs(moved.x), std::abs(moved.y));
        if (length < least)
            return std::nullopt;
        const Direction across = moved.x > 0 ? Direction::right : Direction::left;
        const Direction down = moved.y > 0 ? Direction::down : Direction::up;
        const Direction direction = std::abs(moved.x) > std::abs(moved.y) ? across : down;
        from_ = *pointer;
        gone_ = std::exchange(last_, direction) == direction ? gone_ + length : stride;
        if (gone_ < stride)
            return std::nullopt;
        gone_ = std::fmod(gone_, stride);
        return direction;
    }

    /// Whether the press has become a swipe, and so is no tap.
    bool begun() const { return last_.has_value(); }

private:
    Point from_;
    /// Since the last direction was given.
    float gone_ = 0;
    std::optional<Direction> last_;
};

} // namespace igroteka
