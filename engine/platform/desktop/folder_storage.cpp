#include "engine/core/bad_input.hpp"
#include "engine/core/folder_lock.hpp"
#include "engine/platform/desktop/desktop.hpp"

#include <algorithm>
#include <tuple>

namespace igroteka {
namespace {

struct HeldFolder final : Storage::Lock {
    explicit HeldFolder(const Path& folder) : lock(folder) {}

    FolderLock lock;
};

class FolderStorage final : public Storage {
public:
    explicit FolderStorage(Path root) : root_(std::move(root)) {}

    Path file_of(const Path& name) const override { return name.empty() ? root_ : root_ / name; }

    std::vector<Entry> list(const Path& folder) const override { return entries_of(folder).first; }

    std::vector<Entry> list_all(const Path& folder) const override {
        auto [entries, whole] = entries_of(folder);
        if (std::error_code ignored;
            !whole && !is_missing(folder) && !std::filesystem::is_regular_file(file_of(folder), ignored))
            throw BadInput("cannot be read", BadInput::Fault::unreadable);
        return std::move(entries);
    }

    bool exists(const Path& name) const override { return file_exists(file_of(name)); }
    bool is_missing(const Path& name) const override { return igroteka::is_missing(file_of(name)); }
    std::string read(const Path& name, int limit_mib) const override { return read_file(file_of(name), limit_mib); }

    std::unique_ptr<Lock> lock(const Path& folder) const override {
        return std::make_unique<HeldFolder>(file_of(folder));
    }
    void write(const Path& name, std::string_view bytes, Backup backup) const override {
        write_file(with_its_folder(name), bytes, backup);
    }
    void copy_in(const Path& file, const Path& name) const override { copy_whole(file, with_its_folder(name)); }
    void remove(const Path& name) const override { std::filesystem::remove_all(file_of(name)); }
    void set_aside(const Path& name) const override { igroteka::set_aside(file_of(name)); }
    void restore_backup(const Path& name) const override { igroteka::restore_backup(file_of(name)); }

private:
    /// And whether that is all of them.
    std::pair<std::vector<Entry>, bool> entries_of(const Path& folder) const {
        std::vector<Entry> entries;
        const bool whole = for_each_entry(file_of(folder), [&](const std::filesystem::directory_entry& entry) {
            std::error_code ignored;
            entries.push_back({folder / entry.path().filename(),
                               static_cast<std::int64_t>(entry.last_write_time(ignored).time_since_epoch().count()),
                               entry.file_size(ignored)});
        });
        std::sort(entries.begin(), entries.end(), [](const Entry& a, const Entry& b) {
            return std::tie(a.modified, a.name) < std::tie(b.modified, b.name);
        });
        return {std::move(entries), whole};
    }

    Path with_its_folder(const Path& name) const {
        std::filesystem::create_directories(file_of(name.parent_path()));
        return file_of(name);
    }

    Path root_;
};

} // namespace

StoragePtr folder_storage(const Path& root) {
    return root.empty() ? nullptr : std::make_shared<FolderStorage>(root);
}

} // namespace igroteka
