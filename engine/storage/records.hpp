#pragma once

#include "engine/core/field_if_used.hpp"
#include "engine/session/any_match.hpp"

#include <map>
#include <optional>

namespace igroteka {

/// The best result in each category of each game. A game counts as it goes, so one left unfinished counts too.
class Records {
public:
    struct Best {
        std::int64_t value = 0;
        /// The MatchInfo::started of the game that holds it.
        std::int64_t started = 0;
        bool lower_is_better = false;
        /// Standing::splits of that game.
        std::vector<std::int64_t> splits = {};

        bool beats(const Best& other) const { return lower_is_better ? value < other.value : value > other.value; }

        static void fields(auto& self, auto&& field) {
            field("value", self.value);
            field("started", self.started);
            field("lower_is_better", self.lower_is_better);
            field_if_used(field, "splits", self.splits);
        }
    };

    /// By "game/category/unaided" and "game/category/aided": games with undo or hints are kept apart. Counts of
    /// attempts are under "attempts/game/category", where the higher also wins a merge.
    using Table = std::map<std::string, Best, std::less<>>;

    /// Returns the keys of the records that the match has just set.
    std::vector<std::string> note(const AnyMatch& match);
    std::vector<std::string> note(std::string_view game, Standing standing, const MatchInfo& info);
    /// True if it is better than what that key held.
    bool put(const std::string& key, const Best& result);
    /// True if any of them was better, or new.
    bool merge(const Table& others);
    /// Counts a game that was restarted, of which nothing else is kept.
    void note_attempt(const AnyMatch& match);
    std::int64_t attempts_in(std::string_view game, const std::string& category) const;

    bool has_any(std::string_view game) const;
    /// The best in the match's category, aided or not.
    std::optional<Best> best_for(const AnyMatch& match) const;
    std::optional<Best> best_in(std::string_view game, const std::string& category) const;
    std::optional<Best> best_in(std::string_view game, const std::string& category, bool aided) const;
    /// Whether the match, as it stands, has beaten every other game. A tie or a score of 0 has not.
    bool is_record(const AnyMatch& match) const;

    const Table& table() const { return table_; }
    std::uint64_t revision() const { return revision_; }

private:
    bool offer(const std::string& key, const Best& result);

    Table table_;
    std::uint64_t revision_ = 0;
};

} // namespace igroteka
