#pragma once

#include "engine/storage/best_games.hpp"
#include "engine/storage/daily_log.hpp"
#include "engine/storage/records.hpp"
#include "engine/storage/saved_games.hpp"
#include "engine/storage/settings.hpp"

#include <utility>

namespace igroteka {

/// Everything of the player's in the data folder: settings, records and games.
class Profile {
public:
    /// With an empty folder nothing is read or written.
    explicit Profile(Path folder);

    Settings& settings() { return settings_; }
    Records& records() { return records_; }
    /// Read when first asked for.
    DailyLog& daily();
    /// Enters a match, as it stands, in the records and the daily round.
    void note(const AnyMatch& match);
    SavedGames& games(const GameKind& kind);
    const Path& folder() const { return folder_; }

    /// Starts the writes that are due, and returns when to call again. Times are seconds on a steady clock.
    double save(double now);
    /// Writes everything and waits for it.
    void flush();

    /// Whether the last attempt to write any file failed.
    bool failing() const { return failing_; }
    Troubles take_troubles() { return std::exchange(troubles_, {}); }

private:
    void run(SavePass& pass);
    void report(const SavePass& pass);

    Path folder_;
    Troubles troubles_;
    Settings settings_;
    Records records_;
    std::optional<DailyLog> daily_;
    BestGames best_games_{folder_};
    std::map<std::string_view, SavedGames> games_;
    /// Tries the folder once, so that the player hears at the start if it cannot be written.
    Autosave probe_;
    Autosave settings_file_;
    Autosave records_file_;
    Autosave daily_file_;
    bool failing_ = false;
    Worker worker_;
};

} // namespace igroteka
