// `bench`: how well the computer plays.

#include "engine/core/json.hpp"
#include "engine/core/random.hpp"
#include "engine/core/text.hpp"
#include "engine/play/game.hpp"
#include "engine/play/rivalry.hpp"
#include "engine/session/rival_game.hpp"
#include "game/catalog.hpp"
#include "game/cli/command_line.hpp"
#include "game/cli/subjects.hpp"

#include <cmath>
#include <numeric>
#include <ostream>

namespace igroteka {
namespace {

Json statistics_of(std::vector<double> values) {
    std::sort(values.begin(), values.end());
    const auto count = static_cast<double>(values.size());
    const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
    double squares = 0;
    for (const double value : values)
        squares += (value - mean) * (value - mean);
    Json interval;
    if (values.size() > 1) {
        const double margin = 1.96 * std::sqrt(squares / (count - 1) / count);
        interval = {rounded(mean - margin, 100), rounded(mean + margin, 100)};
    }
    return {{"mean", rounded(mean, 100)},
            {"median", (values[values.size() / 2] + values[(values.size() - 1) / 2]) / 2},
            {"interval95", interval},
            {"least", values.front()},
            {"most", values.back()}};
}

/// Its results are those that a player would be set to beat.
void bench_rival(const Game& game, Choice choice, const Arguments& given, const Streams& streams) {
    const Strength strength = as_usage([&] { return parse_name<Strength>(given.rival, "strength"); });
    if (const Rivalry rivalry = game.rivalry(choice); !rivalry.possible || !rivalry.computer)
        throw BadUsage("the computer is no rival in this mode");
    const std::uint64_t first_seed = given.seed.value_or(1);
    Random seeds(first_seed);
    std::vector<double> values;
    for (int number = 1; number <= given.games; ++number) {
        choice.seed = seeds.next();
        const MatchPtr played = game.rivalry(choice).computer(strength, Cancel());
        std::optional<std::int64_t> result;
        if (played)
            result = result_of(*played);
        if (result)
            values.push_back(static_cast<double>(*result));
        streams.errors << "game " << number << " of " << given.games << ": "
                       << (result ? std::to_string(*result) : "not finished") << std::endl;
    }
    Json report = values.empty() ? Json::object() : statistics_of(values);
    report.update({{"game", game.kind().name},
                   {"mode", choice.mode},
                   {"seed", first_seed},
                   {"games", given.games},
                   {"rival", given.rival},
                   {"stopped", given.games - std::ssize(values)}});
    streams.out << print_json(report) << std::endl;
}

} // namespace

void run_bench(const Arguments& given, const Streams& streams) {
    const GameKind& kind = named_kind(given.subject);
    if (!kind.bench)
        throw BadUsage(given.subject + " has no computer player");
    Choice choice = start_match(kind, given)->choice();
    if (!given.rival.empty())
        return bench_rival(catalog().game_of(kind), choice, given, streams);
    const Effort effort = as_usage([&] { return parse_name<Effort>(given.effort, "effort"); });
    const std::uint64_t first_seed = given.seed.value_or(1);
    Random seeds(first_seed);
    std::vector<double> values;
    BenchResult last;
    std::int64_t turns = 0;
    double seconds = 0;
    int won = 0;
    int stopped = 0;
    int lost = 0;
    for (int game = 1; game <= given.games; ++game) {
        choice.seed = seeds.next();
        last = kind.bench(choice, effort, given.most_moves);
        values.push_back(static_cast<double>(last.measure.value));
        turns += last.turns;
        seconds += last.thinking_seconds;
        won += last.measure.won ? 1 : 0;
        stopped += last.finished ? 0 : 1;
        lost += last.finished && !last.measure.won ? 1 : 0;
        streams.errors << "game " << game << " of " << given.games << ": " << last.measure.value << ' '
                       << last.measure.unit << (last.finished ? "" : " (stopped)") << std::endl;
    }
    Json report = statistics_of(std::move(values));
    report.update(
        {{"game", kind.name},
         {"mode", choice.mode},
         {"seed", first_seed},
         {"games", given.games},
         {"counts", last.measure.unit},
         {"won", won},
         {"stopped", stopped},
         {"moves", turns},
         {"moves_per_loss", lost > 0 ? Json(rounded(static_cast<double>(turns) / lost, 10)) : Json()},
         {"ms_per_move", rounded(1e3 * seconds / static_cast<double>(std::max<std::int64_t>(1, turns)), 1e5)}});
    streams.out << print_json(report) << std::endl;
}

} // namespace igroteka
