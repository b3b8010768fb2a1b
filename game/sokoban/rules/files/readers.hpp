#pragma once

#include "game/sokoban/rules/files/collection.hpp"

namespace igroteka::sokoban {

/// Where each format's reader puts its levels. It holds them to the limits, and throws BadInput past those.
class Gathering {
public:
    explicit Gathering(const Cancel& cancel) : cancel_(cancel) {}

    /// The rows are in any of the usual symbols.
    Level& add(Rows rows);
    /// Of the levels added since the last call. It is the slow part, so it waits until the file has passed the limits.
    void find_flaws();
    /// Counts text that run lengths have been expanded to.
    void count(std::size_t bytes);
    /// Counts one of the files in a zip, or of those joined into one.
    void count_file();

    Collection collection;
    /// What may have been meant for a level and was not read as one, in words.
    std::string near_miss;

private:
    const Cancel& cancel_;
    std::size_t bytes_ = 0;
    std::size_t checked_ = 0;
    int files_ = 0;
};

/// Each takes UTF-8 with "\n" line ends.
void read_text_levels(std::string_view text, Gathering& into);
void read_xml_levels(std::string_view text, Gathering& into);
void read_digit_levels(std::string_view text, Gathering& into);

/// Whether it begins as print_collection's text does.
bool is_printed_collection(std::string_view text);

std::optional<Flaw> flaw_of(std::span<const std::string> rows);
/// In `#@+$*.` and space, without spaces at its end.
std::string plain_row(std::string_view row);
/// On one line, and no longer than a label could show.
std::string tidy_name(std::string_view text);

} // namespace igroteka::sokoban
