#include "engine/storage/backup.hpp"

#include "engine/core/fields.hpp"
#include "engine/session/document.hpp"
#include "engine/storage/file_names.hpp"
#include "engine/storage/save_slot.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace igroteka {
namespace {

class BackupWriter {
public:
    BackupWriter(const DataFolder& folder, const Cancel& cancel) : folder_(folder), cancel_(cancel) {}

    BackupFile run(const Unsaved& unsaved) {
        put(std::string(backup_label), print_document(backup_format, Json::object()));
        add_summary(unsaved.summary);
        for (const GameKind* kind : folder_.kinds)
            // A game that ends meanwhile moves to a folder that is listed later.
            for (const SaveFolder saves : all_save_folders)
                add_saves(*kind, saves);
        for (const Unsaved::Game& game : unsaved.games)
            add(game.name, game.print());
        made_.held.games += static_cast<int>(unsaved.games.size());
        for (const GameFiles* keeper : folder_.keepers)
            add_files_of(*keeper);
        put(std::string(backup_contents), print_document(backup_format, {{"files", names_}}));
        made_.bytes = zip_.finish();
        return std::move(made_);
    }

private:
    void put(const std::string& name, std::string_view bytes) {
        // Packing can make a file a little larger, which the reader counts too.
        size_ += bytes.size() + bytes.size() / 1000 + 16;
        if (size_ > static_cast<std::uint64_t>(backup_limits.unpacked_mib) << 20U ||
            std::ssize(names_) + 2 > backup_limits.entries)
            throw BadInput(fmt::format("holds more than a backup can: the limits are {} MiB and {} files",
                                       backup_limits.unpacked_mib, backup_limits.entries),
                           BadInput::Fault::too_large);
        zip_.add(name, bytes);
    }

    void add(const Path& file, std::string_view bytes) {
        std::string name = portable_name(file);
        for (int copy = 2; !taken_.insert(name).second; ++copy)
            name = portable_name(file, copy);
        names_.push_back(name);
        put(name, bytes);
    }

    void add_summary(Summary all) {
        const StoredSummary stored(folder_.storage);
        if (!stored.unusable.empty())
            made_.left_out.push_back(stored.unusable);
        all.merge(stored.own);
        all.merge(stored.in_copies);
        all.settings = folder_.without_local(all.settings);
        for (const auto& [name, bytes] : all.print())
            add(path_from_utf8(name), bytes);
        made_.held.entries = static_cast<int>(all.records.table().size() + all.daily.results().table().size() +
                                              all.settings.values().size());
    }

    /// The file or, if `check` refuses it, the version before.
    std::optional<std::string> read_sound(const Path& file, int limit_mib,
                                          const std::function<void(const std::string&)>& check) {
        cancel_.throw_if_requested();
        for (const Path& version : {file, backup_of(file)}) {
            try {
                std::string bytes = folder_.storage->read(version, limit_mib);
                check(bytes);
                return bytes;
            } catch (const BadInput& error) {
                if (error.fault() == BadInput::Fault::newer || error.fault() == BadInput::Fault::unreadable)
                    break;
            }
        }
        if (!folder_.storage->is_missing(file))
            made_.left_out.push_back(file);
        return std::nullopt;
    }

    std::vector<Path> files_within(const Path& folder) {
        try {
            return folder_.files_within(folder);
        } catch (const BadInput&) {
            made_.left_out.push_back(folder);
            return {};
        }
    }

    void add_saves(const GameKind& kind, SaveFolder saves) {
        const auto check = [&kind](const std::string& bytes) { open_save(bytes, std::array{&kind}); };
        for (const Path& file : files_within(folder_of(saves, kind.name))) {
            if (file.extension() != ".json" || file.parent_path() != folder_of(saves, kind.name))
                continue;
            if (const auto bytes = read_sound(file, save_format.limit_mib, check)) {
                add(file, *bytes);
                made_.held.games += saves == SaveFolder::best ? 0 : 1;
            }
            report_one_more();
        }
    }

    void add_files_of(const GameFiles& keeper) {
        for (const Path& folder : keeper.folders()) {
            std::vector<Path> files = files_within(folder);
            // What a conflict copy adds is restored after the original, as healing would put it.
            std::stable_partition(files.begin(), files.end(),
                                  [&](const Path& file) { return keeper.home_of(file) == file; });
            for (const Path& file : files) {
                const Path home = keeper.home_of(file);
                const auto check = [&](const std::string& bytes) { keeper.check(home, bytes); };
                if (const auto bytes = home.empty() ? std::nullopt : read_sound(file, GameFiles::limit_mib, check)) {
                    add(home, *bytes);
                    ++made_.held.files;
                }
                report_one_more();
            }
        }
    }

    std::size_t count_files() const {
        std::size_t count = 0;
        for (const GameKind* kind : folder_.kinds)
            for (const SaveFolder saves : all_save_folders)
                count += saves_in(*folder_.storage, saves, kind->name).size();
        for (const GameFiles* keeper : folder_.keepers)
            for (const Path& folder : keeper->folders())
                count += folder_.storage->list(folder).size();
        return count;
    }

    void report_one_more() {
        ++done_;
        cancel_.report(static_cast<float>(done_) / static_cast<float>(std::max(done_, expected_)));
    }

    const DataFolder& folder_;
    const Cancel& cancel_;
    std::size_t expected_ = count_files();
    std::size_t done_ = 0;
    ZipWriter zip_;
    std::uint64_t size_ = 0;
    /// The oldest of each folder first, so that restoring keeps their order.
    std::vector<std::string> names_;
    std::set<std::string> taken_;
    BackupFile made_;
};

} // namespace

void Unsaved::add(const AnyMatch& match) {
    const Path folder = folder_of(match.over() ? SaveFolder::finished : SaveFolder::unfinished, match.kind().name);
    games.push_back({folder / fmt::format("{}.json", match.info().started), match.capture()});
}

BackupFile make_backup(const DataFolder& folder, const Unsaved& unsaved, const Cancel& cancel) {
    return BackupWriter(folder, cancel).run(unsaved);
}

} // namespace igroteka
