#include "game/sokoban/view/picked_box.hpp"

#include "engine/ui/widgets.hpp"
#include "game/sokoban/player/dead_ends.hpp"
#include "game/sokoban/rules/rules.hpp"

namespace igroteka::sokoban {

PickedBox::PickedBox(const Map& map, const Position& position, Cell box, bool warns)
    : routes_(map, position, box), is_fatal_(map.floor.width(), map.floor.height()) {
    std::vector<Placing> placings;
    for (const Cell cell : map.floor.cells_with(1))
        if (warns && routes_.reaches(cell))
            placings.push_back({cell, routes_.player_at(cell)});
    for (const Cell cell : fatal_places(problem_of(map, position), map.pulls, box, placings))
        is_fatal_[cell] = 1;
}

void PickedBox::draw(Ui& ui, const LevelLayout& layout, const Map& map, Cell player, std::optional<Cell> under) const {
    Canvas& canvas = ui.canvas();
    for (const Cell cell : map.floor.cells_with(1)) {
        if (!routes_.reaches(cell))
            continue;
        const bool is_fatal = is_fatal_[cell] != 0;
        canvas.fill(layout.cell(cell).inset(layout.pitch() * 0.07F),
                    is_fatal ? ui.theme().danger.faded(0.16F) : ui.theme().accent.faded(0.5F), layout.pitch() * 0.14F);
        // Not by colour alone.
        if (is_fatal)
            icon(ui, "close", layout.cell(cell).centre(), layout.pitch() * 0.42F, ui.theme().danger.faded(0.8F));
    }
    if (!under || !routes_.reaches(*under))
        return;
    draw_trail(canvas, layout, steps_of(map, player, routes_.moves_to(*under)), true, white);
    draw_crate(canvas, layout.cell(*under),
               is_fatal_[*under] != 0 ? Crate::stuck
               : map.is_goal(*under)  ? Crate::home
                                      : Crate::loose,
               0.6F);
}

void draw_trail(Canvas& canvas, const LevelLayout& layout, std::span<const Step> steps, bool of_box, Colour colour) {
    for (const Step& step : steps)
        if (step.box.has_value() == of_box)
            canvas.disc(layout.cell(step.box.value_or(step.player)).centre(), std::max(1.5F, layout.pitch() * 0.07F),
                        colour);
}

} // namespace igroteka::sokoban
