#include "game/blocks/view/gestures.hpp"

#include "engine/ui/swipe.hpp"

#include <algorithm>

namespace igroteka::blocks {
namespace {

constexpr double flick_seconds = 0.25;

bool means_hold(const WellLayout& layout, Point tap) {
    return layout.hold().contains(tap) || (layout.columns() == Columns::two && layout.notes().contains(tap));
}

} // namespace

void Gestures::frame(Ui& ui, const WellLayout& layout, const Rect& room) {
    const Touch touch = touch_to_steer(ui, room);
    if (!ui.pointer())
        return;
    const Point pointer = *ui.pointer();
    const float pitch = std::max(layout.pitch(), 16.F);
    if (touch.hovered && ui.input().kind == Input::Kind::other_down)
        commands_.emplace_back(Move::rotate_back);
    if (touch.pressed) {
        pressed_at_ = anchor_ = pointer;
        stroke_began_ = ui.now();
        stroke_from_ = pointer.y;
        dragged_ = false;
        turn_ = match_.turns();
    }
    if (!touch.held || turn_ != match_.turns())
        return;
    follow(pointer, pitch, ui.now());
    if (ui.input().kind != Input::Kind::pointer_up)
        return;
    if (dragged_)
        release(pointer, pitch, ui.now());
    else
        commands_.emplace_back(means_hold(layout, pointer) ? Move::hold : Move::rotate);
}

void Gestures::follow(Point pointer, float pitch, double now) {
    dragged_ |= std::hypot(pointer.x - pressed_at_.x, pointer.y - pressed_at_.y) > pitch * 0.6F;
    if (now > stroke_began_ + flick_seconds) {
        stroke_began_ = now;
        stroke_from_ = anchor_.y;
    }
    // A hand that flicks down also drifts sideways.
    if (std::abs(pointer.y - anchor_.y) > 2 * std::abs(pointer.x - anchor_.x) &&
        std::abs(pointer.y - anchor_.y) >= pitch)
        anchor_.x = pointer.x;
    while (std::abs(pointer.x - anchor_.x) >= pitch) {
        const bool right = pointer.x > anchor_.x;
        anchor_.x += right ? pitch : -pitch;
        commands_.emplace_back(right ? Move::right : Move::left);
    }
    for (; pointer.y - anchor_.y >= pitch && !locks_piece(); anchor_.y += pitch)
        commands_.emplace_back(Move::down);
}

/// Whether the moves queued so far will fix the piece, after which more would go to the next one.
bool Gestures::locks_piece() const {
    State ahead = match_.state();
    Events unheard;
    return std::any_of(commands_.begin(), commands_.end(), [&](const Command& move) {
        return Rules::apply(match_.setup(), ahead, move, unheard) == Effect::ended_turn;
    });
}

void Gestures::release(Point pointer, float pitch, double now) {
    const float speed = (pointer.y - stroke_from_) / pitch / static_cast<float>(std::max(0.1, now - stroke_began_));
    if (locks_piece() || !match_.setup().is_modern())
        return;
    if (speed > 14 && pointer.y - pressed_at_.y > 2 * pitch)
        commands_.emplace_back(Move::drop);
    else if (pressed_at_.y - pointer.y > 2 * pitch + std::abs(pointer.x - pressed_at_.x))
        commands_.emplace_back(Move::hold);
}

} // namespace igroteka::blocks
