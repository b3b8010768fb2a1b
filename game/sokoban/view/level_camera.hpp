#pragma once

#include "engine/ui/camera.hpp"
#include "game/sokoban/view/look.hpp"

namespace igroteka::sokoban {

/// Shows a whole level or, once the player has zoomed in, the part round the keeper.
class LevelCamera {
public:
    explicit LevelCamera(Cell size) : size_(size) { camera_.fit(level()); }

    /// Follows a pinch, Ctrl with the wheel, a drag with the right or middle button, and the `keeper` whenever he has
    /// moved.
    LevelLayout frame(Ui& ui, const Rect& box, Point keeper);
    void pan(Point by) { camera_.pan(by); }
    /// About the keeper.
    void zoom(float factor);
    bool zoomed() const { return camera_.zoom() > 1.02F * camera_.zoom_to_fit(level()); }
    bool can_zoom_in() const { return camera_.zoom() < largest_cell; }
    /// Whether the level is so large that zooming is of use.
    bool is_needed() const { return zoomed() || camera_.zoom() < largest_cell / 2; }

private:
    Rect level() const { return {0, 0, static_cast<float>(size_.x), static_cast<float>(size_.y)}; }
    void follow_mouse(Ui& ui, const Rect& box);
    void fill_window();

    Cell size_;
    Camera camera_{level(), largest_cell, 0};
    Point keeper_;
    std::optional<Point> dragged_from_;
};

} // namespace igroteka::sokoban
