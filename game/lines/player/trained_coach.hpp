#pragma once

#include "game/lines/player/coach.hpp"
#include "game/lines/player/net/position.hpp"

namespace igroteka::lines {

/// For a sight of the classic board.
net::Position position_of(const Sight& sight);
/// Under the rules of `long`.
Sight sight_of(const net::Position& position);

inline Move move_of(net::Step step) {
    return {net::cell_of(step.from), net::cell_of(step.to)};
}

} // namespace igroteka::lines
