#include "game/blocks/player/style.hpp"

namespace igroteka::blocks {
namespace {

// These weights were chosen by judgement. With six pieces in view the search makes up for their roughness.

/// Stacks flat beside an open shaft, and would rather wait for a bar than clear fewer than four lines.
constexpr Style stacking{.weights = {.half_rows_up = -10,
                                     .row_transitions = -100,
                                     .column_transitions = -300,
                                     .holes = -200,
                                     .wells = -60,
                                     .hole_depth = -40,
                                     .rows_with_holes = -800,
                                     .diversity = 60},
                         .clears = {0, -600, -700, -700, 2000},
                         .spin_line = 800,
                         .back_to_back = 300,
                         .shaft_cell = -400};

/// Keeps the stack low and whole: the fewer cells left on the field, the fewer pieces the lines have taken.
constexpr Style clearing{.weights = {.half_rows_up = -40,
                                     .row_transitions = -200,
                                     .column_transitions = -330,
                                     .holes = -100,
                                     .wells = -150,
                                     .hole_depth = -80,
                                     .rows_with_holes = -900,
                                     .diversity = 100}};

/// Puts up with a ragged surface to uncover holes and to keep off those that come next.
constexpr Style digging{.weights = {.half_rows_up = -20,
                                    .row_transitions = -100,
                                    .column_transitions = -200,
                                    .wells = -60,
                                    .hole_depth = -150,
                                    .rows_with_holes = -1200,
                                    .diversity = 40}};

/// Leaves room under the top of the visible field for two upright bars.
constexpr int safe_height = 12;

/// Rows with holes cannot be part of a four-line clear, so more than this are cleared away first.
constexpr int tolerable_rows_with_holes = 1;

bool is_safe(const Well& well) {
    return well.stack_height() <= safe_height &&
           measure(well, well.width()).rows_with_holes <= tolerable_rows_with_holes;
}

} // namespace

const Style& style_for(Sight::Aim aim, const Well& well) {
    if (aim == Sight::Aim::dig)
        return digging;
    return aim == Sight::Aim::score && is_safe(well) ? stacking : clearing;
}

int clear_worth(const Style& style, int lines, Spin spin) {
    return spin == Spin::full ? lines * style.spin_line : style.clears[lines];
}

int stack_worth(const Style& style, const Well& well) {
    if (!style.shaft_cell)
        return worth(measure(well, well.width()), style.weights);
    const int shaft = well.width() - 1;
    int blocking = 0;
    for (int y = well.top(); y < well.height(); ++y)
        blocking += well.filled({shaft, y}) ? 1 : 0;
    return worth(measure(well, shaft), style.weights) + blocking * *style.shaft_cell;
}

} // namespace igroteka::blocks
