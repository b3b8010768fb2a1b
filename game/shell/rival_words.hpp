#pragma once

// What the screen says of a rival. All text comes translated.

#include "engine/play/game.hpp"
#include "game/shell/rival_tracker.hpp"

namespace igroteka {

std::string_view strength_title(Rival::Kind kind);
/// Of the computer, with its strength.
std::string rival_title(const Rival& rival);
/// As the game's records would show it, in the category of `ranking`.
std::string result_text(const Game& game, const Standing& ranking, std::optional<std::int64_t> result);

/// How things stand against the rival.
struct RivalStatus {
    std::string name;
    std::string short_name;
    std::string result;
    /// Where they stood at this move or second, or why that is not known; and the same in fewer words.
    std::string note = {};
    std::string short_note = {};
    /// By how much the player is ahead.
    std::optional<std::int64_t> lead = {};
    /// A person's result that their replay proves.
    bool verified = false;
    std::string tooltip = {};
};

/// For a tracker that has a rival.
RivalStatus rival_status(const RivalTracker& tracker, const Game& game, const AnyMatch& own);

/// Of a friend's answer to the result that the player `sent`.
std::string answer_text(const Game& game, const Standing& ranking, const Rival& rival, std::int64_t sent);

struct RivalVerdict {
    Outcome outcome = Outcome::draw;
    std::string headline;
    /// The player's and the rival's.
    std::vector<Figure> results;
    /// What should be said of the rival's result; usually nothing.
    std::string caveat = {};
};

/// Nothing without a rival, or before both games have ended.
std::optional<RivalVerdict> rival_verdict(const RivalTracker& tracker, const Game& game, const AnyMatch& own);

} // namespace igroteka
