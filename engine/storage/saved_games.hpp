#pragma once

#include "engine/core/job.hpp"
#include "engine/session/any_match.hpp"
#include "engine/storage/autosave.hpp"
#include "engine/storage/save_slot.hpp"

#include <list>

namespace igroteka {

/// Unfinished games, the most recent first.
struct RecentGames {
    std::vector<MatchPtr> matches;
    /// False while more are being read.
    bool complete = true;
};

/// The player's games of one kind. Files are read on a worker, only when asked for, and the oldest are let go again.
/// A game whose save has failed stays in memory, so it can still be continued.
class SavedGames {
public:
    SavedGames(StoragePtr storage, const GameKind& kind, Troubles& troubles);

    /// Makes this the most recent game, and saves its changes from now on, once it has begun.
    void keep(const MatchPtr& match);
    /// The same for a game that comes with moves already made, which is saved as it stands.
    void keep_copy(const MatchPtr& match);
    /// Gives a game's file to its exact copy, so that the game itself can go on as another.
    void hand_over(const MatchPtr& match, const MatchPtr& copy);
    /// Deletes a game. Passing it to keep() brings it back.
    void discard(const MatchPtr& match);

    /// Up to `most`. Asking again later gives those that had yet to be read.
    RecentGames unfinished(std::size_t most);
    /// The same, for a caller that may wait.
    std::vector<MatchPtr> wait_for_unfinished(std::size_t most);
    bool reading() const { return reader_.busy(); }
    /// Takes in what has been read.
    void collect(bool waits);
    void save(SavePass& pass);
    /// For when files have come or gone. `written` is ready once the writes that are under way have ended.
    void list_again(std::shared_future<void> written);
    /// The games whose files are not known to be up to date.
    std::vector<MatchPtr> unsaved() const;

private:
    struct Kept {
        MatchPtr match;
        /// Shared with the worker, which alone uses it.
        std::shared_ptr<SaveSlot> slot;
        Autosave autosave = Autosave();
        bool discarded = false;
        /// Counts changes that the match does not know of: being copied, discarded or brought back.
        std::uint64_t moves = 0;
        /// The play time in its file, if it has one. Thinking is no change, and is saved only on the way out.
        std::optional<Tick> saved_time = {};

        std::uint64_t revision() const { return match->begun() ? match->revision() + moves : 0; }
        bool resumable() const { return !discarded && match->begun() && !match->over(); }
    };
    struct Batch {
        std::list<Kept> read;
        std::vector<Path> unread;
        Troubles troubles;
    };

    std::list<Kept>::iterator find(const MatchPtr& match);
    void read_more(std::size_t count);
    void forget_oldest();

    StoragePtr storage_;
    const GameKind& kind_;
    Troubles& troubles_;
    std::list<Kept> kept_;
    bool listed_;
    /// The most recent last.
    std::vector<Path> unread_;
    Job<Batch> reader_;
};

} // namespace igroteka
