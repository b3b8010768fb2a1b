// Reading a backup. It is anyone's file, so each name is checked, and must be one that a keeper of files knows.

#include "engine/core/fields.hpp"
#include "engine/session/document.hpp"
#include "engine/storage/backup.hpp"
#include "engine/storage/file_names.hpp"
#include "engine/storage/listing.hpp"
#include "engine/storage/results.hpp"
#include "engine/storage/save_history.hpp"
#include "engine/storage/save_slot.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <set>

namespace igroteka {
namespace {

/// A game's saves as they were before the restoring.
class OwnSaves {
public:
    OwnSaves(const Storage& storage, const GameKind& kind, const Cancel& cancel) : storage_(storage) {
        for (Result& save : gather_results(storage, kind, false, cancel).all)
            by_start_.emplace(save.info.started, std::move(save));
    }

    /// Whether one of them has all that this save has.
    bool hold(const AnyMatch& match, const std::string& bytes, const Path& folder, bool is_record) {
        const auto [first, last] = by_start_.equal_range(match.info().started);
        const std::optional<SaveHistory> theirs = first == last ? std::nullopt : history_in([&] { return bytes; });
        return theirs && std::any_of(first, last, [&](const auto& entry) {
                   const Result& own = entry.second;
                   const Path own_folder = path_from_utf8(own.file).parent_path();
                   const bool is_own_record = own_folder == folder_of(SaveFolder::best, match.kind().name);
                   if (is_own_record != is_record || (match.over() && own_folder != folder))
                       return false;
                   const std::optional<SaveHistory>& ours = history_of(own.file);
                   if (is_record)
                       return ours && own.info.aided() == match.info().aided() && theirs->leads_to(*ours);
                   return ours && theirs->is_within(*ours) && (match.info().unranked || !own.info.unranked);
               });
    }

    /// The unfinished games that were begun after that moment, the oldest file first.
    std::vector<Path> unfinished_since(std::int64_t started, std::string_view game) const {
        std::set<Path> later;
        for (auto entry = by_start_.upper_bound(started); entry != by_start_.end(); ++entry)
            later.insert(path_from_utf8(entry->second.file));
        std::vector<Path> files;
        for (Storage::Entry& save : saves_in(storage_, SaveFolder::unfinished, game))
            if (later.contains(save.name))
                files.push_back(std::move(save.name));
        return files;
    }

private:
    static std::optional<SaveHistory> history_in(const std::function<std::string()>& read) {
        try {
            return SaveHistory(read());
        } catch (const BadInput&) {
            return std::nullopt;
        }
    }

    const std::optional<SaveHistory>& history_of(const std::string& file) {
        // Scripts' games all start at 0, and are compared again and again.
        constexpr std::size_t most_kept = 1000;
        if (histories_.size() > most_kept)
            histories_.clear();
        const auto [kept, is_new] = histories_.try_emplace(file);
        if (is_new)
            kept->second = history_in([&] { return storage_.read(path_from_utf8(file), save_format.limit_mib); });
        return kept->second;
    }

    const Storage& storage_;
    std::multimap<std::int64_t, Result> by_start_;
    std::map<std::string, std::optional<SaveHistory>> histories_;
};

/// The folder of the zip that the backup is in. It is not the top one if the backup was unpacked and packed again.
std::optional<std::string> folder_of_backup(const Zip& zip) {
    for (const Zip::Entry& entry : zip.entries())
        if (const std::size_t start = entry.name.rfind('/') + 1; entry.name.substr(start) == backup_label)
            return entry.name.substr(0, start);
    return std::nullopt;
}

class Restorer {
public:
    Restorer(std::istream& backup, const DataFolder& folder, const Cancel& cancel)
        : zip_(backup, backup_limits), folder_(folder), cancel_(cancel) {}

    /// Reads all of it, and works out what to add.
    void check() {
        const std::optional<std::string> top = folder_of_backup(zip_);
        if (!top)
            throw BadInput("is not an Igroteka backup", BadInput::Fault::foreign);
        for (const Zip::Entry& entry : zip_.entries())
            if (entry.name.starts_with(*top) && !entry.name.ends_with('/'))
                entries_.emplace(std::string_view(entry.name).substr(top->size()), &entry);
        within(backup_label, [&] { parse_document(backup_format, read(backup_label, backup_format.limit_mib)); });
        std::vector<std::string> names;
        within(backup_contents, [&] {
            const Json contents = parse_document(backup_format, read(backup_contents, backup_format.limit_mib));
            require(contents.contains("files"), "lists no files");
            decode_field(contents, "files", names);
        });
        for (const auto& [name, entry] : entries_)
            if (!is_portable_name(name))
                throw BadInput("is damaged: " + in_quotes(name) + " is no name for a file in the data folder");
        std::set<std::string_view> seen;
        for (const std::string& name : names) {
            cancel_.throw_if_requested();
            within(name, [&] {
                require(entries_.contains(name), "is missing");
                require(seen.insert(name).second, "is listed twice");
                check_file(name);
            });
            cancel_.report(0.5F * static_cast<float>(seen.size()) / static_cast<float>(names.size()));
        }
    }

    Restored merge() {
        StoredSummary stored(folder_.storage);
        if (!stored.unusable.empty())
            throw std::system_error(std::make_error_code(std::errc::not_supported),
                                    utf8_of(stored.unusable) + " is newer or cannot be read");
        Tally gained;
        // Levels and pictures first, so that no game is there without its own.
        for (const Addition& file : additions_)
            if (file.keeper)
                gained.files += file.keeper->merge(folder_.storage, file.home, take(file)) ? 1 : 0;
        for (const Addition& file : additions_)
            if (!file.keeper)
                gained.games += add_save(file.home, take(file)) && file.is_game ? 1 : 0;
        keep_recent_games_first();
        summary_.settings = folder_.without_local(summary_.settings);
        gained.entries = stored.store(summary_);
        return {gained, heal(folder_, cancel_).summary};
    }

private:
    struct Addition {
        std::string name;
        Path home;
        /// Null for a save.
        const GameFiles* keeper = nullptr;
        bool is_game = false;
    };

    /// Names the file in any refusal.
    static void within(std::string_view name, const std::function<void()>& step) {
        try {
            step();
        } catch (const BadInput& error) {
            const bool is_newer = error.fault() == BadInput::Fault::newer;
            if (is_newer && name == backup_label)
                throw;
            std::string_view cause = error.what();
            if (constexpr std::string_view said = "is damaged: "; cause.starts_with(said))
                cause.remove_prefix(said.size());
            throw BadInput(
                fmt::format("{}: {}: {}", is_newer ? "needs a newer Igroteka" : "is damaged", in_quotes(name), cause),
                is_newer ? BadInput::Fault::newer : BadInput::Fault::invalid);
        }
    }

    std::string read(std::string_view name, int limit_mib) {
        const auto found = entries_.find(name);
        require(found != entries_.end(), "is missing");
        if (found->second->size > static_cast<std::uint64_t>(limit_mib) << 20U)
            throw BadInput(fmt::format("is larger than the limit of {} MiB", limit_mib));
        try {
            return zip_.read(*found->second);
        } catch (const BadInput&) {
            throw BadInput("cannot be unpacked");
        }
    }

    std::string take(const Addition& file) {
        cancel_.throw_if_requested();
        cancel_.report(0.5F + 0.5F * static_cast<float>(++taken_) / static_cast<float>(additions_.size()));
        return read(file.name, GameFiles::limit_mib);
    }

    void check_file(const std::string& name) {
        const Path file = path_from_utf8(name);
        if (summary_.merge_file(file, [&](int limit_mib) { return read(name, limit_mib); }))
            return;
        for (const GameKind* kind : folder_.kinds)
            for (const SaveFolder saves : all_save_folders)
                if (file.parent_path() == folder_of(saves, kind->name) && file.extension() == ".json")
                    return check_save(name, *kind, saves);
        for (const GameFiles* keeper : folder_.keepers) {
            if (Path home = keeper->home_of(file); !home.empty()) {
                keeper->check(home, read(name, GameFiles::limit_mib));
                return additions_.push_back({name, std::move(home), keeper});
            }
        }
        throw BadInput("is an unknown kind of file", BadInput::Fault::newer);
    }

    void check_save(const std::string& name, const GameKind& kind, SaveFolder saves) {
        const Path file = path_from_utf8(name);
        const std::string bytes = read(name, save_format.limit_mib);
        if (is_there(file, bytes))
            return;
        const MatchPtr match = open_save(bytes, std::array{&kind});
        OwnSaves& own = own_.try_emplace(&kind, storage_, kind, cancel_).first->second;
        if (own.hold(*match, bytes, file.parent_path(), saves == SaveFolder::best))
            return;
        additions_.push_back({name, file, nullptr, saves != SaveFolder::best});
        if (saves == SaveFolder::unfinished)
            last_begun_[&kind] = std::max(last_begun_[&kind], match->info().started);
    }

    bool is_there(const Path& file, const std::string& bytes) const {
        try {
            return storage_.exists(file) && storage_.read(file, save_format.limit_mib) == bytes;
        } catch (const BadInput&) {
            return false;
        }
    }

    bool add_save(const Path& wanted, const std::string& bytes) const {
        const auto lock = storage_.lock({});
        Path file = wanted;
        for (int copy = 2; storage_.exists(file); ++copy) {
            if (is_there(file, bytes))
                return false;
            file = path_from_utf8(portable_name(wanted, copy));
        }
        if (!storage_.is_missing(file))
            throw std::system_error(std::make_error_code(std::errc::io_error));
        storage_.write(file, bytes, Backup::none);
        return true;
    }

    /// Continue goes by the files' times, and an old backup's games must not take the place of this week's.
    void keep_recent_games_first() const {
        for (const auto& [kind, started] : last_begun_) {
            for (const Path& file : own_.at(kind).unfinished_since(started, kind->name)) {
                const auto lock = storage_.lock({});
                if (!storage_.is_missing(file))
                    storage_.write(file, storage_.read(file, save_format.limit_mib), Backup::none);
            }
        }
    }

    Zip zip_;
    const DataFolder& folder_;
    const Storage& storage_ = *folder_.storage;
    const Cancel& cancel_;
    std::map<std::string_view, const Zip::Entry*> entries_;
    std::map<const GameKind*, OwnSaves> own_;
    /// Of the unfinished games that are added.
    std::map<const GameKind*, std::int64_t> last_begun_;
    std::vector<Addition> additions_;
    std::size_t taken_ = 0;
    Summary summary_;
};

} // namespace

bool is_backup(const Path& file) {
    constexpr std::size_t first_name_at = 30;
    try {
        const std::string head = read_head(file, first_name_at + backup_label.size());
        if (extension_of(file) == backup_extension || (begins_as_zip(head) && head.ends_with(backup_label)))
            return true;
        if (!begins_as_zip(head))
            return false;
        std::ifstream stream(file, std::ios::binary);
        return folder_of_backup(Zip(stream, backup_limits)).has_value();
    } catch (const BadInput&) {
        return false;
    }
}

Restored restore_from(std::istream& backup, const DataFolder& folder, const Cancel& cancel) {
    Restorer restorer(backup, folder, cancel);
    restorer.check();
    try {
        return restorer.merge();
    } catch (const BadInput& error) {
        // It has been checked, so the fault is the disk's or the folder's.
        throw std::system_error(std::make_error_code(std::errc::io_error), std::string("a file ") + error.what());
    }
}

Restored restore_from(const Path& backup, const DataFolder& folder, const Cancel& cancel) {
    const std::string head = read_head(backup, 4);
    if (head.empty())
        throw BadInput("is empty", BadInput::Fault::cut_short);
    if (!begins_as_zip(head))
        throw BadInput("is not an Igroteka backup", BadInput::Fault::foreign);
    std::ifstream stream(backup, std::ios::binary);
    return restore_from(stream, folder, cancel);
}

} // namespace igroteka
