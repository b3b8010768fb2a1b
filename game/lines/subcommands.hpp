#pragma once

#include "engine/play/subcommand.hpp"

namespace igroteka::lines {

std::vector<Subcommand> subcommands();

} // namespace igroteka::lines
