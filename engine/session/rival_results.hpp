#pragma once

// A game's result as another player gets it, and which of two is the better.

#include "engine/session/any_match.hpp"
#include "engine/session/rival.hpp"

namespace igroteka {

inline constexpr std::size_t longest_player_name = 20;

/// Anyone's name as one short line.
std::string shown_name(std::string_view name);

/// What a game would be ranked by. A race that is not finished has nothing.
std::optional<std::int64_t> result_of(const AnyMatch& match);
/// Whether any game could give it, and so whether it is safe to reckon with.
constexpr bool is_possible_result(std::int64_t result) {
    return result >= 0 && result < 1'000'000'000'000;
}

enum class Outcome { loss, draw, win };

/// Having a result beats having none.
Outcome outcome_of(std::optional<std::int64_t> own, std::optional<std::int64_t> other, bool lower_is_better);
/// The one of middling result.
MatchPtr middle_game(std::vector<MatchPtr> games);

/// The player's name and result, with nothing to prove them.
Rival claim_of(const AnyMatch& game);
/// The same with the replay. It prints the whole game, so it is for a worker.
Rival rival_from(const AnyMatch& game, Rival::Kind kind);
/// A copy to pass on, which carries nobody else's name or moves.
MatchPtr without_rival(const AnyMatch& game);

} // namespace igroteka
