#pragma once

// From the words of the command line to games and files, with errors that name them.

#include "engine/core/bad_input.hpp"
#include "engine/session/any_match.hpp"
#include "engine/storage/storage.hpp"
#include "game/cli/arguments.hpp"

#include <iosfwd>

namespace igroteka {

/// Runs something that reads flags, for which bad input is bad usage.
template <class Action>
auto as_usage(Action action) {
    try {
        return action();
    } catch (const BadInput& error) {
        throw BadUsage(error.what());
    }
}

std::string game_names();
/// The data folder; null if there is no home.
StoragePtr chosen_storage(const Arguments& given);
const GameKind& named_kind(const std::string& name);

MatchPtr load_match(const std::string& file);
MatchPtr start_match(const GameKind& kind, const Arguments& given);
/// The game of `run` or `shot`: loaded, or else new.
MatchPtr chosen_match(const Arguments& given);

/// Lets the game's chooser, if it has one, read the files that options name.
void read_files(const GameKind& kind, Options& options, std::uint64_t seed, const StoragePtr& storage);

} // namespace igroteka
