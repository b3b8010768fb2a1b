#include "engine/session/rival_results.hpp"

#include "engine/core/utf8.hpp"

#include <algorithm>

namespace igroteka {

std::string shown_name(std::string_view name) {
    return std::string(trimmed(printable(name, longest_player_name)));
}

std::optional<std::int64_t> result_of(const AnyMatch& match) {
    const Standing standing = match.standing();
    return standing.counts || !standing.lower_is_better ? std::optional(standing.value) : std::nullopt;
}

Outcome outcome_of(std::optional<std::int64_t> own, std::optional<std::int64_t> other, bool lower_is_better) {
    if (own == other)
        return Outcome::draw;
    return !other || (own && (*own < *other) == lower_is_better) ? Outcome::win : Outcome::loss;
}

MatchPtr middle_game(std::vector<MatchPtr> games) {
    std::stable_sort(games.begin(), games.end(), [](const MatchPtr& one, const MatchPtr& other) {
        return outcome_of(result_of(*one), result_of(*other), one->standing().lower_is_better) == Outcome::loss;
    });
    return games.at(games.size() / 2);
}

Rival claim_of(const AnyMatch& game) {
    return {.name = shown_name(game.info().player), .result = result_of(game), .aided = game.info().aided()};
}

Rival rival_from(const AnyMatch& game, Rival::Kind kind) {
    Rival rival = claim_of(game);
    rival.kind = kind;
    // It goes into the player's own save, which must stay quick to write.
    constexpr std::size_t longest_replay = std::size_t{8} << 20U;
    if (std::string replay = without_rival(game)->capture()(); replay.size() <= longest_replay)
        rival.replay = std::move(replay);
    return rival;
}

MatchPtr without_rival(const AnyMatch& game) {
    MatchPtr copy = game.copy();
    MatchInfo info = copy->info();
    info.rival = std::nullopt;
    copy->set_info(info);
    return copy;
}

} // namespace igroteka
