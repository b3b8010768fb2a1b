#include "game/cli/subjects.hpp"

#include "engine/core/folders.hpp"
#include "engine/core/text.hpp"
#include "engine/platform/desktop/desktop.hpp"
#include "engine/platform/system.hpp"
#include "engine/play/game.hpp"
#include "game/catalog.hpp"

#include <istream>

namespace igroteka {

StoragePtr chosen_storage(const Arguments& given) {
    return folder_storage(given.data_folder.empty() ? usual_data_folder() : path_from_utf8(given.data_folder));
}

std::string game_names() {
    std::vector<std::string_view> names;
    for (const GameKind* kind : catalog().kinds())
        names.push_back(kind->name);
    return joined(names);
}

const GameKind& named_kind(const std::string& name) {
    const GameKind* kind = catalog().find_kind(name);
    if (!kind)
        throw BadUsage("unknown game " + in_quotes(name) + "; choose from: " + game_names());
    return *kind;
}

MatchPtr load_match(const std::string& file) {
    try {
        return open_save_file(path_from_utf8(file), catalog().kinds());
    } catch (const BadInput& error) {
        throw BadInput(file + ": " + error.what());
    }
}

void read_files(const GameKind& kind, Options& options, std::uint64_t seed, const StoragePtr& storage) {
    if (const ChooserPart* chooser = catalog().game_of(kind).chooser())
        chooser->read_files(options, seed, storage);
}

MatchPtr start_match(const GameKind& kind, const Arguments& given) {
    Options options = given.options;
    const std::uint64_t seed = given.seed ? *given.seed : unpredictable_seed();
    read_files(kind, options, seed, {});
    // No starting time, so that the same script makes the same save.
    return as_usage([&] { return kind.start({given.mode, options, seed}, 0); });
}

MatchPtr chosen_match(const Arguments& given) {
    const GameKind& kind = named_kind(given.subject);
    if (given.load.empty())
        return start_match(kind, given);
    MatchPtr match = load_match(given.load);
    if (&match->kind() != &kind)
        throw BadInput(given.load + ": is a game of " + std::string(match->kind().name) + ", not of " + given.subject);
    return match;
}

} // namespace igroteka
