#pragma once

#include "engine/core/files.hpp"

#include <cstdint>
#include <system_error>
#include <vector>

namespace igroteka {

/// Where a platform keeps the player's data. Things in it are named by relative paths, such as "saves/lines/1.json".
/// It may be slow, so only workers use it once the window is open. Whatever changes it throws std::system_error.
class Storage {
public:
    struct Entry {
        Path name;
        /// On the storage's own clock.
        std::int64_t modified = 0;
        std::uintmax_t size = 0;
    };
    class Lock {
    public:
        virtual ~Lock() = default;
    };

    virtual ~Storage() = default;

    /// An ordinary file with the same content, for decoders and for messages.
    virtual Path file_of(const Path& name) const = 0;
    /// The oldest first; nothing if there is no such folder.
    virtual std::vector<Entry> list(const Path& folder) const = 0;
    /// For when a gap would be a loss. Throws BadInput if the storage can tell that it has failed to list it all.
    virtual std::vector<Entry> list_all(const Path& folder) const { return list(folder); }
    /// Both are false if the storage fails to say.
    virtual bool exists(const Path& name) const = 0;
    virtual bool is_missing(const Path& name) const = 0;
    /// Throws BadInput.
    virtual std::string read(const Path& name, int limit_mib) const = 0;

    /// Keeps other running copies from writing in a folder. Gives up after a few seconds.
    virtual std::unique_ptr<Lock> lock(const Path& folder) const = 0;
    /// A crash at any moment leaves either the old content or the new. Folders are made as needed.
    virtual void write(const Path& name, std::string_view bytes, Backup backup) const = 0;
    /// As safely. Also throws BadInput.
    virtual void copy_in(const Path& file, const Path& name) const = 0;
    /// A file, or a folder with all that is in it.
    virtual void remove(const Path& name) const = 0;
    /// Both are as in files.hpp, and do not throw.
    virtual void set_aside(const Path& name) const = 0;
    virtual void restore_backup(const Path& name) const = 0;
};

/// Null where nothing may be read or written, as in scripts.
using StoragePtr = std::shared_ptr<const Storage>;

/// Something about the player's files that they should be told. Play goes on.
struct Trouble {
    enum class Kind { restored_backup, set_aside, newer, unreadable, cannot_write, writes_again };

    Kind kind;
    Path file;
    std::error_code error;
};

using Troubles = std::vector<Trouble>;

/// Reads one of our files and gives its bytes to `use`, which throws BadInput if they are no good. A damaged file
/// is set aside and its backup tried; one that is newer or unreadable is left as it is. True if `use` accepted one.
bool read_or_recover(const Storage& storage, const Path& name, int limit_mib,
                     const std::function<void(std::string)>& use, Troubles& troubles);

} // namespace igroteka
