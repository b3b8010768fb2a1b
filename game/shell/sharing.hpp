#pragma once

// Passing games between players, as codes and as files. Each tells the player how it went.

#include "game/shell/shell.hpp"

namespace igroteka {

inline constexpr std::string_view replay_extension = ".igroteka";

void copy_code(const AnyMatch& match, Shell& shell);
void play_code(std::string_view text, Shell& shell);
void export_replay(const AnyMatch& match, Shell& shell);

/// Any file, as if dropped on the window. One that does not open gets a notice.
void open_file(const Path& file, Shell& shell);
/// Takes up a game that was read from that file or, if it is finished or an exported replay, plays it back.
void open_saved_game(MatchPtr match, const Path& file, Shell& shell);

} // namespace igroteka
