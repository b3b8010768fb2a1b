#pragma once

#include "engine/play/services.hpp"
#include "engine/session/match.hpp"
#include "game/sokoban/rules/files/collection.hpp"
#include "game/sokoban/rules/rules.hpp"

namespace igroteka::sokoban {

void copy_level(const Setup& setup, Services& services);
/// Adds any levels in the text to the player's own, and starts the first; or says why none can be played.
void paste_levels(std::string text, Services& services);
/// Moves that solve the level are kept as an imported solution, and shown; others are played. False if there are none.
bool paste_moves(const std::string& text, const Match<Rules>& match, Services& services);

/// Changes "My levels" in the background. `done` follows if that worked, and a notice if it did not.
void change_my_levels(Services& services, std::function<void(std::vector<Level>&)> change, Services::Reply done = {});

} // namespace igroteka::sokoban
