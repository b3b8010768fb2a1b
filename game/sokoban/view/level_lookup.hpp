#pragma once

#include "engine/core/job.hpp"
#include "engine/play/board_view.hpp"
#include "engine/storage/storage.hpp"
#include "game/sokoban/rules/rules.hpp"

namespace igroteka::sokoban {

/// What the files say of the level in play, looked up in the background.
class LevelLookup {
public:
    struct Facts {
        /// The level after it; none at the end of a collection.
        std::optional<Options> next;
        /// The best that the player has made or brought; failing that, an unfinished game from the level's file.
        std::string moves;
        bool moves_solve = false;
    };

    /// Null until they are known.
    const Facts* facts(Ui& ui, const Setup& setup, const StoragePtr& storage);

private:
    std::optional<Facts> facts_;
    Job<Facts> job_;
};

} // namespace igroteka::sokoban
