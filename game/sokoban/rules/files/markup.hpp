#pragma once

// What mail, forums and editors do to a text of levels, undone. Each takes and gives UTF-8 with "\n" line ends.

#include <string>

namespace igroteka::sokoban {

/// Without the marks that begin quoted lines, if a board or moves are among those.
std::string without_quoting(std::string text);
/// Without quoting, page breaks, forum and HTML tags, Markdown's fences and double spacing.
std::string without_markup(std::string text);

/// Without BBCode's and HTML's tags and entities.
std::string without_tags(std::string text);
/// Without the blank lines that stand between all the rows of a board, and between the lines round it.
std::string single_spaced(std::string text);

} // namespace igroteka::sokoban
