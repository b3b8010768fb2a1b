#pragma once

// The settings, the records and the daily log, as files.

#include "engine/session/document.hpp"
#include "engine/storage/records.hpp"
#include "engine/storage/settings.hpp"
#include "engine/storage/storage.hpp"

namespace igroteka {

/// A small document that every running copy writes, so each change is merged into what is stored.
struct SharedFile {
    StoragePtr storage;
    Path name;
    Format format;

    /// `use` may throw BadInput, which counts as damage.
    void read(const std::function<void(const Json&)>& use, Troubles& troubles) const;
    /// Throws std::system_error. False for a file from a newer version, which is left untouched.
    bool change(const std::function<void(Json&)>& merge) const;
};

/// Keeps a backup of the last. Throws std::system_error, also if it is too large ever to be read again.
void write_document(const Storage& storage, const Path& name, const Format& format, Json body);

SharedFile settings_in(const StoragePtr& storage);
SharedFile records_in(const StoragePtr& storage);
SharedFile daily_in(const StoragePtr& storage);

Settings decode_settings(const Json& body);
void merge_settings(Json& body, const Settings::Values& changes);
/// Each throws BadInput.
Records decode_records(const Json& body);
void merge_records(Json& body, const Records::Table& ours);

} // namespace igroteka
