// `levels`, `generate`, `solve sokoban` and `optimise sokoban`.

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

Json solution_of(const Level& level, const Limits& limits) {
    const auto map = std::get<Map>(make_map(level.rows));
    const Answer answer = solve(problem_of(map, Position::opening(map)), limits, Cancel());
    return Rules::describe_advice({answer.verdict, {{answer.moves}}});
}

Json shorter_solution_of(const Level& level, Aim aim, const Limits& limits) {
    const Play* best = best_solution(level.plays, aim);
    if (!best)
        return {{"moves", nullptr}};
    const auto map = std::get<Map>(make_map(level.rows));
    const Optimised shorter = optimise(problem_of(map, Position::opening(map)), best->moves, aim, limits, Cancel());
    return {{"moves", shorter.moves}, {"optimal", shorter.is_best}};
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
        if (const std::vector<std::string> best = best_solutions(level.plays); !best.empty())
            line["solutions"] = best;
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

void answer_each_level(const Invocation& given, const Streams& streams,
                       const std::function<Json(const Level&, const Limits&)>& answer) {
    const auto [first, last] = level_range(given.text("--levels"));
    const Collection collection = collection_in(given.text("FILE"));
    const auto count = static_cast<int>(collection.levels.size());
    if (first > count)
        throw BadInput(given.text("FILE") + ": has only " + std::to_string(count) + " levels");
    const Limits limits{.seconds = given.number("--seconds", 10),
                        .memory_mib = static_cast<int>(given.number("--memory", 1024)),
                        .threads = given.threads()};
    for (int index = first; index <= std::min(count, last); ++index) {
        const Level& level = collection.levels[index - 1];
        const auto began = std::chrono::steady_clock::now();
        Json line = level.flaw ? Json{{"moves", nullptr}, {"error", flaw_text(*level.flaw)}} : answer(level, limits);
        const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - began;
        line["seconds"] = level.flaw ? Json(0) : Json(rounded(taken.count(), 1e3));
        line["index"] = index;
        streams.out << print_json(line) << std::endl;
    }
}

void solve_sokoban(const Invocation& given, const Streams& streams) {
    answer_each_level(given, streams, solution_of);
}

void optimise_sokoban(const Invocation& given, const Streams& streams) {
    const std::string wanted = given.text("--for");
    if (wanted != name_of(Aim::moves) && wanted != name_of(Aim::pushes))
        throw BadUsage("--for takes moves or pushes; not " + in_quotes(wanted));
    answer_each_level(given, streams, [aim = parse_name<Aim>(wanted, "aim")](const Level& level, const Limits& limits) {
        return shorter_solution_of(level, aim, limits);
    });
}

} // namespace

std::vector<Subcommand> subcommands() {
    using Type = Parameter::Type;
    constexpr Parameter file{"FILE", "", "A file or folder of levels", true};
    constexpr Parameter levels{"--levels", "A-B", "Which of them"};
    constexpr Parameter seconds{"--seconds", "S", "For each level; 10 by default", false, Type::number, 0.001, 1e6};
    constexpr Parameter memory{"--memory", "MIB", "The cap; 1024 by default", false, Type::whole_number, 16, 1 << 20};
    return {
        {"levels",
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
         {file, levels, seconds, memory, threads_parameter},
         solve_sokoban},
        {"optimise",
         "Shorten the solutions in a file of Sokoban levels",
         true,
         {file, {"--for", "moves|pushes", "What is to be fewest", true}, levels, seconds, memory, threads_parameter},
         optimise_sokoban}};
}

} // namespace igroteka::sokoban
