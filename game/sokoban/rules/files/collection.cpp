#include "game/sokoban/rules/files/collection.hpp"

#include "game/sokoban/rules/files/text_boards.hpp"
#include "game/sokoban/rules/files/text_lines.hpp"
#include "game/sokoban/rules/files/text_plays.hpp"

#include <algorithm>
#include <utility>

namespace igroteka::sokoban {
namespace {

/// A board that cannot be played may not pass for one board, which would change the numbers of those after it.
std::string print_board_in_place(const Level& level) {
    std::string text = print_board(level.rows);
    if (!level.flaw)
        return text;
    const bool is_plain = level.flaw != Flaw::too_large && level.flaw != Flaw::unknown_symbol;
    const std::vector<Level> read = is_plain ? parse_collection(text, Cancel()).levels : std::vector<Level>();
    if (read.size() == 1 && read[0].rows == level.rows && read[0].flaw == level.flaw)
        return text;
    text = std::string(unplayable_heading).append(flaw_text(*level.flaw)).append("\n");
    for (const std::string& row : level.rows) {
        for (const char mark : row)
            text += contains("#@+$*. ", {&mark, 1}) ? mark : '?';
        text += row.empty() ? "-\n" : "\n";
    }
    return text;
}

} // namespace

std::string print_board(const Rows& rows) {
    std::string text;
    // An empty row within a board would end it.
    for (const std::string& row : rows)
        text += (row.empty() ? "-" : row) + "\n";
    const auto has_wall = [](const std::string& row) { return row.find('#') != std::string::npos; };
    if (std::all_of(rows.begin(), rows.end(), has_wall) || std::holds_alternative<Flaw>(make_map(rows)))
        return text;
    // Rows without walls may pass for notes. On one line, with bars between them, they cannot.
    const std::vector<Level> read = parse_collection(text, Cancel()).levels;
    if (read.size() != 1 || read[0].rows != rows)
        std::replace(text.begin(), text.end() - 1, '\n', '|');
    return text;
}

std::string print_collection(const Collection& collection) {
    std::string text;
    const auto add = [&text](std::string_view heading, const std::string& value) {
        if (!value.empty())
            text.append(heading).append(value).append("\n");
    };
    add("Collection: ", collection.title);
    add("Author: ", collection.author);
    int number = 0;
    for (const Level& level : collection.levels) {
        add("\n", std::to_string(++number));
        text.append("\n").append(print_board_in_place(level));
        add("Title: ", level.title);
        add("Author: ", level.author);
        for (const Play& play : level.plays)
            add("\n", play.deleted ? "" : print_play(play));
    }
    // A byte-order mark would be read as the start of another file. A word joiner is as invisible.
    return with_each_replaced(std::move(text), utf8_mark, "\xe2\x81\xa0");
}

bool is_printed_collection(std::string_view text) {
    constexpr std::size_t past_any_header = 1000;
    text = text.substr(0, past_any_header);
    for (const std::string_view heading : {"Collection: ", "Author: "})
        if (text.starts_with(heading))
            text.remove_prefix(text.find('\n') + 1);
    constexpr std::string_view first_number = "\n1\n\n";
    if (!text.starts_with(first_number))
        return false;
    text.remove_prefix(first_number.size());
    return text.starts_with(unplayable_heading) || text.find_first_of("#@+$*.") == text.find_first_not_of(' ');
}

} // namespace igroteka::sokoban
