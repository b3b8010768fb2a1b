#pragma once

#include "engine/core/files.hpp"
#include "engine/session/open_save.hpp"

namespace igroteka {

class Game;

/// The one list of games. The first is the one that opens by default.
std::span<const Game* const> all_games();
GameKinds all_kinds();

/// Null if there is no such game.
const GameKind* find_kind(std::string_view name);
const Game& game_of(const GameKind& kind);
/// The game whose chooser takes a picture or a file of levels: `preferred`, if it does. Null if none does.
const Game* game_that_opens(const Path& file, const Game* preferred = nullptr);

} // namespace igroteka
