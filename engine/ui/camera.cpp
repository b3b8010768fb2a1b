#include "engine/ui/camera.hpp"

namespace igroteka {
namespace {

constexpr float farthest_zoom = 0.0005F;

Point nearest_in(const Rect& box, Point place) {
    return {std::clamp(place.x, box.x, box.right()), std::clamp(place.y, box.y, box.bottom())};
}

} // namespace

void Camera::set_window(const Rect& window) {
    window_ = window;
    if (fitted_)
        fit(*fitted_);
}

float Camera::zoom_to_fit(const Rect& box) const {
    const Rect room = window_.inset(margin_);
    return std::clamp(std::min(room.w / box.w, room.h / box.h), farthest_zoom, closest_zoom_);
}

void Camera::pan(Point by) {
    centre_ = centre_ - by * (1 / zoom_);
    keep_on_table();
}

void Camera::zoom_about(Point place, float factor) {
    const Point fixed = to_table(place);
    zoom_ = std::clamp(zoom_ * factor, std::min(zoom_, zoom_to_fit(table_)), closest_zoom_);
    pan(place - to_window(fixed));
}

bool Camera::follow_pinch(const Ui& ui) {
    const Input& input = ui.input();
    if (input.kind != Input::Kind::pinch)
        return false;
    pan(input.travel * (1 / ui.canvas().scale()));
    zoom_about(input.position * (1 / ui.canvas().scale()), input.spread);
    return true;
}

void Camera::fit(const Rect& box) {
    fitted_ = box;
    centre_ = box.centre();
    zoom_ = zoom_to_fit(box);
}

void Camera::look_at(Point centre, float zoom) {
    centre_ = centre;
    zoom_ = std::clamp(zoom, std::min(closest_zoom_, zoom_to_fit(table_)), closest_zoom_);
    keep_on_table();
}

void Camera::reveal(const Rect& box) {
    if (zoom_ > zoom_to_fit(box)) {
        zoom_ = zoom_to_fit(box);
        // The room that is left over shows the table, and not what lies beyond its edge.
        const Rect room = window_.inset(margin_);
        const Rect centres = Rect::around(table_.centre(), std::max(0.F, table_.w - room.w / zoom_),
                                          std::max(0.F, table_.h - room.h / zoom_));
        centre_ = nearest_in(centres, box.centre());
        fitted_.reset();
        return;
    }
    const Rect shown = to_window(box);
    const Point by{std::max(0.F, window_.x - shown.x) - std::max(0.F, shown.right() - window_.right()),
                   std::max(0.F, window_.y - shown.y) - std::max(0.F, shown.bottom() - window_.bottom())};
    if (by != Point{})
        pan(by);
}

void Camera::keep_on_table() {
    fitted_.reset();
    centre_ = nearest_in(table_, centre_);
}

} // namespace igroteka
