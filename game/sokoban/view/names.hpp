#pragma once

// What levels and collections are called on screen, and which level the player is at.

#include "engine/play/board_view.hpp"
#include "game/sokoban/rules/plays.hpp"
#include "game/sokoban/rules/rules.hpp"

namespace igroteka::sokoban {

/// Whether the level launched last came from the editor. Such a one leaves the player's place alone.
inline constexpr std::string_view test_play_setting = "sokoban.test_play";

/// A level with no title, or only a number for one, is "Level 5".
std::string level_name(std::string_view title, int number);
std::string level_name(const Source& source);
std::string collection_name(std::string_view name, std::string_view title);
std::string_view grade_name(int grade);
/// Its collection and author.
std::string credit(const Source& source);

std::string length_text(const Play& play);

/// The same for the same board in the same collection, played the same way.
std::string level_id(const Setup& setup);

/// The level that a new game opens on.
Options current_level(const Settings& settings);
void set_current_level(Settings& settings, const Options& options);
/// Continues the unfinished game of that board if there is one.
void play_level(Services& services, const Options& options);

} // namespace igroteka::sokoban
