#pragma once

// What a picker shows of the player's folders. No file is opened, since a cloud drive would download it.
// It is all for workers, and throws Cancelled.

#include "engine/core/disk.hpp"
#include "engine/storage/listing.hpp"

namespace igroteka {

struct FolderEntry {
    Path path;
    std::string name;
    std::string folded_name;
    bool is_folder = false;
    /// By its name alone.
    bool wanted = true;
    disk::FileFacts facts = {};
};

struct FolderContents {
    /// Empty among the wallpapers and the drives.
    Path folder;
    /// Folders and then files, each in order of name.
    std::vector<FolderEntry> entries;
    bool readable = true;
    /// False if a search stopped at its limit.
    bool complete = true;
};

FolderContents contents_of(const Path& folder, FileFilter wanted, const Cancel& cancel);
/// Also of the folders in it, the nearest first, until `most` entries have been seen. Links are not followed.
FolderContents contents_at_any_depth(const Path& folder, FileFilter wanted, std::size_t most, const Cancel& cancel);
FolderContents contents_from(const Listing& listing, FileFilter wanted, const Cancel& cancel);

enum class FileOrder { newest, by_name };

/// Those whose names hold every word of the query, with the folders first.
std::vector<const FolderEntry*> matching(const FolderContents& contents, std::string_view query, FileOrder order);

} // namespace igroteka
