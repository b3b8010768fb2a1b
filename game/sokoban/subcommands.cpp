// `levels`, `generate` and `solve sokoban`.

#include "game/sokoban/subcommands.hpp"
#include "engine/core/json.hpp"
#include "engine/core/text.hpp"
#include "engine/core/workers.hpp"
#include "game/sokoban/player/generator.hpp"
#include "game/sokoban/rules/files/collection.hpp"
#include "game/sokoban/rules/rules.hpp"

#include <chrono>
#include <cmath>
#include <ostream>

namespace igroteka::sokoban {
namespace {

Collection collection_in(const std::string& file) {
    try {
        return read_collection(path_from_utf8(file), Cancel());
    } catch (const BadInput& error) {
        throw BadInput(file + ": " + error.what());
    }
}

Json sokoban_answer(const Level& level, const Limits& limits) {
    if (level.flaw)
        return {{"moves", nullptr}, {"seconds", 0}, {"error", flaw_text(*level.flaw)}};
    const auto began = std::chrono::steady_clock::now();
    const auto map = std::get<Map>(make_map(level.rows));
    const Answer answer = solve(problem_of(map, Position::opening(map)), limits, Cancel());
    Json line = Rules::describe_advice({answer.verdict, {{answer.moves}}});
    line["seconds"] =
        std::round(1e3 * std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count()) / 1e3;
    return line;
}

void list_levels(const Invocation& given, const Streams& streams) {
    const Collection collection = collection_in(given.text("FILE"));
    if (!given.text("--out").empty())
        return write_output(given.text("--out"), print_collection(collection));
    int index = 0;
    for (const Level& level : collection.levels) {
        ++index;
        Json line{{"index", index}, {"title", level.title.empty() ? std::to_string(index) : level.title}};
        if (const std::string& author = level.author.empty() ? collection.author : level.author; !author.empty())
            line["author"] = author;
        if (level.flaw)
            line["error"] = flaw_text(*level.flaw);
        else
            line["rows"] = level.rows;
        if (!level.solutions.empty())
            line["solutions"] = level.solutions;
        streams.out << print_json(line) << '\n';
    }
}

void generate_levels(const Invocation& given, const Streams& streams) {
    streams.out << make_collection(static_cast<int>(given.number("--count", 1)), given.seed.value_or(1), Cancel());
}

/// From 1, both included.
std::pair<int, int> level_range(const std::string& text) {
    if (text.empty())
        return {1, most_levels};
    const std::vector<std::string_view> ends = split(text, '-');
    const int first = parse_integer<int>(ends.front()).value_or(0);
    const int last = parse_integer<int>(ends.back()).value_or(0);
    if (ends.size() > 2 || first < 1 || last < first)
        throw BadUsage("--levels takes A-B, counted from 1, such as 5-20; not " + in_quotes(text));
    return {first, last};
}

void solve_sokoban(const Invocation& given, const Streams& streams) {
    const auto [first, last] = level_range(given.text("--levels"));
    const Collection collection = collection_in(given.text("FILE"));
    const auto count = static_cast<int>(collection.levels.size());
    if (first > count)
        throw BadInput(given.text("FILE") + ": has only " + std::to_string(count) + " levels");
    const Limits limits{.seconds = given.number("--seconds", 10),
                        .memory_mib = static_cast<int>(given.number("--memory", 1024)),
                        .threads = given.threads()};
    for (int index = first; index <= std::min(count, last); ++index) {
        Json line = sokoban_answer(collection.levels[index - 1], limits);
        line["index"] = index;
        streams.out << print_json(line) << std::endl;
    }
}

} // namespace

std::vector<Subcommand> subcommands() {
    using Type = Parameter::Type;
    constexpr Parameter file{"FILE", "", "A file or folder of levels", true};
    return {{"levels",
             "Print the Sokoban levels of a file or folder as JSON",
             false,
             {file, {"--out", "X.sok", "Write them as a .sok file instead"}},
             list_levels},
            {"generate",
             "Print a new collection of Sokoban levels",
             true,
             {{"--count", "N", "How many levels", true, Type::whole_number, 1, 1000}},
             generate_levels},
            {"solve",
             "Solve a file of Sokoban levels",
             true,
             {file,
              {"--levels", "A-B", "Which of them"},
              {"--seconds", "S", "For each level; 10 by default", false, Type::number, 0.001, 1e6},
              {"--memory", "MIB", "The cap; 1024 by default", false, Type::whole_number, 16, 1 << 20},
              threads_parameter},
             solve_sokoban}};
}

} // namespace igroteka::sokoban
