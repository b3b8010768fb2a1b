#pragma once

// What one line of a text file may be, judged by itself.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace igroteka::sokoban {

using Lines = std::vector<std::string_view>;

inline constexpr std::string_view utf8_mark = "\xef\xbb\xbf";

/// A row in symbols or in digits, or several rows with bars between them.
enum class LineKind { other, symbols, digits, rows };
LineKind line_kind(std::string_view line);
/// Nothing but spaces of any sort.
bool is_empty_line(std::string_view line);

/// A line that reads "Key: value", perhaps after a ';'.
struct Note {
    std::string_view key;
    std::string_view value;
};
std::optional<Note> note_in(std::string_view line);
/// If the line is a note with that key, in any case. `key` is in lower case.
std::optional<std::string_view> value_of(std::string_view line, std::string_view key);
/// Whether the line closes the block that a "Comment:" opened.
bool ends_comment(std::string_view line);

/// If the line is a heading such as "Solution (21/9):", whatever follows that.
std::optional<std::string_view> after_moves_heading(std::string_view line);

/// Of the letters A to Z.
std::string lower_case(std::string_view text);
std::string with_each_replaced(std::string text, std::string_view part, std::string_view instead);

inline bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

template <class Use>
void for_each_line(std::string_view text, Use use) {
    for (std::size_t end = 0; end != std::string_view::npos; text.remove_prefix(end + 1))
        use(text.substr(0, end = text.find('\n')));
}

} // namespace igroteka::sokoban
