#include "game/blocks/rules/garbage.hpp"

#include "game/blocks/rules/field.hpp"

#include <algorithm>

namespace igroteka::blocks {
namespace {

/// Never under the hole above, or one piece would clear both.
int another_hole(int hole, int width, Random& random) {
    return (hole + 1 + random.below(width - 1)) % width;
}

/// False if a brick is pushed out of the top.
bool push_row_up(Bricks& field, int hole) {
    const bool has_space = well_of(field).top() > 0;
    for (int y = 0; y < field.height(); ++y)
        for (int x = 0; x < field.width(); ++x)
            field[{x, y}] = y + 1 < field.height() ? field[{x, y + 1}] : x == hole ? no_brick : garbage;
    return has_space;
}

int hole_in_floor(const Bricks& field) {
    int x = 0;
    while (x + 1 < field.width() && field[{x, field.height() - 1}] != no_brick)
        ++x;
    return x;
}

} // namespace

void lay_garbage(Side& side) {
    int hole = side.random.below(side.field.width());
    for (int row = 0; row < garbage_rows; ++row) {
        hole = another_hole(hole, side.field.width(), side.random);
        push_row_up(side.field, hole);
    }
}

int rows_left_to_dig(const Side& side) {
    return rows_of_garbage(side.field) + side.buried;
}

void receive_attack(Side& side, int rows) {
    if (rows > 0)
        side.waiting.push_back({rows, side.holes.below(side.field.width())});
}

int rows_waiting(const Side& side) {
    int rows = 0;
    for (const Attack attack : side.waiting)
        rows += attack.rows;
    return rows;
}

int cancel_waiting(Side& side, int rows) {
    int cancelled = 0;
    for (; cancelled < rows && !side.waiting.empty(); ++cancelled)
        if (--side.waiting.front().rows == 0)
            side.waiting.erase(side.waiting.begin());
    return cancelled;
}

bool raise_garbage(Side& side, bool cleared_rows, Events& events) {
    int risen = 0;
    bool fits_in = true;
    for (; !cleared_rows && !side.waiting.empty() && risen < most_rows_rising; ++risen) {
        fits_in &= push_row_up(side.field, side.waiting.front().hole);
        cancel_waiting(side, 1);
    }
    // A run of clears is not interrupted while there is something to dig.
    if (side.buried > 0 && (!cleared_rows || rows_of_garbage(side.field) == 0)) {
        for (; side.buried > 0 && rows_of_garbage(side.field) < garbage_rows; --side.buried, ++risen)
            fits_in &= push_row_up(side.field, another_hole(hole_in_floor(side.field), side.field.width(), side.holes));
    }
    if (risen > 0)
        events.push_back({Risen{risen}});
    return fits_in;
}

} // namespace igroteka::blocks
