#include "game/sokoban/rules/files/text_lines.hpp"

#include "engine/core/text.hpp"

#include <algorithm>
#include <array>

namespace igroteka::sokoban {
namespace {

constexpr std::string_view no_break_space = "\xc2\xa0";

bool is_numeral(char letter) {
    return letter >= '0' && letter <= '9';
}

} // namespace

LineKind line_kind(std::string_view line) {
    // A table, as every line of a file comes here.
    static constexpr auto in_boards = [] {
        std::array<bool, 256> table{};
        for (const char symbol : std::string_view("#@+$*. -_pPbB0123456789()|\t\xc2\xa0\x1a"))
            table[static_cast<unsigned char>(symbol)] = true;
        return table;
    }();
    if (std::all_of(line.begin(), line.end(), [](unsigned char symbol) { return in_boards[symbol]; }) &&
        line.find_first_of("#*B") != std::string_view::npos)
        return contains(line, "|") ? LineKind::rows : LineKind::symbols;
    const bool is_digits = line.find_first_not_of("0123456, \t[]{}()") == std::string_view::npos &&
                           std::count_if(line.begin(), line.end(), is_numeral) >= 3;
    return is_digits ? LineKind::digits : LineKind::other;
}

bool is_empty_line(std::string_view line) {
    while ((line = trimmed(line)).starts_with(no_break_space))
        line.remove_prefix(no_break_space.size());
    return line.empty();
}

std::optional<Note> note_in(std::string_view line) {
    constexpr std::string_view wide_colon = "：";
    const std::size_t colon = std::min(line.find(':'), line.find(wide_colon));
    if (colon == std::string_view::npos)
        return std::nullopt;
    std::string_view key = line.substr(0, colon);
    key.remove_prefix(std::min(key.size(), key.find_first_not_of("; \t")));
    key.remove_suffix(key.ends_with(no_break_space) ? no_break_space.size() : 0);
    return Note{trimmed(key), trimmed(line.substr(colon + (line[colon] == ':' ? 1 : wide_colon.size())))};
}

std::optional<std::string_view> value_of(std::string_view line, std::string_view key) {
    const std::optional<Note> note = note_in(line);
    if (!note || note->key.size() != key.size() || lower_case(note->key) != key)
        return std::nullopt;
    return note->value;
}

std::string with_each_replaced(std::string text, std::string_view part, std::string_view instead) {
    if (!contains(text, part))
        return text;
    std::string changed;
    std::size_t done = 0;
    for (std::size_t at = 0; (at = text.find(part, done)) != std::string::npos; done = at + part.size())
        changed.append(text, done, at - done).append(instead);
    return changed.append(text, done);
}

bool ends_comment(std::string_view line) {
    return value_of(line, "comment-end") || value_of(line, "comment_end");
}

std::optional<std::string_view> after_moves_heading(std::string_view line) {
    constexpr std::size_t longest_key = 100;
    constexpr std::array<std::string_view, 12> words{"solution", "moves", "lurd", "saved game", "snapshot", "ешение",
                                                     "Ходы",     "ešení", "tahy", "解答",       "解法",     "手順"};
    const std::optional<Note> note = note_in(line);
    const std::string key = lower_case((note ? note->key : line).substr(0, longest_key));
    // Moves themselves may spell "lurd".
    const std::size_t last_of_heading = line.find_last_not_of("lurdLURD0123456789()* \t");
    if (std::none_of(words.begin(), words.end(), [&key](std::string_view word) { return contains(key, word); }) ||
        last_of_heading == std::string_view::npos)
        return std::nullopt;
    if (note)
        return line[last_of_heading] == ':' ? trimmed(line.substr(last_of_heading + 1)) : note->value;
    // With no colon, the heading takes in the numbers that follow it.
    const std::size_t word_end = std::min(line.size(), line.find(' ', last_of_heading));
    const std::size_t letter = line.find_first_of("lurdLURD", word_end);
    return letter == std::string_view::npos ? "" : line.substr(line.rfind(' ', letter) + 1);
}

std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower)
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    return lower;
}

} // namespace igroteka::sokoban
