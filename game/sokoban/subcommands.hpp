#pragma once

#include "engine/play/subcommand.hpp"

namespace igroteka::sokoban {

std::vector<Subcommand> subcommands();

} // namespace igroteka::sokoban
