#pragma once

#include "engine/core/files.hpp"

#include <cstdint>

namespace igroteka::test {

/// Makes levels, imports collections and pictures, and keeps solutions, and prints a line for each once it is stored.
/// It tries twice, as a player would after a notice, and returns false if that was ever too few.
/// If it `waits`, it does so for a tracer of the thread that stores.
bool collect(const Path& data_folder, std::uint64_t seed, int rounds, bool waits);

/// Opens all of those in a folder, and prints the same line for each. Throws if one does not open.
void list_collected(const Path& data_folder);

} // namespace igroteka::test
