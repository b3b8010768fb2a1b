#include "game/sliding/view/lesson.hpp"

#include "engine/language/language.hpp"
#include "engine/ui/widgets.hpp"

namespace igroteka::sliding {
namespace {

std::string row_pair_text(MethodStep::Aim aim, const std::string& tile, const std::string& partner) {
    if (aim == MethodStep::Aim::park)
        return tr("The last two of a row only go in together. First park {} in the corner, where {} belongs.", tile,
                  partner);
    if (aim == MethodStep::Aim::free)
        return tr("{} is trapped behind {}, the wrong way round. Take it two rows down, then start the pair again.",
                  tile, partner);
    if (aim == MethodStep::Aim::join)
        return tr("Bring {} right under {}, which stays in the corner. Then one turn will take both home.", tile,
                  partner);
    return tr("Lead the gap round to the marked place. Slide {} left and {} up, and the row is done.", tile, partner);
}

std::string column_pair_text(MethodStep::Aim aim, const std::string& tile, const std::string& partner) {
    if (aim == MethodStep::Aim::park)
        return tr("The last two rows go column by column, in pairs. First park {} at the bottom, where {} belongs.",
                  tile, partner);
    if (aim == MethodStep::Aim::free)
        return tr("{} is trapped behind {}, the wrong way round. Take it two columns right, then start the pair again.",
                  tile, partner);
    if (aim == MethodStep::Aim::join)
        return tr("Bring {} just to the right of {}, which stays put. Then one turn will take both home.", tile,
                  partner);
    return tr("Lead the gap round to the marked place. Slide {} up and {} left, and the column is done.", tile,
              partner);
}

} // namespace

const MethodStep& Lesson::step_for(const Board& board) {
    drop_moves_made(board_, step_.moves, board);
    if (step_.moves.empty()) {
        board_ = board;
        step_ = next_step(board);
    }
    return step_;
}

std::string step_text(const MethodStep& step) {
    const std::string tile = std::to_string(step.tile);
    if (step.aim == MethodStep::Aim::place)
        return tr("Go row by row, so that finished tiles can stay. Bring {} home: lead the gap round in front of it.",
                  tile);
    if (step.aim == MethodStep::Aim::finish)
        return tr("The last three are already in order round their square. Turn them until {} and the gap are home.",
                  tile);
    return (step.in_column ? column_pair_text : row_pair_text)(step.aim, tile, std::to_string(step.partner));
}

void draw_step(Ui& ui, const TileLayout& layout, const MethodStep& step, Point tile_shown_at) {
    Canvas& canvas = ui.canvas();
    const Rect place = layout.tile(as_point(step.target));
    const float side = std::min(place.w, place.h);
    const float line = std::clamp(side * 0.06F, 3.F, 6.F);
    // Dark beneath white, so that both show on any picture.
    const Rect tile = layout.tile(tile_shown_at);
    canvas.outline(tile, dark_ink, layout.radius(), line + 2);
    canvas.outline(tile, white, layout.radius(), line);

    const float arm = side * 0.26F;
    for (const auto& [colour, rim] : {std::pair(dark_ink, 1.5F), std::pair(white, 0.F)}) {
        for (const Point corner : {Point{0, 0}, Point{1, 0}, Point{0, 1}, Point{1, 1}})
            for (const Point size : {Point{arm, line}, Point{line, arm}})
                canvas.fill(Rect{place.x + corner.x * (place.w - size.x), place.y + corner.y * (place.h - size.y),
                                 size.x, size.y}
                                .inset(-rim),
                            colour);
    }
    // The number that is wanted there, unless it would hide the one that is.
    if (side < 70)
        return;
    const float size = std::clamp(side * 0.3F, 17.F, 36.F);
    const Rect badge{place.right() - 1.25F * size, place.bottom() - size, 1.25F * size, size};
    canvas.fill(badge, white, size * 0.2F);
    label(ui, badge, std::to_string(step.tile), {{size * 0.7F, Weight::bold}, dark_ink, Align::centre});
}

} // namespace igroteka::sliding
