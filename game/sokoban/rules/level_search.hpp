#pragma once

#include "game/sokoban/rules/files/collection.hpp"

namespace igroteka::sokoban {

/// The places of the levels that have every word in their title or author, in any case. A number finds the level of
/// that number first.
std::vector<int> search_levels(const Collection& collection, std::string_view words);

} // namespace igroteka::sokoban
