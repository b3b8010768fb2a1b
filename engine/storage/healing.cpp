#include "engine/storage/healing.hpp"

#include "engine/core/bad_input.hpp"
#include "engine/storage/file_names.hpp"
#include "engine/storage/results.hpp"
#include "engine/storage/save_history.hpp"
#include "engine/storage/save_slot.hpp"
#include "engine/storage/shared_file.hpp"

#include <algorithm>
#include <tuple>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace igroteka {
namespace {

constexpr const char* index_folder = "index";
constexpr const char* merged_folder = "merged";

/// One file's trouble must not keep the others from healing.
void attempt(const std::function<void()>& step) {
    try {
        step();
    } catch (const BadInput&) {
        return;
    } catch (const std::system_error&) {
        return;
    }
}

bool is_in(const Result& save, SaveFolder folder, const GameKind& kind) {
    return path_from_utf8(save.file).parent_path() == folder_of(folder, kind.name);
}

/// Of two saves of one game at the same point, whether the second is the one to keep. Two computers that heal the same
/// files at once must choose alike, or a sync would leave neither.
bool may_give_way(const Result& save, const Result& other) {
    return std::tie(save.over, save.info.play_time, save.file) < std::tie(other.over, other.info.play_time, other.file);
}

class Healer {
public:
    Healer(const DataFolder& folder, const Cancel& cancel) : folder_(folder), cancel_(cancel) {}

    Healed run() {
        clear_unfinished_writes();
        attempt([this] { clear_copies_of_indexes(); });
        for (const GameFiles* keeper : folder_.keepers)
            attempt([&] { take_in_copies(*keeper); });
        Summary found;
        for (const GameKind* kind : folder_.kinds) {
            const Results results = gather_results(storage_, *kind, true, cancel_);
            for (const Result& save : results.all) {
                found.records.note(kind->name, save.standing(), save.info);
                if (save.over)
                    found.daily.note(kind->name, save.standing(), save.info);
            }
            for (const GameFiles* keeper : folder_.keepers)
                attempt([&] { keeper->rebuild(folder_.storage, *kind, results, cancel_); });
            put_away_overtaken(*kind, results);
        }
        StoredSummary stored(folder_.storage);
        stored.in_copies.settings = folder_.without_local(stored.in_copies.settings);
        found.merge(stored.in_copies);
        attempt([&] {
            stored.store(found);
            for (const Path& copy : stored.copies)
                put_away(copy, storage_.read(copy, records_format.limit_mib));
        });
        stored.own.merge(found);
        return {std::move(stored.own), files_merged_};
    }

private:
    /// Whoever writes holds the folder's lock, so under it any such file is an orphan.
    void clear_orphans(const Path& locked, std::vector<Path> files) const {
        std::erase_if(files, [](const Path& file) { return file.extension() != ".writing"; });
        if (files.empty())
            return;
        attempt([&] {
            const auto lock = storage_.lock(locked);
            for (const Path& file : files)
                storage_.remove(file);
        });
    }

    void clear_unfinished_writes() const {
        std::vector<Path> files;
        // The folder that the player chose may hold other programs' files too.
        for (const SharedFile& own : {settings_in(nullptr), records_in(nullptr), daily_in(nullptr)})
            if (const Path file = with_suffix(own.name, ".writing"); storage_.exists(file))
                files.push_back(file);
        std::vector<Path> folders{index_folder, merged_folder};
        for (const GameKind* kind : folder_.kinds)
            for (const SaveFolder saves : all_save_folders)
                folders.push_back(folder_of(saves, kind->name));
        for (const Path& folder : folders)
            for (Storage::Entry& file : storage_.list(folder))
                files.push_back(std::move(file.name));
        clear_orphans({}, std::move(files));
        for (const GameFiles* keeper : folder_.keepers)
            for (const Path& folder : keeper->folders())
                attempt([&] { clear_orphans(folder, folder_.files_within(folder)); });
    }

    /// They hold nothing that the saves do not.
    void clear_copies_of_indexes() const {
        for (const Storage::Entry& file : storage_.list(index_folder))
            for (const GameKind* kind : folder_.kinds)
                if (const Path index = with_suffix(path_from_utf8(kind->name), ".json");
                    file.name.filename() != index && is_named_after(file.name, index))
                    storage_.remove(file.name);
    }

    /// Left where it is, a copy would bring back what the player later deletes. It stays if it has changed meanwhile.
    void put_away(const Path& file, const std::string& bytes) {
        const auto lock = storage_.lock({});
        if (storage_.read(file, GameFiles::limit_mib) != bytes)
            return;
        const Path wanted = merged_folder / file.filename();
        Path place = path_from_utf8(portable_name(wanted));
        for (int copy = 2; storage_.exists(place); ++copy)
            place = path_from_utf8(portable_name(wanted, copy));
        storage_.write(place, bytes, Backup::none);
        storage_.remove(backup_of(file));
        storage_.remove(file);
        ++files_merged_;
    }

    void take_in_copies(const GameFiles& keeper) {
        for (const Path& folder : keeper.folders()) {
            for (const Path& file : folder_.files_within(folder)) {
                cancel_.throw_if_requested();
                if (const Path home = keeper.home_of(file); !home.empty() && home != file)
                    attempt([&] {
                        const std::string bytes = storage_.read(file, GameFiles::limit_mib);
                        keeper.check(home, bytes);
                        keeper.merge(folder_.storage, home, bytes);
                        put_away(file, bytes);
                    });
            }
        }
    }

    /// A game that went on in one copy of the folder would otherwise be offered again as the other copy left it.
    void put_away_overtaken(const GameKind& kind, const Results& results) {
        std::map<std::int64_t, std::vector<const Result*>> games;
        for (const Result& save : results.all)
            if (save.info.started != 0 && !is_in(save, SaveFolder::best, kind))
                games[save.info.started].push_back(&save);
        for (const auto& game : games)
            for (const Result* save : game.second)
                for (const Result* other : game.second)
                    if (save != other && !save->over && (save->info.unranked || !other->info.unranked))
                        attempt([&] { put_away_if_overtaken(*save, *other); });
    }

    void put_away_if_overtaken(const Result& save, const Result& other) {
        cancel_.throw_if_requested();
        const std::string bytes = storage_.read(path_from_utf8(save.file), save_format.limit_mib);
        const SaveHistory earlier(bytes);
        const SaveHistory later(storage_.read(path_from_utf8(other.file), save_format.limit_mib));
        if (!earlier.leads_to(later) || !earlier.is_within(later))
            return;
        // A game with turns to redo was taken back on purpose, and gives way only to its like.
        if (later.leads_to(earlier) ? !later.is_within(earlier) || may_give_way(save, other) : !earlier.can_redo())
            put_away(path_from_utf8(save.file), bytes);
    }

    const DataFolder& folder_;
    const Storage& storage_ = *folder_.storage;
    const Cancel& cancel_;
    int files_merged_ = 0;
};

} // namespace

Healed heal(const DataFolder& folder, const Cancel& cancel) {
    Healed healed = Healer(folder, cancel).run();
#ifdef __GLIBC__
    // It would keep for good the megabytes that the index of a long career took to read.
    malloc_trim(0);
#endif
    return healed;
}

} // namespace igroteka
