// `duel blocks`: one strength of the computer against another.

#include "game/blocks/subcommands.hpp"
#include "engine/core/json.hpp"
#include "engine/core/random.hpp"
#include "game/blocks/player/duel.hpp"
#include "game/blocks/player/rival.hpp"

#include <algorithm>
#include <cmath>
#include <ostream>

namespace igroteka::blocks {
namespace {

constexpr int usual_duels = 100;

double to_hundredths(double value) {
    return rounded(value, 100);
}

struct DuelTotals {
    int strength = 0;
    int won = 0;
    double pieces = 0;
    double sent = 0;
    double thinking_seconds = 0;

    void add(const Duellist& player) {
        won += player.won ? 1 : 0;
        pieces += static_cast<double>(player.pieces);
        sent += static_cast<double>(player.sent);
        thinking_seconds += player.thinking_seconds;
    }

    Json describe(double minutes) const {
        return {{"strength", strength},
                {"won", won},
                {"pieces_a_minute", to_hundredths(pieces / minutes)},
                {"attack_a_minute", to_hundredths(sent / minutes)},
                {"ms_per_move", to_hundredths(1e3 * thinking_seconds / std::max(1.0, pieces))}};
    }
};

void duel_blocks(const Invocation& given, const Streams& streams) {
    const auto strength = static_cast<int>(given.number("--strength", strongest_rival));
    const auto against = static_cast<int>(given.number("--against", std::max(1, strength - 1)));
    const auto games = static_cast<int>(given.number("--games", usual_duels));
    const std::uint64_t first_seed = given.seed.value_or(1);
    Random seeds(first_seed);
    std::array<DuelTotals, 2> totals{{{strength}, {against}}};
    double minutes = 0;
    for (int game = 1; game <= games; ++game) {
        // The first player moves first within a tick, so they take turns at that.
        const int first = game % 2;
        const Duel duel = play_duel({totals[first].strength, totals[1 - first].strength}, seeds.next());
        totals[first].add(duel.players[0]);
        totals[1 - first].add(duel.players[1]);
        minutes += static_cast<double>(duel.microseconds) / 60e6;
        streams.errors << "game " << game << " of " << games << ": " << totals[0].won << ':' << totals[1].won << '\n';
    }
    streams.out << print_json({{"game", "blocks"},
                               {"seed", first_seed},
                               {"games", games},
                               {"mean_seconds", to_hundredths(60 * minutes / games)},
                               {"players", {totals[0].describe(minutes), totals[1].describe(minutes)}}})
                << std::endl;
}

} // namespace

std::vector<Subcommand> subcommands() {
    constexpr auto whole = Parameter::Type::whole_number;
    return {{"duel",
             "Let two strengths of the Blocks rival play each other",
             true,
             {{"--strength", "N", "One player's, 1 to 8; 8 by default", false, whole, 1, strongest_rival},
              {"--against", "N", "The other's; the one below by default", false, whole, 1, strongest_rival},
              {"--games", "N", "How many; 100 by default", false, whole, 1, 1'000'000}},
             duel_blocks}};
}

} // namespace igroteka::blocks
