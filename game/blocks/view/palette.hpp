#pragma once

#include "engine/ui/page.hpp"
#include "game/blocks/rules/state.hpp"

namespace igroteka::blocks {

/// The colours that the player has given the pieces.
class Palette {
public:
    explicit Palette(const Settings& settings);

    Colour of(Brick brick) const { return colours_.at(brick - 1); }
    Colour of(Shape shape) const { return of(brick_of(shape)); }

    static void settings_rows(Page& page, Settings& settings);

private:
    std::array<Colour, garbage> colours_;
};

} // namespace igroteka::blocks
