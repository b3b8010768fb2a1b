#pragma once

#include "engine/ui/game.hpp"

namespace igroteka::snake {

ModeText mode_text(std::string_view mode);
std::string summary(const AnyMatch& match);

} // namespace igroteka::snake
