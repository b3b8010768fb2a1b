#include "tests/trials/inspect.hpp"

#include "engine/core/bad_input.hpp"
#include "engine/platform/desktop/desktop.hpp"
#include "engine/storage/profile.hpp"
#include "game/shell/notices.hpp"
#include "tests/support/games.hpp"

namespace igroteka::test {
namespace {

std::vector<MatchPtr> replayed_saves(const Path& folder) {
    std::vector<MatchPtr> matches;
    std::error_code none_yet;
    for (const auto& file : std::filesystem::directory_iterator(folder, none_yet)) {
        if (file.path().extension() != ".json")
            continue;
        try {
            matches.push_back(open_save_file(file.path(), all_kinds()));
            require(matches.back()->verification() == Verification::agrees, "does not replay");
        } catch (const BadInput& error) {
            throw std::runtime_error(utf8_of(file.path()).append(": ").append(error.what()));
        }
    }
    return matches;
}

} // namespace

int inspect_data_folder(const Path& folder) {
    Profile profile(folder_storage(folder));
    profile.daily();
    profile.collect(true);
    std::size_t saves = 0;
    for (const GameKind* kind : all_kinds()) {
        const auto unfinished = replayed_saves(folder / folder_of(SaveFolder::unfinished, kind->name));
        if (profile.games(*kind).wait_for_unfinished(unfinished.size()).size() != unfinished.size())
            throw std::runtime_error("an unfinished game of " + std::string(kind->name) + " is not offered");
        saves += unfinished.size() + replayed_saves(folder / folder_of(SaveFolder::finished, kind->name)).size() +
                 replayed_saves(folder / folder_of(SaveFolder::best, kind->name)).size();
    }
    for (const Trouble& trouble : profile.take_troubles())
        throw std::runtime_error(trouble_text(trouble));
    return static_cast<int>(saves);
}

} // namespace igroteka::test
