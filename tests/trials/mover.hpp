#pragma once

#include "engine/core/files.hpp"

#include <cstdint>

namespace igroteka::test {

/// Restores a new backup each round, and prints what it held, as the player and the collector do. It then backs the
/// whole folder up into a file there, and prints "backup" and its name. It tries, returns and waits as collect() does.
bool restore_and_back_up(const Path& data_folder, std::uint64_t seed, int rounds, bool waits);

} // namespace igroteka::test
