#include "game/sokoban/rules/files/level_files.hpp"

#include "engine/core/text.hpp"
#include "engine/core/zip.hpp"
#include "engine/session/document.hpp"
#include "engine/session/match.hpp"
#include "engine/storage/file_names.hpp"
#include "engine/storage/results.hpp"
#include "game/sokoban/rules/files/store.hpp"
#include "game/sokoban/rules/history.hpp"
#include "game/sokoban/rules/position.hpp"

#include <algorithm>

namespace igroteka::sokoban {
namespace {

/// A level without a title is read with its number for one, which would be wrong in another place.
std::string own_title(const std::vector<Level>& levels, std::size_t place) {
    return levels[place].title == std::to_string(place + 1) ? "" : levels[place].title;
}

/// A level is known by its board.
void merge_levels(std::vector<Level>& levels, const std::vector<Level>& others) {
    std::map<Rows, std::size_t> places;
    for (std::size_t place = 0; place < levels.size(); ++place)
        places.try_emplace(levels[place].rows, place);
    for (const Level& other : others) {
        const auto [place, is_new] = places.try_emplace(other.rows, levels.size());
        Level& level = is_new ? levels.emplace_back(other) : levels[place->second];
        const std::string title = own_title(others, &other - others.data());
        if (is_new || (!title.empty() && own_title(levels, place->second).empty()))
            level.title = title;
        level.author = level.author.empty() ? other.author : level.author;
        for (const std::string& moves : other.solutions)
            level.offer(moves);
        level.offer(other.begun);
    }
    if (levels.size() > most_levels)
        throw BadInput("would have more levels than the limit of 100,000", BadInput::Fault::too_large);
}

/// An imported collection never changes, so there is only a lost or damaged copy to replace.
bool merge_import(const Storage& storage, const Path& home, const std::string& bytes) {
    const auto is_whole = [&home](const std::string& text) { return home.stem() == LevelStore::name_of_text(text); };
    const auto lock = storage.lock(LevelStore::levels_folder);
    if (!storage.is_missing(home) && (!is_whole(bytes) || is_whole(storage.read(home, GameFiles::limit_mib))))
        return false;
    storage.write(home, bytes, Backup::keep);
    return true;
}

/// Whether a game was won in fewer moves, or fewer pushes, than the level's solutions.
bool beats_solutions(const Result& game, const Level& level) {
    if (level.solutions.empty() || game.value < std::ssize(level.solutions.front()))
        return true;
    const std::string& fewest = level.solutions.back();
    const auto pushes = std::count_if(fewest.begin(), fewest.end(), is_push);
    const Standing standing = game.standing();
    return !standing.also.empty() && standing.also[0].second < pushes;
}

class LevelFiles final : public GameFiles {
public:
    std::vector<Path> folders() const override { return {LevelStore::levels_folder, LevelStore::solutions_folder}; }

    Path home_of(const Path& name) const override {
        const Path folder = name.parent_path();
        if (folder != LevelStore::levels_folder && folder != LevelStore::solutions_folder)
            return {};
        const std::string file = utf8_of(name.filename());
        for (std::size_t at = 0; at < file.size(); ++at)
            if (const std::string key = file.substr(at, 16);
                LevelStore::is_checksum(key) && is_named_after(name, key + ".sok"))
                return folder / (key + ".sok");
        return folder == LevelStore::levels_folder && is_named_after(name, mine()) ? mine() : Path();
    }

    void check(const Path& home, const std::string& bytes) const override {
        const bool is_emptied = home == mine() && trimmed(bytes).empty();
        require(!begins_as_zip(bytes) && (is_emptied || !parse_collection(bytes, Cancel()).levels.empty()),
                "holds no Sokoban levels");
    }

    bool merge(const StoragePtr& storage, const Path& home, const std::string& bytes) const override {
        const LevelStore store(storage);
        if (home == mine()) {
            // As they will be read back, or a level that cannot be played might be added each time.
            const Collection others = parse_collection(print_collection(parse_collection(bytes, Cancel())), Cancel());
            return store.change_mine([&](std::vector<Level>& levels) { merge_levels(levels, others.levels); });
        }
        if (home.parent_path() == LevelStore::levels_folder)
            return merge_import(*storage, home, bytes);
        bool gained = false;
        for (const Level& level : parse_collection(bytes, Cancel()).levels)
            for (const std::string& moves : level.solutions)
                gained |= store.keep_solution(level.rows, moves);
        return gained;
    }

    /// Where two folders were merged, a longer solution may have taken the place of a shorter one.
    void rebuild(const StoragePtr& storage, const GameKind& game, const Results& results,
                 const Cancel& cancel) const override {
        if (&game != &kind())
            return;
        const LevelStore store(storage);
        std::map<std::string_view, std::vector<const Result*>> boards;
        for (const Result& save : results.all)
            if (save.ranked())
                boards[save.category].push_back(&save);
        for (const auto& [category, saves] : boards) {
            cancel.throw_if_requested();
            Level level{{}, {}, rows_of(Rules::configure(results.categories.find(category)->second).map.marks)};
            store.recall_solutions(level);
            for (const Result* save : saves) {
                if (!beats_solutions(*save, level))
                    continue;
                const MatchPtr match =
                    open_save(storage->read(path_from_utf8(save->file), save_format.limit_mib), std::array{&game});
                const auto& won = match_of<Rules>(*match);
                const std::string moves = History(won.setup(), won.session().recording()).moves();
                if (level.offer(moves))
                    store.keep_solution(level.rows, moves);
            }
        }
    }

    /// The draft may come without the level that it was made from, and must then replace no other.
    bool is_local_setting(std::string_view name) const override {
        return name == "sokoban.folder" || name == "sokoban.draft_of";
    }

private:
    static Path mine() { return LevelStore::collection_file(LevelStore::mine); }
};

} // namespace

const GameFiles& level_files() {
    static const LevelFiles files;
    return files;
}

} // namespace igroteka::sokoban
