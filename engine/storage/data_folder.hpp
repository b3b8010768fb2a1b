#pragma once

#include "engine/core/cancel.hpp"
#include "engine/session/any_match.hpp"
#include "engine/storage/settings.hpp"
#include "engine/storage/storage.hpp"

namespace igroteka {

struct Results;

/// The files that a game keeps beside its saves, such as levels or pictures. It alone knows how two of them merge.
/// It is for workers.
class GameFiles {
public:
    static constexpr int limit_mib = 256;

    /// At the top of the data folder. Each has a lock of its own, and may hold folders of files.
    virtual std::vector<Path> folders() const = 0;
    /// Where the content of a file of that name belongs: elsewhere for a conflict copy, and nowhere (empty) for a file
    /// that is none of the game's.
    virtual Path home_of(const Path& name) const = 0;
    /// Throws BadInput if that content is no good there.
    virtual void check(const Path& home, const std::string& bytes) const = 0;
    /// Adds checked content to what is there, and removes or worsens nothing. True if anything was gained. Throws
    /// std::system_error, or BadInput for a file there that cannot be read.
    virtual bool merge(const StoragePtr& storage, const Path& home, const std::string& bytes) const = 0;
    /// Makes good what its files have lost but the saves of a game still hold. Throws as merge() does.
    virtual void rebuild(const StoragePtr& /*storage*/, const GameKind& /*kind*/, const Results& /*results*/,
                         const Cancel& /*cancel*/) const {}
    /// Whether a setting would be wrong on another computer.
    virtual bool is_local_setting(std::string_view name) const = 0;

protected:
    ~GameFiles() = default;
};

/// A Storage, with all who keep files in it.
struct DataFolder {
    StoragePtr storage;
    GameKinds kinds;
    std::vector<const GameFiles*> keepers;

    /// All that is in one of a keeper's folders, the oldest first. Throws BadInput.
    std::vector<Path> files_within(const Path& folder) const;
    /// The settings that may go to another computer.
    Settings without_local(const Settings& settings) const;
};

} // namespace igroteka
