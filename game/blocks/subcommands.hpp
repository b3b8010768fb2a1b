#pragma once

#include "engine/play/subcommand.hpp"

namespace igroteka::blocks {

std::vector<Subcommand> subcommands();

} // namespace igroteka::blocks
