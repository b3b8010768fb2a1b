#pragma once

#include "engine/storage/daily_log.hpp"
#include "engine/storage/settings.hpp"
#include "engine/storage/storage.hpp"

namespace igroteka {

/// The part of a player's progress that is no game, level or picture.
struct Summary {
    Records records;
    DailyLog daily;
    Settings settings;

    /// Keeps the better of two results, and its own of two settings.
    void merge(const Summary& other);
    /// Merges a file that is named after one of its three; false for any other name. Throws BadInput.
    bool merge_file(const Path& name, const std::function<std::string(int limit_mib)>& read);
    /// Its three files, by name.
    std::map<std::string, std::string> print() const;
};

/// A data folder's summary. Reading it changes nothing there. It is for workers.
struct StoredSummary {
    explicit StoredSummary(StoragePtr from);

    /// Merges another into the files, of which only those that gain are written. Returns how many records, daily
    /// results and settings are new or better. Throws std::system_error.
    int store(const Summary& found);

    StoragePtr storage;
    /// Of the files themselves or, where one is damaged, of the version before.
    Summary own;
    /// Conflict copies that can be read, and what they hold.
    std::vector<Path> copies;
    Summary in_copies;
    /// A file that is there, but is newer or cannot be read; otherwise empty.
    Path unusable;
};

} // namespace igroteka
