#pragma once

#include "engine/core/day.hpp"
#include "engine/session/any_match.hpp"
#include "engine/storage/data_folder.hpp"

namespace igroteka {

class Game;

/// A list of games: all that the shell and the command line know of them. The first opens by default.
class Catalog {
public:
    explicit Catalog(std::vector<const Game*> games);

    std::span<const Game* const> games() const { return games_; }
    GameKinds kinds() const { return kinds_; }
    /// Null if there is no such game.
    const GameKind* find_kind(std::string_view name) const;
    const Game& game_of(const GameKind& kind) const;
    /// The game whose chooser takes a picture or a file of levels: `preferred`, if it does. Null if none does. It reads
    /// the file.
    const Game* game_that_opens(const Path& file, const Game* preferred = nullptr) const;
    /// The games that had joined the daily round by that day.
    std::vector<const Game*> round_of(Day day) const;
    DataFolder data_folder(StoragePtr storage) const;

private:
    std::vector<const Game*> games_;
    std::vector<const GameKind*> kinds_;
};

/// The games on the shelf.
const Catalog& catalog();

} // namespace igroteka
