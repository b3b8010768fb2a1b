// Boards as rows of digits: plain, or as nested lists in a program's source.

#include "engine/core/text.hpp"
#include "game/sokoban/rules/files/readers.hpp"

#include <algorithm>
#include <utility>

namespace igroteka::sokoban {
namespace {

/// Empty unless the text is three or more digits, perhaps spaced, or as a spreadsheet's cells; an empty one is floor.
std::string digit_row(std::string_view text) {
    constexpr std::string_view marks = " #@$.*+???";
    const char separator = std::count(text.begin(), text.end(), ';') > 1 ? ';' : ',';
    std::string row;
    int digits = 0;
    bool cell_is_empty = true;
    for (const char letter : text) {
        if (letter >= '0' && letter <= '9') {
            row += marks[letter - '0'];
            ++digits;
            cell_is_empty = false;
        } else if (letter == separator) {
            row += std::exchange(cell_is_empty, true) ? " " : "";
        } else if (letter != ' ' && letter != '\t' && letter != '\n' && letter != '"') {
            return {};
        }
    }
    return digits < 3 ? "" : row;
}

/// The name in `name =` or `"name":`.
std::string name_before(std::string_view text) {
    const std::size_t sign = text.find_last_of("=:");
    if (sign == std::string_view::npos)
        return {};
    text = text.substr(0, sign);
    text = text.substr(0, text.find_last_not_of(" \t\"'") + 1);
    return tidy_name(text.substr(text.find_last_of(text.find('"') == std::string_view::npos ? " \t\n'{," : "\"") + 1));
}

class DigitReader {
public:
    DigitReader(std::string_view text, Gathering& into) : text_(text), into_(into) {}

    void read_lists() {
        constexpr std::string_view brackets = "[]{}()";
        std::size_t opened = std::string_view::npos;
        std::size_t last = 0;
        for (std::size_t at = 0; (at = text_.find_first_of(brackets, at)) != std::string_view::npos; last = ++at) {
            const std::string_view between = text_.substr(last, at - last);
            if (brackets.find(text_[at]) % 2 == 0) {
                opened = at;
                const std::string name = name_before(between);
                if (!name.empty() || between.find("\n\n") != std::string_view::npos)
                    finish();
                title_ = name.empty() ? title_ : name;
            } else if (std::string row = opened + 1 == last ? digit_row(between) : ""; !row.empty()) {
                add_row(std::move(row));
            } else {
                finish();
            }
        }
        finish();
    }

    void read_lines() {
        for (std::size_t at = 0, end = 0; at < text_.size(); at = end + 1) {
            end = std::min(text_.find('\n', at), text_.size());
            const std::string_view line = trimmed(text_.substr(at, end - at));
            if (std::string row = digit_row(line); !row.empty()) {
                add_row(std::move(row));
            } else {
                finish();
                title_ = line.empty() ? title_ : line.ends_with('=') ? name_before(line) : tidy_name(line);
            }
        }
        finish();
    }

private:
    void add_row(std::string row) {
        if (rows_.size() <= longest_side)
            rows_.push_back(std::move(row));
    }

    /// Other tables of numbers have no wall along their top.
    void finish() {
        if (rows_.size() >= 3 && rows_[0].find_first_not_of(" #*") == std::string::npos &&
            std::any_of(rows_.begin(), rows_.end(),
                        [](const std::string& row) { return row.find_first_of("@+$") != std::string::npos; }))
            into_.add(std::move(rows_)).title = std::exchange(title_, {});
        rows_.clear();
    }

    std::string_view text_;
    Gathering& into_;
    Rows rows_;
    std::string title_;
};

} // namespace

void read_digit_levels(std::string_view text, Gathering& into) {
    const std::size_t before = into.collection.levels.size();
    DigitReader(text, into).read_lists();
    if (into.collection.levels.size() == before)
        DigitReader(text, into).read_lines();
}

} // namespace igroteka::sokoban
