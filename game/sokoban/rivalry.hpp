#pragma once

#include "engine/play/rivalry.hpp"

namespace igroteka::sokoban {

/// A rival's board stays hidden, as it would show the solution.
Rivalry rivalry_on(const Choice& level);

} // namespace igroteka::sokoban
