#include "engine/core/text.hpp"
#include "engine/core/utf8.hpp"
#include "game/sokoban/rules/files/readers.hpp"

#include <algorithm>

namespace igroteka::sokoban {

Level& Gathering::add(Rows rows) {
    cancel_.throw_if_requested();
    if (collection.levels.size() == most_levels)
        throw BadInput("has more levels than the limit of 100,000", BadInput::Fault::too_large);
    for (std::string& row : rows) {
        row = plain_row(row);
        count(row.size() + 1);
    }
    while (!rows.empty() && rows.back().empty())
        rows.pop_back();
    rows.erase(rows.begin(),
               std::find_if(rows.begin(), rows.end(), [](const std::string& row) { return !row.empty(); }));
    return collection.levels.emplace_back(Level{{}, {}, std::move(rows)});
}

void Gathering::find_flaws() {
    for (; checked_ < collection.levels.size(); ++checked_) {
        cancel_.throw_if_requested();
        cancel_.report(static_cast<float>(checked_) / static_cast<float>(collection.levels.size()));
        Level& level = collection.levels[checked_];
        if (!level.flaw)
            level.flaw = flaw_of(level.rows);
    }
}

void Gathering::count(std::size_t bytes) {
    if ((bytes_ += bytes) > std::size_t{level_file_limit_mib} << 20U)
        throw BadInput("is larger than the limit of 64 MiB once its run lengths are written out",
                       BadInput::Fault::too_large);
}

void Gathering::count_file() {
    cancel_.throw_if_requested();
    if (++files_ > 2 * most_levels)
        throw BadInput("has more files joined in it than the limit of 200,000", BadInput::Fault::too_large);
}

std::optional<Flaw> flaw_of(std::span<const std::string> rows) {
    const std::variant<Map, Flaw> map = make_map(rows);
    return std::holds_alternative<Flaw>(map) ? std::optional(std::get<Flaw>(map)) : std::nullopt;
}

std::string plain_row(std::string_view row) {
    constexpr std::string_view others = "pPbB-_";
    constexpr std::string_view plain = "@+$*  ";
    std::string result(row);
    for (char& mark : result)
        if (const std::size_t at = mark == '#' || mark == ' ' ? std::string_view::npos : others.find(mark);
            at != std::string_view::npos)
            mark = plain[at];
    result.erase(result.find_last_not_of(' ') + 1);
    return result;
}

std::string tidy_name(std::string_view text) {
    constexpr std::size_t longest = 200;
    std::string name(first_bytes(trimmed(text), longest));
    std::replace_if(
        name.begin(), name.end(), [](char letter) { return letter >= 0 && letter < ' '; }, ' ');
    return name;
}

} // namespace igroteka::sokoban
