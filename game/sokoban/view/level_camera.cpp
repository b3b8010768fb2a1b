#include "game/sokoban/view/level_camera.hpp"

namespace igroteka::sokoban {

LevelLayout LevelCamera::frame(Ui& ui, const Rect& box, Point keeper) {
    constexpr float most_cells_in_sight = 5;
    camera_.set_window(box);
    camera_.follow_pinch(ui);
    follow_mouse(ui, box);
    if (std::exchange(keeper_, keeper) != keeper && zoomed()) {
        const float side = std::min(most_cells_in_sight, 0.9F * std::min(box.w, box.h) / camera_.zoom());
        camera_.reveal(Rect::around(keeper + Point{0.5F, 0.5F}, side, side));
    }
    fill_window();
    return {ui.canvas(), zoomed() ? camera_.to_window(level()) : box, size_};
}

void LevelCamera::follow_mouse(Ui& ui, const Rect& box) {
    constexpr float zoom_of_notch = 1.25F;
    const Input& input = ui.input();
    const std::optional<Point>& pointer = ui.pointer();
    if (!pointer || input.kind == Input::Kind::other_up || input.kind == Input::Kind::focus_lost)
        dragged_from_.reset();
    else if (dragged_from_)
        camera_.pan(*pointer - *std::exchange(dragged_from_, pointer));
    else if (input.kind == Input::Kind::other_down && box.contains(*pointer))
        dragged_from_ = pointer;
    if (input.kind == Input::Kind::wheel && input.modifiers == Modifiers::command) {
        camera_.zoom_about(pointer.value_or(box.centre()), std::pow(zoom_of_notch, std::clamp(input.wheel, -5.F, 5.F)));
        ui.take_input();
    }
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
