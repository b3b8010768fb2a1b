#pragma once

#include "engine/storage/daily_log.hpp"
#include "engine/storage/history.hpp"
#include "engine/storage/records.hpp"
#include "engine/storage/saved_games.hpp"
#include "engine/storage/summary.hpp"

namespace igroteka {

/// Everything of the player's in a Storage: settings, records and games. Making one reads the settings and the
/// records; after that only flush() and the like wait for the storage.
class Profile {
public:
    explicit Profile(StoragePtr storage);
    ~Profile() { writer_.wait_until_empty(); }
    Profile(const Profile&) = delete;
    Profile& operator=(const Profile&) = delete;

    const StoragePtr& storage() const { return storage_; }
    Settings& settings() { return settings_; }
    Records& records() { return records_; }
    /// Its file is read when it is first asked for, and merged in when that is done.
    DailyLog& daily();
    SavedGames& games(const GameKind& kind);
    /// It too is read when it is first asked for.
    const History& history(const GameKind& kind);
    /// Enters a match, as it stands, in the records, the history and the daily round.
    void note(const AnyMatch& match);
    /// Counts a game that has been restarted, and deletes its save.
    void note_restart(const MatchPtr& match);
    /// Runs `write` on the worker until it no longer throws std::system_error. A later one of the same name replaces
    /// it.
    void keep_writing(const std::string& name, std::function<void()> write);

    /// Takes in what healing or restoring has found. It removes and worsens nothing.
    void take_in(const Summary& found);
    /// For when saves have come or gone by other hands than its own.
    void list_games_again();
    /// What is in memory, for a backup.
    Summary summary() const { return {records_, daily_.value_or(DailyLog()), Settings(settings_.values())}; }
    /// The games that could not be written.
    std::vector<MatchPtr> unsaved_games() const;

    /// Takes in what has been read in the background. True if anything was under way.
    bool collect(bool waits);
    /// Starts the writes that are due, and returns when to call again. Times are seconds on a steady clock.
    double save(double now);
    /// Starts all writes at once. The future is ready when they have been tried.
    std::shared_future<void> save_now();
    /// Writes everything and waits for it.
    void flush();
    /// Whether the last attempt to write any file failed.
    bool failing() const { return failing_; }
    Troubles take_troubles() { return std::exchange(troubles_, {}); }

private:
    struct PendingWrite {
        std::function<void()> write;
        std::uint64_t revision = 0;
        Autosave autosave = Autosave();
    };

    void run(SavePass& pass);
    void report(const SavePass& pass);

    StoragePtr storage_;
    Troubles troubles_;
    Settings settings_;
    Records records_;
    std::optional<DailyLog> daily_;
    Job<std::pair<Records, Troubles>> daily_reader_;
    std::map<std::string_view, SavedGames> games_;
    std::map<const GameKind*, History> histories_;
    std::map<std::string, PendingWrite> pending_;
    /// Tries the storage once, so that the player hears at the start if it cannot be written.
    Autosave probe_;
    Autosave settings_file_;
    Autosave records_file_;
    Autosave daily_file_;
    bool failing_ = false;
    double now_ = 0;
    WorkQueue writer_;
};

} // namespace igroteka
