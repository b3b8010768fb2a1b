#pragma once

#include "engine/core/random.hpp"
#include "game/sokoban/player/search/team.hpp"

namespace igroteka::sokoban::solving {

/// Takes one of the leads as a new start, or a new goal, and has a small new team try what is left; and so on from that
/// team's leads while they gain. A search often gets far and is then held up by a plan made for the whole level, which
/// a plan made for the rest does not share. Returns the whole solution's hauls, as pushes.
std::optional<std::vector<Haul>> relay(const Maze& maze, std::vector<Lead> leads, Random& dice, Budget& budget);

} // namespace igroteka::sokoban::solving
