#pragma once

#include "engine/storage/records.hpp"

#include <set>

namespace igroteka {

/// The deals that the player has seen played, so that a second try at one is known for what it is. Only those that can
/// come again are kept: from a code or a daily round, or passed on to somebody else.
class KnownDeals {
public:
    explicit KnownDeals(Records& records) : records_(records) {}

    bool knows(const AnyMatch& match) const;
    bool has_watched(const AnyMatch& match) const;
    /// The deal of this game of the player's is known from its first move or hint on.
    void remember(const AnyMatch& match);
    /// The same for a game whose result goes with it to a friend.
    void remember_sent(const AnyMatch& match);
    /// The best result that the player has sent for that game's deal.
    std::optional<std::int64_t> sent_result(const AnyMatch& match) const;
    /// Call whenever the game in play has changed.
    void follow(const AnyMatch& in_play);
    /// Watching leaves the player's files alone, so this lasts until the program ends.
    void note_watched(const AnyMatch& replay);

private:
    Records& records_;
    /// A deal to remember, in which no move has been made yet.
    std::optional<Choice> awaited_;
    std::set<std::string> watched_;
};

} // namespace igroteka
