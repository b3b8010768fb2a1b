#pragma once

#include "game/blocks/player/routes.hpp"

#include <span>

namespace igroteka::blocks {

/// The index of the placement likeliest to keep the game going when any shape may come next. There must be one.
int safest(System system, const Well& well, std::span<const Piece> placements);

/// The route to the safest place that the piece can reach, or nothing if it does not fit where it is.
std::optional<Route> safest_route(System system, const Well& well, Piece start);

} // namespace igroteka::blocks
