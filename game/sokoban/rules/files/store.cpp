#include "game/sokoban/rules/files/store.hpp"

#include "engine/core/assets.hpp"
#include "engine/core/checksum.hpp"
#include "engine/core/folder_lock.hpp"
#include "engine/core/text.hpp"
#include "engine/storage/listing.hpp"
#include "game/sokoban/player/generator.hpp"
#include "game/sokoban/rules/files/text_boards.hpp"

#include <fmt/format.h>

namespace igroteka::sokoban {
namespace {

bool is_checksum(std::string_view name) {
    return name.size() == 16 && name.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

/// A file of ours has more notes than the one that it came from, and may so have passed the limit.
Collection read_own_file(const Path& file, const Cancel& cancel) {
    return is_missing(file) ? Collection() : parse_collection(read_file(file, 4 * level_file_limit_mib), cancel);
}

} // namespace

const Collection& built_in_levels() {
    static const Collection levels = [] {
        Collection read =
            parse_collection(std::string(assets::find(assets::levels(), "levels/igroteka.sok")), Cancel());
        // They are for the tests; the player has not solved them.
        for (Level& level : read.levels)
            level.solutions.clear();
        return read;
    }();
    return levels;
}

Path LevelStore::file_of(std::string_view name) const {
    return root_ / "levels" / (std::string(name) + ".sok");
}

Path LevelStore::solutions_file(const Rows& rows) const {
    return root_ / "solutions" / (board_key(grid_of(rows)) + ".sok");
}

Path LevelStore::writable_root() const {
    if (root_.empty())
        throw std::system_error(std::make_error_code(std::errc::no_such_file_or_directory));
    return root_;
}

std::vector<LevelStore::Entry> LevelStore::imported() const {
    std::vector<Entry> entries;
    const FileFilter is_import = [](const Path& file) {
        return file.extension() == ".sok" && is_checksum(utf8_of(file.stem()));
    };
    for (const Path& file :
         root_.empty() ? std::vector<Path>() : list_folder(root_ / "levels", is_import, Cancel()).files) {
        Entry& entry = entries.emplace_back(Entry{utf8_of(file.stem()), utf8_of(file.stem())});
        try {
            const std::string head = read_head(file, 256);
            entry.title = value_of(split(head, '\n')[0], "collection").value_or(entry.title);
        } catch (const BadInput&) {
            // It is listed all the same, and opening it says what is wrong.
            continue;
        }
    }
    std::stable_sort(entries.begin(), entries.end(), [](const Entry& a, const Entry& b) { return a.title < b.title; });
    return entries;
}

Collection LevelStore::load(std::string_view name, const Cancel& cancel) const {
    if (name == built_in)
        return built_in_levels();
    if (name != mine && !is_checksum(name))
        return read_collection(path_from_utf8(name), cancel);
    return root_.empty() ? Collection() : read_own_file(file_of(name), cancel);
}

std::string LevelStore::add(const Collection& collection) const {
    const std::string text = print_collection(collection);
    std::string name = fmt::format("{:016x}", checksum(text));
    const FolderLock lock(writable_root() / "levels");
    write_file(file_of(name), text, Backup::none);
    return name;
}

void LevelStore::remove(std::string_view name) const {
    if (std::error_code ignored; is_checksum(name) && !root_.empty())
        std::filesystem::remove(file_of(name), ignored);
}

void LevelStore::change_mine(const std::function<void(std::vector<Level>&)>& change) const {
    const FolderLock lock(writable_root() / "levels");
    Collection collection = load(mine, Cancel());
    change(collection.levels);
    write_file(file_of(mine), print_collection(collection), Backup::keep);
}

void LevelStore::keep_solution(const Rows& rows, std::string_view moves) const {
    const FolderLock lock(writable_root() / "solutions");
    Level level{{}, {}, rows};
    // Better ones may be in a file that could not be read this time.
    if (!recall_solutions(level))
        throw std::system_error(std::make_error_code(std::errc::io_error));
    if (level.offer(moves))
        write_file(solutions_file(rows), print_collection({{}, {}, {level}}), Backup::none);
}

bool LevelStore::recall_solutions(Level& level) const {
    if (root_.empty() || level.flaw)
        return true;
    try {
        for (const Level& kept : read_own_file(solutions_file(level.rows), Cancel()).levels)
            for (const std::string& moves : kept.solutions)
                level.offer(moves);
    } catch (const BadInput& error) {
        if (error.fault() == BadInput::Fault::unreadable)
            return false;
        set_aside(solutions_file(level.rows));
    }
    return true;
}

Options level_options(const Collection& collection, std::string_view name, int index) {
    const Level& level = collection.levels[index];
    return Source{level.title, level.author.empty() ? collection.author : level.author, std::string(name),
                  collection.title, index + 1}
        .options(level.rows);
}

Options endless_options(std::uint64_t seed, int grade, const Cancel& cancel) {
    return Source{std::to_string(seed), {}, std::string(LevelStore::endless), {}, grade}.options(
        generate(seed, grade, cancel).rows);
}

} // namespace igroteka::sokoban
