#pragma once

// How the player has done in a day's round.

#include "engine/session/rival_game.hpp"
#include "engine/storage/daily_log.hpp"
#include "game/shell/daily_pars.hpp"

namespace igroteka {

/// Its text comes translated.
struct DailyResult {
    /// `par` is null while that is being found.
    DailyResult(const Game& its_game, Day day, const DailyLog& log, const DailyPar* par);

    const Game* game;
    bool finished = false;
    bool aided = false;
    /// Level with par, or better.
    bool makes_par = false;
    std::string own_text;
    /// Empty while it is being found.
    std::string par_text;
};

/// A few lines for a chat. `site` may be empty.
std::string round_as_text(Day day, std::span<const DailyResult> results, int streak, std::string_view site);

} // namespace igroteka
