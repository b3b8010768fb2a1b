#include "game/sokoban/rules/files/solution_store.hpp"

#include "engine/core/fields.hpp"
#include "engine/core/zip.hpp"
#include "engine/session/document.hpp"
#include "engine/storage/file_names.hpp"
#include "engine/storage/shared_file.hpp"
#include "game/sokoban/rules/files/run_length.hpp"
#include "game/sokoban/rules/files/store.hpp"

namespace igroteka::sokoban {
namespace {

constexpr Format solutions_format{"igroteka-solutions", "file of solutions", 1, true, 256};
constexpr std::string_view first_digits = "0123456789abcdef";

Path file_for(std::string_view key) {
    return Path(SolutionStore::folder) / ("boards-" + std::string(key.substr(0, 1)) + ".json");
}

/// The first released format has a .sok file for each board. Those are read, and never written.
Path first_format_file(std::string_view key) {
    return Path(SolutionStore::folder) / (std::string(key) + ".sok");
}

bool is_well_formed(const Play& play) {
    return play.push_count() > 0 &&
           (play.in_reverse() && !play.solves ? parse_pulls : parse_moves)(play.moves) == play.moves;
}

} // namespace

PlaysByBoard plays_in(const Collection& collection) {
    PlaysByBoard found;
    for (const Level& level : collection.levels)
        if (!level.plays.empty())
            add_plays(found[board_key(grid_of(level.rows))], level.plays, Revive::no);
    return found;
}

void add_brought(PlaysByBoard& boards, const Collection& collection) {
    for (const auto& [key, plays] : plays_in(collection))
        add_plays(boards[key], plays, Revive::no);
}

Path SolutionStore::home_of(const Path& name) {
    if (name.parent_path() != folder)
        return {};
    for (const char digit : first_digits)
        if (Path home = file_for({&digit, 1}); is_named_after(name, home))
            return home;
    const std::string key = LevelStore::checksum_in(name);
    return key.empty() ? Path() : first_format_file(key);
}

PlaysByBoard SolutionStore::parse(const Path& home, std::string bytes) {
    PlaysByBoard boards;
    if (home.extension() == ".sok") {
        require(!begins_as_zip(bytes), "holds no Sokoban levels");
        const Collection collection = parse_collection(std::move(bytes), Cancel());
        require(!collection.levels.empty(), "holds no Sokoban levels");
        boards = plays_in(collection);
        for (auto& [key, plays] : boards)
            for (Play& play : plays)
                play.whose = Whose::player;
        return boards;
    }
    decode_field(parse_document(solutions_format, std::move(bytes)), "boards", boards);
    for (const auto& [key, plays] : boards)
        require(LevelStore::is_checksum(key) && std::ranges::all_of(plays, is_well_formed), "holds impossible moves");
    return boards;
}

PlaysByBoard SolutionStore::read(const Path& file) const {
    PlaysByBoard boards;
    Troubles troubles;
    const auto use = [&](std::string bytes) { boards = parse(file, std::move(bytes)); };
    if (storage_)
        read_or_recover(*storage_, file, solutions_format.limit_mib, use, troubles);
    return boards;
}

Plays SolutionStore::with_first_format(const std::string& key, Plays plays) const {
    add_plays(plays, read(first_format_file(key))[key], Revive::no);
    return plays;
}

Plays SolutionStore::of(const std::string& key) const {
    return with_first_format(key, read(file_for(key))[key]);
}

PlaysByBoard SolutionStore::all() const {
    PlaysByBoard boards;
    for (const char digit : first_digits)
        boards.merge(read(file_for({&digit, 1})));
    for (const Storage::Entry& file : storage_ ? storage_->list(folder) : std::vector<Storage::Entry>())
        if (const std::string key = utf8_of(file.name.stem());
            LevelStore::is_checksum(key) && file.name.extension() == ".sok")
            boards[key] = with_first_format(key, boards[key]);
    return boards;
}

bool SolutionStore::change_file(const Path& file, const std::function<void(PlaysByBoard&)>& edit) const {
    if (!storage_)
        throw std::system_error(std::make_error_code(std::errc::no_such_file_or_directory));
    const auto lock = storage_->lock(folder);
    const PlaysByBoard before = read(file);
    // It is newer, or could not be read this time.
    if (before.empty() && !storage_->is_missing(file))
        throw std::system_error(std::make_error_code(std::errc::io_error));
    PlaysByBoard after = before;
    edit(after);
    std::erase_if(after, [](const auto& board) { return board.second.empty(); });
    if (after == before)
        return false;
    write_document(*storage_, file, solutions_format, {{"boards", encode(after)}});
    return true;
}

bool SolutionStore::add(const PlaysByBoard& more, Revive revive) const {
    bool changed = false;
    for (auto board = more.begin(); board != more.end();) {
        const Path file = file_for(board->first);
        changed |= change_file(file, [&](PlaysByBoard& boards) {
            for (; board != more.end() && file_for(board->first) == file; ++board)
                add_plays(boards[board->first], board->second, revive);
        });
    }
    return changed;
}

bool SolutionStore::change(const std::string& key, const std::function<void(Plays&)>& edit) const {
    return change_file(file_for(key),
                       [&](PlaysByBoard& boards) { edit(boards[key] = with_first_format(key, boards[key])); });
}

} // namespace igroteka::sokoban
