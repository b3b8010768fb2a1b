#pragma once

#include "engine/core/job.hpp"
#include "engine/storage/results.hpp"

namespace igroteka {

/// Results in the order of play. A try that came to none is empty.
using Series = std::vector<std::optional<std::int64_t>>;

/// The player's tries at one kind of game, for running averages. It is read from the saves once, and then follows play.
/// Restarts leave no save, and are placed among the games by MatchInfo::attempts_before. Games with help are left out.
class History {
public:
    /// Adds what the saves hold, on a worker.
    void read(const StoragePtr& storage, const GameKind& kind);
    bool reading() const { return reader_.busy(); }
    void collect(bool waits);

    void note(const AnyMatch& match);
    /// The game has become one of the attempts that Records counts.
    void note_restart(const AnyMatch& match);

    /// Those before a game, and the game itself once it is over.
    Series up_to(const AnyMatch& match) const;
    /// All of a category in which there have been so many `attempts`.
    Series all(const std::string& category, std::int64_t attempts) const;
    /// Grows when a try is added or ends.
    std::uint64_t revision() const { return revision_; }

private:
    /// A later stage replaces an earlier one.
    enum class Stage { unfinished, finished, restarted };
    struct Try {
        Stage stage;
        std::optional<std::int64_t> result;
        std::int64_t attempts_before;
    };

    void put(const Standing& standing, const MatchInfo& info, Stage stage);
    Series before(const std::string& category, std::int64_t started, std::int64_t attempts) const;

    /// By category, and then by when they began.
    std::map<std::string, std::map<std::int64_t, Try>> tries_;
    Job<Results> reader_;
    std::uint64_t revision_ = 0;
};

} // namespace igroteka
