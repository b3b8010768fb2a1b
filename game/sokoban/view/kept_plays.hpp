#pragma once

// Keeping, watching and going on with solutions and bookmarks.

#include "engine/play/services.hpp"
#include "engine/session/match.hpp"
#include "game/sokoban/rules/plays.hpp"
#include "game/sokoban/rules/rules.hpp"

namespace igroteka::sokoban {

/// In the background; a notice follows if that fails.
void change_plays(Services& services, const std::string& key, std::function<void(Plays&)> change);
void keep_play(Services& services, const std::string& key, const Play& play);

/// The moves since the last restart. Nothing if they have moved no box.
std::optional<Play> play_so_far(const Match<Rules>& match);

/// A new game of that level with the moves made.
MatchPtr match_after(const Setup& setup, const Play& play);
/// As script commands, a turn each.
std::vector<std::string> lines_of(std::string_view moves);

} // namespace igroteka::sokoban
