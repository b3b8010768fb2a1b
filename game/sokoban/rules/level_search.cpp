#include "game/sokoban/rules/level_search.hpp"

#include "engine/core/text.hpp"
#include "engine/core/utf8.hpp"

#include <algorithm>

namespace igroteka::sokoban {

std::vector<int> search_levels(const Collection& collection, std::string_view words) {
    const std::string folded = folded_case(words);
    const std::vector<std::string_view> wanted = split_words(folded);
    const auto count = static_cast<int>(collection.levels.size());
    const int number = parse_integer<int>(trimmed(words)).value_or(0);
    std::vector<int> found;
    if (number >= 1 && number <= count)
        found.push_back(number - 1);
    for (int place = 0; place < count; ++place) {
        const Level& level = collection.levels[place];
        // A title that only numbers its level would bury the one asked for among all that have those digits.
        const std::string title = level.title == std::to_string(place + 1) ? "" : level.title;
        const std::string text =
            wanted.empty() ? "" : folded_case(title + " " + (level.author.empty() ? collection.author : level.author));
        if (place != number - 1 &&
            std::ranges::all_of(wanted, [&](std::string_view word) { return text.find(word) != std::string::npos; }))
            found.push_back(place);
    }
    return found;
}

} // namespace igroteka::sokoban
