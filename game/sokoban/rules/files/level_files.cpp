#include "game/sokoban/rules/files/level_files.hpp"

#include "engine/core/text.hpp"
#include "engine/core/zip.hpp"
#include "engine/session/document.hpp"
#include "engine/session/match.hpp"
#include "engine/storage/file_names.hpp"
#include "engine/storage/results.hpp"
#include "game/sokoban/rules/files/solution_store.hpp"
#include "game/sokoban/rules/files/store.hpp"
#include "game/sokoban/rules/history.hpp"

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
        add_plays(level.plays, other.plays, Revive::no);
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

/// Whether a game was won in fewer moves, or fewer pushes, than the player's solutions.
bool beats_solutions(const Result& game, const Plays& plays) {
    const Play* fewest_moves = best_solution(plays, Aim::moves, is_players);
    if (!fewest_moves || game.value < fewest_moves->move_count())
        return true;
    const Standing standing = game.standing();
    return !standing.also.empty() &&
           standing.also[0].second < best_solution(plays, Aim::pushes, is_players)->push_count();
}

class LevelFiles final : public GameFiles {
public:
    std::vector<Path> folders() const override { return {LevelStore::levels_folder, SolutionStore::folder}; }

    Path home_of(const Path& name) const override {
        if (name.parent_path() != LevelStore::levels_folder)
            return SolutionStore::home_of(name);
        if (const std::string key = LevelStore::checksum_in(name); !key.empty())
            return LevelStore::collection_file(key);
        return is_named_after(name, mine()) ? mine() : Path();
    }

    void check(const Path& home, const std::string& bytes) const override {
        if (home.parent_path() == SolutionStore::folder) {
            SolutionStore::parse(home, bytes);
            return;
        }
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
        return SolutionStore(storage).add(SolutionStore::parse(home, bytes), Revive::yes);
    }

    /// Where two folders were merged, a longer solution may have taken the place of a shorter one.
    void rebuild(const StoragePtr& storage, const GameKind& game, const Results& results,
                 const Cancel& cancel) const override {
        if (&game != &kind())
            return;
        const SolutionStore store(storage);
        PlaysByBoard boards = store.all();
        PlaysByBoard found;
        for (const Result& save : results.all) {
            cancel.throw_if_requested();
            const std::string key = save.category.substr(0, save.category.find('/'));
            if (!save.ranked() || !beats_solutions(save, boards[key]))
                continue;
            const MatchPtr match =
                open_save(storage->read(path_from_utf8(save.file), save_format.limit_mib), std::array{&game});
            const auto& won = match_of<Rules>(*match);
            const std::string moves = History(won.setup(), won.session().recording()).moves();
            if (const auto play = play_of(won.setup().level(), moves, Whose::player); play && play->solves) {
                add_play(boards[key], *play, Revive::no);
                add_play(found[key], *play);
            }
        }
        store.add(found, Revive::no);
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
