#pragma once

#include "engine/play/board_view.hpp"
#include "game/sokoban/rules/plays.hpp"
#include "game/sokoban/rules/rules.hpp"

namespace igroteka::sokoban {

/// The solutions and bookmarks of the level in play. It shows those `known` until it has read the rest.
std::unique_ptr<GamePage> make_solutions_page(const Match<Rules>& match, Plays known, Services& services);

} // namespace igroteka::sokoban
