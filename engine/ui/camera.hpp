#pragma once

#include "engine/ui/ui.hpp"

#include <optional>

namespace igroteka {

/// Which part of a table, or of a level, a box of the window shows.
class Camera {
public:
    /// What is fitted keeps `margin` from the window's sides.
    Camera(Rect table, float closest_zoom, float margin)
        : table_(table), closest_zoom_(closest_zoom), margin_(margin) {}

    /// What was last fitted stays fitted as the window changes, until the player moves the view.
    void set_window(const Rect& window);
    const Rect& window() const { return window_; }
    /// Layout units to the table's unit.
    float zoom() const { return zoom_; }

    Point to_table(Point place) const { return centre_ + (place - window_.centre()) * (1 / zoom_); }
    Point to_window(Point place) const { return window_.centre() + (place - centre_) * zoom_; }
    Rect to_window(const Rect& box) const {
        return Rect::around(to_window(box.centre()), box.w * zoom_, box.h * zoom_);
    }
    /// Panning moves everything by the same whole number of pixels.
    Cell pixel_of(Point place, float scale) const {
        return nearest_cell(to_window(Point{}) * scale) + nearest_cell(place * (zoom_ * scale));
    }

    float zoom_to_fit(const Rect& box) const;
    void pan(Point by);
    void zoom_about(Point place, float factor);
    /// True if the pass's input is a pinch.
    bool follow_pinch(const Ui& ui);
    void fit(const Rect& box);
    Point centre() const { return centre_; }
    bool is_fitted() const { return fitted_.has_value(); }
    void look_at(Point centre, float zoom);
    /// Pans no more than it must, and zooms out only if the box is too large.
    void reveal(const Rect& box);

private:
    void keep_on_table();

    Rect table_;
    float closest_zoom_;
    float margin_;
    Rect window_;
    Point centre_;
    float zoom_ = 0.1F;
    std::optional<Rect> fitted_;
};

} // namespace igroteka
