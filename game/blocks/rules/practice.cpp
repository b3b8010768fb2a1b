#include "game/blocks/rules/practice.hpp"

#include "game/blocks/rules/dealing.hpp"
#include "game/blocks/rules/field.hpp"

#include <algorithm>

namespace igroteka::blocks {

bool can_paint(const Side& side, Cell cell) {
    const Cells covered = cells(System::modern, side.piece);
    return side.field.contains(cell) && cell.y >= modern_hidden_rows &&
           std::find(covered.begin(), covered.end(), cell) == covered.end();
}

Effect paint(Side& side, const Paint& stroke) {
    Effect effect = Effect::ignored;
    for (const Cell cell : stroke.cells) {
        // Rubbing out reaches the hidden rows too, so that the field can be emptied.
        const bool allowed = stroke.fills ? can_paint(side, cell) : side.field.contains(cell);
        if (!allowed || (side.field[cell] != no_brick) == stroke.fills)
            continue;
        side.field[cell] = stroke.fills ? garbage : no_brick;
        side.flight.kick.reset();
        side.arranged = true;
        effect = Effect::ended_turn;
    }
    return effect;
}

Effect set_queue(const Setup& setup, Side& side, const SetQueue& wanted, Events& events) {
    if (wanted.shapes.empty() || !has_room(System::modern, side.field, spawn(System::modern, wanted.shapes.front())))
        return Effect::ignored;
    side.queue = wanted.shapes;
    side.held.reset();
    side.can_hold = side.arranged = true;
    side.tally.forget_piece();
    enter(setup, side, deal(setup, side), events);
    return Effect::ended_turn;
}

} // namespace igroteka::blocks
