#pragma once

#include "game/sliding/player/method.hpp"
#include "game/sliding/view/tiles.hpp"

namespace igroteka::sliding {

/// Teaches the row-by-row method. It keeps to a step while the player follows it, and otherwise plans afresh.
class Lesson {
public:
    /// For a board that is not solved.
    const MethodStep& step_for(const Board& board);

private:
    Board board_;
    MethodStep step_;
};

/// What to do, and why.
std::string step_text(const MethodStep& step);
/// Rings the step's tile, and marks the place that it is bound for.
void draw_step(Ui& ui, const TileLayout& layout, const MethodStep& step, Point tile_shown_at);

} // namespace igroteka::sliding
