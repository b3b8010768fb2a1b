#pragma once

#include "engine/play/services.hpp"
#include "game/sokoban/rules/files/collection.hpp"
#include "game/sokoban/rules/rules.hpp"

namespace igroteka::sokoban {

void copy_level(const Setup& setup, Services& services);
/// Adds any levels in the text to the player's own, and starts the first; or says why none can be played.
void paste_levels(std::string text, Services& services);
/// From the start if they solve the level, and otherwise from that position.
void paste_moves(const std::string& moves, const Map& map, Position position, Services& services);
/// As script commands, a turn each.
std::vector<std::string> lines_of(std::string_view moves);

/// Changes "My levels" in the background. `done` follows if that worked, and a notice if it did not.
void change_my_levels(Services& services, std::function<void(std::vector<Level>&)> change, Services::Reply done = {});

} // namespace igroteka::sokoban
