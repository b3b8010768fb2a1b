#pragma once

#include "engine/core/day.hpp"
#include "engine/core/field_if_used.hpp"
#include "engine/core/text.hpp"
#include "engine/core/ticks.hpp"
#include "engine/session/choice.hpp"
#include "engine/session/rival.hpp"

#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace igroteka {

/// Who played a game, when and how. Undo leaves it alone.
struct MatchInfo {
    /// Milliseconds since 1970; it also tells one game from another in the records.
    std::int64_t started = 0;
    Tick play_time = 0;
    bool undone = false;
    bool hinted = false;
    /// Changed by `set`, or played by the computer: barred from the records.
    bool unranked = false;
    /// The player's name, if they have given one.
    std::string player = {};
    /// The day whose round it belongs to, or 0.
    Day daily = 0;
    /// The date where the player was when it began; 0 in older saves and those of scripts.
    Day started_on = 0;
    /// How many games of its category had been restarted when it began, in a mode that keeps running averages.
    std::int64_t attempts_before = 0;
    /// The deal was known to the player from an earlier try, or from a replay.
    bool retried = false;
    std::optional<Rival> rival = {};

    Day day_begun() const { return started_on != 0 ? started_on : local_day(started); }
    bool aided() const { return undone || hinted || retried; }

    friend bool operator==(const MatchInfo&, const MatchInfo&) = default;

    static void fields(auto& self, auto&& field) {
        field("started", self.started);
        field("play_time", self.play_time);
        field("undone", self.undone);
        field("hinted", self.hinted);
        field("unranked", self.unranked);
        field("player", self.player);
        field("daily", self.daily);
        field_if_used(field, "started_on", self.started_on);
        field_if_used(field, "attempts_before", self.attempts_before);
        field_if_used(field, "retried", self.retried);
        field_if_used(field, "rival", self.rival);
    }
};

/// The JSON of a `set` command.
struct Edit {
    std::string json;

    /// Nothing for a line with any other command.
    static std::optional<Edit> in(std::string_view line) {
        constexpr std::string_view set = "set";
        line = trimmed(line);
        if (line.substr(0, line.find_first_of(" \t{")) != set)
            return std::nullopt;
        return Edit{std::string(trimmed(line.substr(set.size())))};
    }
};

template <class Command>
using LogAction = std::variant<Command, Edit>;

/// A stretch of play: its actions, each after so many ticks of the game, and the tick at which it stops.
template <class Command>
struct Log {
    struct Entry {
        Tick tick = 0;
        LogAction<Command> action;
    };

    std::vector<Entry> entries;
    Tick end = 0;
};

/// All that a save holds.
template <class R>
struct Recording {
    Choice choice;
    MatchInfo info;
    /// Where the log begins, if not at the start of the game.
    std::optional<typename R::State> origin;
    Log<typename R::Command> log;
    /// The turns that were undone, the next to redo last.
    std::vector<Log<typename R::Command>> undone;
    /// The state at the end of the log.
    typename R::State snapshot;
};

/// A log restarts from its snapshot at these sizes, so any save of ours replays quickly, and a longer one is refused.
inline constexpr Tick longest_real_time_log = Tick{24} * 60 * 60 * ticks_per_second;
inline constexpr std::size_t most_log_entries = 1'000'000;
inline constexpr std::int64_t most_attempts = 1'000'000'000;

} // namespace igroteka
