#pragma once

#include "engine/core/files.hpp"

#include <cstdint>

namespace igroteka::test {

/// Continues and starts games of all kinds, and saves after each few moves. Whenever the game says that everything is
/// saved it prints a JSON line of what that was: the game, the records, and a setting named after the seed.
/// If it `waits`, it does so for a tracer of its saving thread.
/// Returns false if it was not able to save at the end.
bool play_and_save(const Path& data_folder, std::uint64_t seed, int rounds, bool waits);

/// Writes a game of each kind and mode, played partly by the computer and partly at random.
void record_games(const Path& folder);

} // namespace igroteka::test
