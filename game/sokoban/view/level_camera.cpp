#include "game/sokoban/view/level_camera.hpp"

namespace igroteka::sokoban {

LevelLayout LevelCamera::frame(Ui& ui, const Rect& box, Point keeper) {
    constexpr float most_cells_in_sight = 5;
    camera_.set_window(box);
    camera_.follow_pinch(ui);
    if (std::exchange(keeper_, keeper) != keeper && zoomed()) {
        const float side = std::min(most_cells_in_sight, 0.9F * std::min(box.w, box.h) / camera_.zoom());
        camera_.reveal(Rect::around(keeper + Point{0.5F, 0.5F}, side, side));
    }
    fill_window();
    return {ui.canvas(), zoomed() ? camera_.to_window(level()) : box, size_};
}

void LevelCamera::zoom(float factor) {
    camera_.zoom_about(camera_.to_window(keeper_ + Point{0.5F, 0.5F}), factor);
}

/// No side of the window stays empty while there is more of the level to see.
void LevelCamera::fill_window() {
    if (!zoomed())
        return camera_.fit(level());
    const Rect shown = camera_.to_window(level());
    const Rect& window = camera_.window();
    const Point slack{std::max(0.F, shown.w - window.w) / 2, std::max(0.F, shown.h - window.h) / 2};
    const Point off = shown.centre() - window.centre();
    camera_.pan(Point{std::clamp(off.x, -slack.x, slack.x), std::clamp(off.y, -slack.y, slack.y)} - off);
}

} // namespace igroteka::sokoban
