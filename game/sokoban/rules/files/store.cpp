#include "game/sokoban/rules/files/store.hpp"

#include "engine/core/assets.hpp"
#include "engine/core/checksum.hpp"
#include "engine/core/lent_files.hpp"
#include "engine/core/text.hpp"
#include "engine/storage/file_names.hpp"
#include "game/sokoban/player/generator.hpp"
#include "game/sokoban/rules/files/solution_store.hpp"
#include "game/sokoban/rules/files/text_boards.hpp"

#include <fmt/format.h>

namespace igroteka::sokoban {

const Collection& built_in_levels() {
    static const Collection levels = [] {
        Collection read =
            parse_collection(std::string(assets::find(assets::levels(), "levels/igroteka.sok")), Cancel());
        // They are for the tests; the player has not solved them.
        for (Level& level : read.levels)
            level.plays.clear();
        return read;
    }();
    return levels;
}

bool LevelStore::is_checksum(std::string_view name) {
    return name.size() == 16 && name.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

std::string LevelStore::checksum_in(const Path& file) {
    const std::string name = utf8_of(file.filename());
    for (std::size_t at = 0; at < name.size(); ++at)
        if (std::string key = name.substr(at, 16); is_checksum(key) && is_named_after(file, key + ".sok"))
            return key;
    return {};
}

std::string LevelStore::name_of_text(std::string_view text) {
    return fmt::format("{:016x}", checksum(text));
}

Path LevelStore::collection_file(std::string_view name) {
    return Path(levels_folder) / (std::string(name) + ".sok");
}

const Storage& LevelStore::writable() const {
    if (!storage_)
        throw std::system_error(std::make_error_code(std::errc::no_such_file_or_directory));
    return *storage_;
}

Collection LevelStore::read_own(const Path& name, const Cancel& cancel) const {
    // A file of ours has more notes than the one that it came from, and may so have passed the limit.
    return !storage_ || storage_->is_missing(name)
               ? Collection()
               : parse_collection(storage_->read(name, 4 * level_file_limit_mib), cancel);
}

std::vector<LevelStore::Entry> LevelStore::imported() const {
    std::vector<Entry> entries;
    for (const Storage::Entry& file : storage_ ? storage_->list(levels_folder) : std::vector<Storage::Entry>()) {
        const std::string name = utf8_of(file.name.stem());
        if (file.name.extension() != ".sok" || !is_checksum(name))
            continue;
        Entry& entry = entries.emplace_back(Entry{name, name});
        try {
            const std::string head = read_head(storage_->file_of(file.name), 256);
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
        return {};
    if (const std::optional<Path> original = lent_file(name);
        original && !(storage_ && storage_->exists(collection_file(name))))
        return read_collection(*original, cancel);
    return read_own(collection_file(name), cancel);
}

std::string LevelStore::add(Collection collection) const {
    SolutionStore(storage_).add(plays_in(collection), Revive::yes);
    // So the same levels with more solutions are the same collection.
    for (Level& level : collection.levels)
        level.plays.clear();
    const std::string text = print_collection(collection);
    std::string name = name_of_text(text);
    const auto lock = writable().lock(levels_folder);
    storage_->write(collection_file(name), text, Backup::none);
    return name;
}

void LevelStore::remove(std::string_view name) const {
    if (is_checksum(name))
        writable().remove(collection_file(name));
}

bool LevelStore::change_mine(const std::function<void(std::vector<Level>&)>& change) const {
    const auto lock = writable().lock(levels_folder);
    Collection collection = load(mine, Cancel());
    const std::string before = print_collection(collection);
    change(collection.levels);
    const std::string after = print_collection(collection);
    if (after != before)
        storage_->write(collection_file(mine), after, Backup::keep);
    return after != before;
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
