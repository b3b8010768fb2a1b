#pragma once

#include "engine/core/workers.hpp"
#include "game/sokoban/rules/files/collection.hpp"

#include <cstdint>

namespace igroteka::test {

/// Makes levels, imports collections, zips and pictures, and keeps solutions, and prints a line for each once it is
/// stored. It tries twice, as a player would after a notice, and returns false if that was ever too few. If it `waits`,
/// it does so for a tracer of the thread that stores.
bool collect(const Path& data_folder, std::uint64_t seed, int rounds, bool waits);

/// Opens all of those in a folder, and prints the same line for each. Throws if one does not open.
void list_collected(const Path& data_folder);

std::string own_level_line(const sokoban::Level& level);
std::string collection_line(std::string_view name, const sokoban::Collection& collection);
std::string solution_line(const sokoban::Level& level);
std::string picture_line(std::string_view name, const Path& file);
/// Prints what the step returns.
bool store_in_two_tries(WorkQueue& worker, const std::function<std::string()>& step);

} // namespace igroteka::test
