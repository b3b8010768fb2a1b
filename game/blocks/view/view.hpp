#pragma once

#include "engine/ui/game.hpp"

namespace igroteka::blocks {

std::unique_ptr<GameView> make_view(AnyMatch& match);

} // namespace igroteka::blocks
