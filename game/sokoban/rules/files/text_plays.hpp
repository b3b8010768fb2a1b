#pragma once

// Solutions and saved games as .sok files have them: a title, the moves, and notes.

#include "game/sokoban/rules/files/readers.hpp"

namespace igroteka::sokoban {

/// From the lines after a level's board, up to the next level's title.
void read_plays(std::span<const std::string_view> lines, Level& level, Gathering& into);
std::string print_play(const Play& play);

/// Whether a solution's title, on the first line, or its notes say that a solver found it.
bool names_solver(std::string_view text);

} // namespace igroteka::sokoban
