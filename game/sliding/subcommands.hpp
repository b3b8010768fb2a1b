#pragma once

#include "engine/play/subcommand.hpp"

namespace igroteka::sliding {

std::vector<Subcommand> subcommands();

} // namespace igroteka::sliding
