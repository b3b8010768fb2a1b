#pragma once

#include "engine/play/game.hpp"
#include "engine/play/rivalry.hpp"

namespace igroteka::blocks {

/// For racing a friend, one's best or the computer on the same pieces. Versus has an opponent of its own.
Rivalry rivalry_on(const Game& game, const Choice& choice);

} // namespace igroteka::blocks
