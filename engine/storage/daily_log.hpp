#pragma once

#include "engine/core/day.hpp"
#include "engine/storage/records.hpp"

namespace igroteka {

/// Which games of the daily round have been finished, and how well.
class DailyLog {
public:
    /// The seed of one game of a day's round, the same on every machine.
    static std::uint64_t seed_of(Day day, std::string_view game);

    /// Stands for a game that ended with nothing to rank, such as a lost race.
    static constexpr std::int64_t no_value(bool lower_is_better) { return lower_is_better ? 1'000'000'000'000 : 0; }

    /// Ignores a match that is not a finished, ranked game of a round.
    void note(const AnyMatch& match);
    /// For a game that has ended.
    void note(std::string_view game, const Standing& standing, const MatchInfo& info);

    std::optional<Records::Best> result(Day day, std::string_view game) const;
    /// Whether that result had undo, hints or an earlier try.
    bool is_aided(Day day, std::string_view game) const;
    int games_finished(Day day) const;
    /// Whether any game of that round was begun on its own day, and finished. Only those count for a streak.
    bool kept(Day day) const;
    /// A streak lives until a whole day has been missed.
    int streak(Day today) const;
    int longest_streak(Day today) const;

    /// By "date/game/on-time" and "date/game/late". The best that had aid is also under "date/game/aided".
    Records& results() { return results_; }
    const Records& results() const { return results_; }

private:
    Records results_;
};

} // namespace igroteka
