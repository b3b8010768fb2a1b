#pragma once

// Passing games between players, as codes and as files. Each tells the player how it went.

#include "game/shell/shell.hpp"

namespace igroteka {

inline constexpr std::string_view replay_extension = ".igroteka";

/// Whether its result could go to a friend as one to beat.
bool can_be_claimed(const AnyMatch& match, const Game& game);

/// `own` is whether the game is this player's. The claim is its player's name and result.
void copy_code(const AnyMatch& match, bool own, bool with_claim, Shell& shell);
void play_code(std::string_view text, Shell& shell);
void export_replay(const AnyMatch& match, bool own, Shell& shell);
/// Starts the deal of a replay, with its player as the rival.
void play_against(const AnyMatch& replay, bool own, Shell& shell);

/// Any files, as if dropped on the window together. One that does not open gets a notice.
void open_files(std::vector<Path> files, Shell& shell);
/// Takes up a game that was read from that file or, if it is finished or an exported replay, plays it back.
void open_saved_game(MatchPtr match, const Path& file, Shell& shell);

} // namespace igroteka
