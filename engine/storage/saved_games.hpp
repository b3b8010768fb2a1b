#pragma once

#include "engine/session/any_match.hpp"
#include "engine/storage/autosave.hpp"
#include "engine/storage/save_slot.hpp"
#include "engine/storage/trouble.hpp"

#include <list>

namespace igroteka {

using MatchPtr = std::shared_ptr<AnyMatch>;

/// The player's games of one kind, most recent first. Files are read only when asked for, and the oldest
/// are let go again. A game whose save has failed stays in memory, so it can still be continued.
class SavedGames {
public:
    /// With an empty root nothing is read or written.
    SavedGames(Path root, const GameKind& kind, Troubles& troubles);

    /// Makes this the most recent game, and saves its changes from now on, once it has begun.
    void keep(const MatchPtr& match);
    /// The same for a game that comes with moves already made, which is saved as it stands.
    void keep_copy(const MatchPtr& match);
    /// Deletes a game. Passing it to keep() brings it back.
    void discard(const MatchPtr& match);

    /// The `most` most recent unfinished games.
    std::vector<MatchPtr> unfinished(std::size_t most);

    void save(SavePass& pass);

private:
    struct Kept {
        MatchPtr match;
        /// Shared with the worker, which alone uses it.
        std::shared_ptr<SaveSlot> slot;
        Autosave autosave;
        bool discarded = false;
        /// Counts changes that the match does not know of: being copied, discarded or brought back.
        std::uint64_t moves = 0;
        /// The play time in its file, if it has one. Thinking is no change, and is saved only on the way out.
        std::optional<Tick> saved_time = {};

        std::uint64_t revision() const { return match->begun() ? match->revision() + moves : 0; }
    };

    std::list<Kept>::iterator find(const MatchPtr& match);
    void read_next_file();
    void forget_oldest();

    Path root_;
    const GameKind& kind_;
    Troubles& troubles_;
    std::list<Kept> kept_;
    /// The most recent last.
    std::vector<Path> unread_;
};

} // namespace igroteka
