#pragma once

#include "game/blocks/rules/pieces.hpp"

#include <vector>

namespace igroteka::blocks {

/// One way to lock a piece.
struct Route {
    std::vector<Move> moves; ///< Ends with `drop`.
    Piece target;
    Spin spin = Spin::none;
};

/// A shortest route to each place where the piece can lock, tucks and kicks included, and one more for each kind of
/// T-spin there. Among equally short routes, turns come before shifts and shifts before descents. Empty if the piece
/// does not fit where it is.
std::vector<Route> find_routes(System system, const Well& well, Piece start);

/// The modern route among those that locks the piece on the cells of `target` with that spin, if there is one.
std::optional<Route> find_route(const Well& well, Piece start, Piece target, Spin spin);

/// The piece after a shift, a turn or a step down; nothing if that is blocked.
std::optional<Turned> after_move(System system, const Well& well, Piece piece, Move move);

/// A modern piece as it comes into play. It may not fit.
Piece entering(const Well& well, Shape shape);

} // namespace igroteka::blocks
