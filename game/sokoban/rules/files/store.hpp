#pragma once

#include "engine/storage/storage.hpp"
#include "game/sokoban/rules/files/collection.hpp"
#include "game/sokoban/rules/rules.hpp"

namespace igroteka::sokoban {

const Collection& built_in_levels();

/// The player's collections, as .sok files in a Storage. It is for workers. Whatever
/// writes throws std::system_error.
class LevelStore {
public:
    /// The names of collections. An imported one is named by its checksum. A name is never a path.
    static constexpr std::string_view built_in = "igroteka";
    static constexpr std::string_view mine = "mine";
    static constexpr std::string_view endless = "endless";
    static constexpr std::string_view draft = "draft";

    static constexpr const char* levels_folder = "levels";

    static bool is_checksum(std::string_view name);
    /// That of a .sok file or of a conflict copy of one; otherwise empty.
    static std::string checksum_in(const Path& file);
    /// What a collection that is printed so is imported as.
    static std::string name_of_text(std::string_view text);
    static Path collection_file(std::string_view name);

    explicit LevelStore(StoragePtr storage) : storage_(std::move(storage)) {}

    struct Entry {
        std::string name;
        std::string title;
    };
    std::vector<Entry> imported() const;
    /// Throws BadInput or Cancelled.
    Collection load(std::string_view name, const Cancel& cancel) const;
    /// Returns its name. Its solutions go to the SolutionStore.
    std::string add(Collection collection) const;
    void remove(std::string_view name) const;
    /// Also throws BadInput, rather than overwrite a file that it cannot read. True if they changed.
    bool change_mine(const std::function<void(std::vector<Level>&)>& change) const;

private:
    /// Throws std::system_error if there is no storage.
    const Storage& writable() const;
    Collection read_own(const Path& name, const Cancel& cancel) const;

    StoragePtr storage_;
};

/// The options that play a level of a collection, counted from 0.
Options level_options(const Collection& collection, std::string_view name, int index);
/// Makes a level, which takes up to a second or so. Throws Cancelled.
Options endless_options(std::uint64_t seed, int grade, const Cancel& cancel);

} // namespace igroteka::sokoban
