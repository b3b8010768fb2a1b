#pragma once

// What the player's saved games say, for records and statistics.

#include "engine/core/cancel.hpp"
#include "engine/core/files.hpp"
#include "engine/session/any_match.hpp"
#include "engine/storage/storage.hpp"

namespace igroteka {

/// One saved game, in short.
struct Result {
    /// Within the data folder.
    std::string file;
    /// Changes whenever the file does.
    std::uint64_t stamp = 0;
    std::string category;
    MatchInfo info;
    std::int64_t value = 0;
    bool lower_is_better = false;
    bool counts = false;
    bool over = false;
    /// Its values in other categories. Older indexes lack them.
    std::optional<std::map<std::string, std::int64_t>> also = {};
    std::vector<std::int64_t> splits = {};

    Standing standing() const;
    bool ranked() const { return counts && !info.unranked; }
    /// Of equals, the earlier is better.
    bool beats(const Result& other) const {
        return value == other.value ? info.started < other.info.started : lower_is_better == (value < other.value);
    }

    static void fields(auto& self, auto&& field) {
        field("file", self.file);
        field("stamp", self.stamp);
        field("category", self.category);
        field("marks", self.info);
        field("value", self.value);
        field("lower_is_better", self.lower_is_better);
        field("counts", self.counts);
        field("over", self.over);
        field("also", self.also);
        field("splits", self.splits);
    }
};

struct Results {
    std::vector<Result> all;
    /// How a game of each category began, which tells what to call it.
    std::map<std::string, Choice, std::less<>> categories;

    static void fields(auto& self, auto&& field) {
        field("results", self.all);
        field("categories", self.categories);
    }
};

/// Every save of a kind: finished, unfinished, or kept for a record. An index spares reading them again, and is made
/// anew if it is lost. A file that does not open is passed over. Runs on any thread, and throws Cancelled.
Results gather_results(const Storage& storage, const GameKind& kind, bool keeps_index, const Cancel& cancel);

enum class Ownership { foreign, own, own_and_finished };

/// Whether a game from a file, at any point of it, is among the player's saves. Runs on any thread.
Ownership ownership_of(const Storage& storage, const AnyMatch& match);

/// The games of one category. Each appears once in a list, however many saves it has left.
struct Statistics {
    /// With no category, of them all.
    Statistics(const Results& results, std::optional<std::string_view> category);

    /// The oldest first.
    std::vector<Result> games;
    /// The best first.
    std::vector<Result> unaided;
    std::vector<Result> aided;
    Tick play_time = 0;
};

/// Null if it is no longer among the saves. Runs on any thread.
MatchPtr best_game_in(const Storage& storage, const GameKind& kind, const std::string& category);

/// The most recently played first.
std::vector<std::string> categories_by_recency(const Results& results);

} // namespace igroteka
