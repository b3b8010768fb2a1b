#pragma once

#include "game/snake/view/look.hpp"

namespace igroteka::snake {

struct SnakePose {
    Colour colour;
    /// How much of its last step it has glided, 0 to 1.
    float glided = 1;
    /// What it looks at, unless it is about to turn.
    std::optional<Cell> food;
    /// How much of its length has gone into the burrow, 0 to 1.
    float burrowed = 0;
};

/// What leaves by one edge of the field is drawn entering by the other.
void draw_snake(Canvas& canvas, const FieldLayout& layout, const Setup& setup, const Snake& snake,
                const SnakePose& pose);

} // namespace igroteka::snake
