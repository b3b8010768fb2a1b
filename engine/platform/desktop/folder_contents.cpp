#include "engine/platform/desktop/folder_contents.hpp"

#include "engine/core/text.hpp"
#include "engine/core/utf8.hpp"

#include <algorithm>

namespace igroteka {
namespace {

FolderEntry entry_named_for(const Path& path) {
    // A wallpaper in many sizes is named by its folder.
    const Path package = path.parent_path().parent_path();
    const std::string name = utf8_of(package.filename() == "contents" ? package.parent_path().filename()
                                     : path.has_filename()            ? path.filename()
                                                                      : path);
    return {path, name, folded_case(name)};
}

Listing list_everything(const Path& folder, const Cancel& cancel) {
    return list_folder(
        folder, [](const Path& /*file*/) { return true; }, cancel);
}

} // namespace

FolderContents contents_from(const Listing& listing, FileFilter wanted, const Cancel& cancel) {
    FolderContents contents{.readable = listing.readable};
    for (const Path& folder : listing.folders)
        contents.entries.emplace_back(entry_named_for(folder)).is_folder = true;
    for (const Path& file : listing.files) {
        cancel.throw_if_requested();
        FolderEntry& entry = contents.entries.emplace_back(entry_named_for(file));
        entry.wanted = wanted(file);
        entry.facts = disk::facts_of(file);
    }
    return contents;
}

FolderContents contents_of(const Path& folder, FileFilter wanted, const Cancel& cancel) {
    FolderContents contents = contents_from(list_everything(folder, cancel), wanted, cancel);
    contents.folder = folder;
    return contents;
}

FolderContents contents_at_any_depth(const Path& folder, FileFilter wanted, std::size_t most, const Cancel& cancel) {
    Listing all = list_everything(folder, cancel);
    std::size_t next = 0;
    for (; next < all.folders.size() && all.folders.size() + all.files.size() < most; ++next) {
        if (std::error_code ignored; std::filesystem::is_symlink(all.folders[next], ignored))
            continue;
        const Listing inner = list_everything(all.folders[next], cancel);
        all.folders.insert(all.folders.end(), inner.folders.begin(), inner.folders.end());
        all.files.insert(all.files.end(), inner.files.begin(), inner.files.end());
    }
    sort_by_name(all.folders);
    sort_by_name(all.files);
    FolderContents contents = contents_from(all, wanted, cancel);
    contents.folder = folder;
    contents.complete = next == all.folders.size();
    return contents;
}

std::vector<const FolderEntry*> matching(const FolderContents& contents, std::string_view query, FileOrder order) {
    const std::string folded = folded_case(query);
    const std::vector<std::string_view> words = split_words(folded);
    std::vector<const FolderEntry*> found;
    for (const FolderEntry& entry : contents.entries)
        if (std::all_of(words.begin(), words.end(),
                        [&](std::string_view word) { return entry.folded_name.find(word) != std::string::npos; }))
            found.push_back(&entry);
    const auto files =
        std::find_if(found.begin(), found.end(), [](const FolderEntry* entry) { return !entry->is_folder; });
    if (order == FileOrder::newest)
        std::stable_sort(files, found.end(), [](const FolderEntry* one, const FolderEntry* other) {
            return one->facts.modified > other->facts.modified;
        });
    return found;
}

} // namespace igroteka
