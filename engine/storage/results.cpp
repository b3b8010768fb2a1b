#include "engine/storage/results.hpp"

#include "engine/core/checksum.hpp"
#include "engine/core/fields.hpp"
#include "engine/session/any_match.hpp"
#include "engine/session/document.hpp"
#include "engine/storage/save_slot.hpp"

#include <array>
#include <set>

namespace igroteka {
namespace {

/// Files by their names within the data folder, with their stamps.
std::map<std::string, std::uint64_t> stamped_saves(const Storage& storage, std::string_view game) {
    std::map<std::string, std::uint64_t> files;
    for (const SaveFolder folder : all_save_folders)
        for (const Storage::Entry& save : saves_in(storage, folder, game))
            files[utf8_of(save.name)] = static_cast<std::uint64_t>(save.modified) * 31 + save.size;
    return files;
}

Results read_index(const Storage& storage, const Path& file) {
    try {
        Results results;
        decode(parse_document(index_format, storage.read(file, index_format.limit_mib)), results);
        return results;
    } catch (const BadInput&) {
        return {};
    }
}

void write_index(const Storage& storage, const Path& file, const Results& results) {
    try {
        const std::string text = print_document(index_format, encode(results));
        const auto lock = storage.lock({});
        storage.write(file, text, Backup::none);
    } catch (const std::system_error&) {
        // It only saves time.
        return;
    }
}

bool add_result(Results& results, const Storage& storage, const GameKind& kind, const std::string& file,
                std::uint64_t stamp) {
    try {
        const auto match = open_save(storage.read(path_from_utf8(file), save_format.limit_mib), std::array{&kind});
        const Standing standing = match->standing();
        results.all.push_back({file, stamp, standing.category, match->info(), standing.value, standing.lower_is_better,
                               standing.counts, match->over(),
                               std::map<std::string, std::int64_t>(standing.also.begin(), standing.also.end()),
                               standing.splits});
        // A whole replay has no place in an index.
        results.all.back().info.rival.reset();
        results.categories.try_emplace(standing.category, match->choice());
        return true;
    } catch (const BadInput&) {
        return false;
    }
}

/// Of two saves of one game, whether the first is the one to show.
bool stands_for_game(const Result& one, const Result& other) {
    if (one.ranked() != other.ranked())
        return one.ranked();
    if (one.value != other.value)
        return one.beats(other);
    return one.over != other.over ? one.over : one.info.play_time > other.info.play_time;
}

template <class Wanted>
std::vector<Result> one_for_each_game(const std::vector<Result>& saves, Wanted wanted) {
    // A script's games have no starting time to know them by.
    std::map<std::pair<std::int64_t, std::string_view>, const Result*> games;
    for (const Result& save : saves) {
        // The copy kept for such a game's record would count as a second game.
        if (!wanted(save) || (save.info.started == 0 && save.file.starts_with("best")))
            continue;
        const Result*& kept = games[{save.info.started, save.info.started == 0 ? save.file : std::string_view()}];
        if (!kept || stands_for_game(save, *kept))
            kept = &save;
    }
    std::vector<Result> found;
    found.reserve(games.size());
    for (const auto& [key, save] : games)
        found.push_back(*save);
    return found;
}

} // namespace

Standing Result::standing() const {
    Standing whole{category, value, lower_is_better, counts};
    whole.splits = splits;
    if (also)
        whole.also.assign(also->begin(), also->end());
    return whole;
}

Results gather_results(const Storage& storage, const GameKind& kind, bool keeps_index, const Cancel& cancel) {
    const Path index = "index" / with_suffix(path_from_utf8(kind.name), ".json");
    std::map<std::string, std::uint64_t> unread = stamped_saves(storage, kind.name);
    Results results = read_index(storage, index);
    bool changed = 0 < std::erase_if(results.all, [&](const Result& known) {
                       const auto file = unread.find(known.file);
                       const bool holds = file != unread.end() && file->second == known.stamp && known.also &&
                                          results.categories.contains(known.category);
                       if (holds)
                           unread.erase(file);
                       return !holds;
                   });
    float done = 0;
    for (auto file = unread.begin(); file != unread.end() && !cancel.requested(); ++file) {
        changed |= add_result(results, storage, kind, file->first, file->second);
        cancel.report(++done / static_cast<float>(unread.size()));
    }
    // Also when cancelled, so that the reading done is not wasted.
    if (changed && keeps_index)
        write_index(storage, index, results);
    cancel.throw_if_requested();
    return results;
}

Ownership ownership_of(const Storage& storage, const AnyMatch& match) {
    const std::int64_t started = match.info().started;
    Ownership found = Ownership::foreign;
    for (const SaveFolder folder : all_save_folders) {
        for (const Storage::Entry& save : saves_in(storage, folder, match.kind().name)) {
            try {
                // Looking for the digits first spares replaying every game.
                std::string bytes = storage.read(save.name, save_format.limit_mib);
                if (started == 0 || bytes.find(std::to_string(started)) == std::string::npos)
                    continue;
                const auto own = open_save(std::move(bytes), std::array{&match.kind()});
                if (own->info().started == started && own->choice() == match.choice())
                    found = std::max(found, own->over() ? Ownership::own_and_finished : Ownership::own);
            } catch (const BadInput&) {
                continue;
            }
        }
    }
    return found;
}

Statistics::Statistics(const Results& results, std::optional<std::string_view> category) {
    const auto belongs = [&](const Result& save) { return !category || save.category == *category; };
    games = one_for_each_game(results.all, belongs);
    for (const Result& game : games)
        play_time += game.info.play_time;
    if (!category)
        return;
    for (const bool with_aid : {false, true}) {
        std::vector<Result>& ranking = with_aid ? aided : unaided;
        ranking = one_for_each_game(results.all, [&](const Result& save) {
            return belongs(save) && save.ranked() && save.info.aided() == with_aid;
        });
        std::stable_sort(ranking.begin(), ranking.end(), [](const Result& a, const Result& b) { return a.beats(b); });
    }
}

MatchPtr best_game_in(const Storage& storage, const GameKind& kind, const std::string& category) {
    const Statistics games(gather_results(storage, kind, true, Cancel()), category);
    const bool unaided = !games.unaided.empty() && (games.aided.empty() || !games.aided[0].beats(games.unaided[0]));
    if (!unaided && games.aided.empty())
        return nullptr;
    try {
        const Path file = path_from_utf8((unaided ? games.unaided : games.aided)[0].file);
        return open_save(storage.read(file, save_format.limit_mib), std::array{&kind});
    } catch (const BadInput&) {
        return nullptr;
    }
}

std::vector<std::string> categories_by_recency(const Results& results) {
    std::multimap<std::int64_t, std::string_view, std::greater<>> by_time;
    for (const Result& save : results.all)
        by_time.emplace(save.info.started, save.category);
    std::set<std::string_view> seen;
    std::vector<std::string> categories;
    for (const auto& [started, category] : by_time)
        if (seen.insert(category).second)
            categories.emplace_back(category);
    return categories;
}

} // namespace igroteka
