#pragma once

// All of a player's progress as one file: a zip, laid out as the data folder is. It is for workers.

#include "engine/core/zip.hpp"
#include "engine/storage/healing.hpp"

namespace igroteka {

inline constexpr std::string_view backup_extension = ".igroteka-backup";
inline constexpr Zip::Limits backup_limits{200'000, 1024};
/// The first file in the zip says what it is, and the last lists the others.
inline constexpr std::string_view backup_label = "igroteka-backup.json";
inline constexpr std::string_view backup_contents = "contents.json";

struct Tally {
    int games = 0;
    /// Collections, solutions and pictures.
    int files = 0;
    /// Records, daily results and settings.
    int entries = 0;
};

/// What a running program has in memory, which a full or read-only folder lacks.
struct Unsaved {
    struct Game {
        Path name;
        std::function<std::string()> print;
    };

    Summary summary;
    std::vector<Game> games;

    void add(const AnyMatch& match);
};

struct BackupFile {
    std::string bytes;
    Tally held;
    /// Files that are unreadable, damaged, newer or too large. With one of them the whole could not be restored.
    std::vector<Path> left_out;
};

/// Changes nothing in the folder. Throws Cancelled, and BadInput past the limits.
BackupFile make_backup(const DataFolder& folder, const Unsaved& unsaved, const Cancel& cancel);

/// By its name or its content, even if it is damaged.
bool is_backup(const Path& file);

struct Restored {
    Tally gained;
    Summary summary;
};

/// Merges a backup into the folder, and then heals that. Nothing is removed or worsened, so it may be stopped or
/// repeated at any point. The whole backup is checked first: BadInput, whose message follows the backup's name, means
/// that nothing has changed. Also throws Cancelled and std::system_error.
Restored restore_from(std::istream& backup, const DataFolder& folder, const Cancel& cancel);
Restored restore_from(const Path& backup, const DataFolder& folder, const Cancel& cancel);

} // namespace igroteka
