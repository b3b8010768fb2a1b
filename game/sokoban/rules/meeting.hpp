#pragma once

// Where play from the start and play in reverse, from the goals, come together.

#include "game/sokoban/rules/position.hpp"

namespace igroteka::sokoban {

/// The solution that `moves` make with a part of `other`, a line played the other way, if that passes through the
/// position where they end. `map` is as `moves` are played. Both are in their true case, from the beginning.
std::optional<std::string> solution_by_meeting(const Map& map, std::string_view moves, std::string_view other);

} // namespace igroteka::sokoban
