#pragma once

#include "engine/ui/ui.hpp"
#include "game/sokoban/rules/routes.hpp"
#include "game/sokoban/view/look.hpp"

namespace igroteka::sokoban {

/// A box that the player has clicked or is dragging, with where it can go and where it would be lost.
class PickedBox {
public:
    PickedBox(const Map& map, const Position& position, Cell box, bool warns);

    const BoxRoutes& routes() const { return routes_; }
    void draw(Ui& ui, const LevelLayout& layout, const Map& map, Cell player, std::optional<Cell> under) const;

private:
    BoxRoutes routes_;
    Grid<std::uint8_t> is_fatal_;
};

/// Dots along the way that the keeper, or else the box, would go.
void draw_trail(Canvas& canvas, const LevelLayout& layout, std::span<const Step> steps, bool of_box, Colour colour);

} // namespace igroteka::sokoban
