#pragma once

#include "engine/ui/game.hpp"

namespace igroteka::blocks {

ModeText mode_text(std::string_view mode);
std::string summary(const AnyMatch& match);
/// "m:ss.hh".
std::string race_time(std::int64_t milliseconds);

} // namespace igroteka::blocks
