#pragma once

#include "game/sokoban/rules/files/readers.hpp"
#include "game/sokoban/rules/files/text_lines.hpp"

namespace igroteka::sokoban {

/// With a flaw after it, this says that the lines up to the next note are one board, however little they look like it.
inline constexpr std::string_view unplayable_heading = "Unplayable: ";

/// Adds each board of a text file, after passing on the other lines before it. Returns the lines after the last.
Lines find_boards(std::string_view text, Gathering& into, const std::function<void(Lines)>& lines_before);

} // namespace igroteka::sokoban
