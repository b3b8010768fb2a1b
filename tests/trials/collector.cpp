#include "tests/trials/collector.hpp"

#include "engine/core/random.hpp"
#include "engine/core/workers.hpp"
#include "engine/storage/listing.hpp"
#include "game/pictures/library.hpp"
#include "game/sokoban/rules/files/solution_store.hpp"
#include "game/sokoban/rules/files/store.hpp"
#include "tests/support/helpers.hpp"
#include "tests/support/progress.hpp"
#include "tests/trials/corridor.hpp"
#include "tests/trials/tracer.hpp"

#include <fmt/format.h>

#include <array>

namespace igroteka::test {
namespace {

using sokoban::Collection;
using sokoban::Level;
using sokoban::LevelStore;

std::string key_of_level(const Level& level) {
    return sokoban::board_key(sokoban::grid_of(level.rows));
}

/// As it is read from a zip with a file for each level.
Collection zipped(const Collection& collection) {
    NamedFiles files;
    for (const Level& level : collection.levels)
        files.emplace_back(fmt::format("room {}.xsb", files.size() + 1), sokoban::print_board(level.rows));
    return sokoban::parse_collection(zip_of(files), Cancel());
}

} // namespace

std::string own_level_line(const Level& level) {
    return "level " + level.rows.at(1);
}

std::string collection_line(std::string_view name, const Collection& collection) {
    return fmt::format("collection {} of {}", name, collection.levels.size());
}

std::string solution_line(const Level& level) {
    return fmt::format("solution {} {}", key_of_level(level), level.plays.at(0).moves);
}

std::string picture_line(std::string_view name, const Path& file) {
    return fmt::format("picture {} of {} bytes", name, std::filesystem::file_size(file));
}

bool store_in_two_tries(WorkQueue& worker, const std::function<std::string()>& step) {
    for (int tries = 0; tries < 2; ++tries) {
        try {
            std::cout << worker.submit(step).get() + "\n" << std::flush;
            return true;
        } catch (const std::runtime_error&) {
            continue;
        }
    }
    return false;
}

bool collect(const Path& data_folder, std::uint64_t seed, int rounds, bool waits) {
    Random dice(seed);
    const LevelStore levels(folder_storage(data_folder));
    const sokoban::SolutionStore solutions(folder_storage(data_folder));
    const PictureLibrary pictures(folder_storage(data_folder));
    const FileFilter any_file = [](const Path&) { return true; };
    const std::vector<Path> samples = list_folder(sample("pictures"), any_file, Cancel()).files;
    const Level first = corridor_level(1, 1);
    WorkQueue worker;
    if (waits) {
        worker.submit([] {}).get();
        wait_for_tracer();
    }
    const auto solve = [&](const Level& level) {
        solutions.add(key_of_level(level), level.plays[0]);
        return solution_line(level);
    };
    if (!store_in_two_tries(worker, [&] { return solve(first); }))
        return false;
    bool stored_all = true;
    for (int round = 0; round < rounds; ++round) {
        const Level level = random_corridor(dice);
        const Collection collection{"Corridors", {}, {level, first}};
        const Path& picture = dice.pick(samples);
        const std::array<std::function<std::string()>, 5> steps{
            [&] {
                levels.change_mine([&](std::vector<Level>& mine) { mine.push_back(level); });
                return own_level_line(level);
            },
            [&] { return collection_line(levels.add(round % 2 == 0 ? collection : zipped(collection)), collection); },
            [&] { return solve(level); },
            // A longer one, which must not take the place of the best even if that cannot be read.
            [&] {
                solutions.add(key_of_level(first), {"rlrR", true});
                return solution_line(first);
            },
            [&] { return picture_line(pictures.add(picture, Cancel()), picture); }};
        for (const auto& step : steps)
            stored_all &= store_in_two_tries(worker, step);
    }
    return stored_all;
}

void list_collected(const Path& data_folder) {
    const LevelStore levels(folder_storage(data_folder));
    for (const Level& level : levels.load(LevelStore::mine, Cancel()).levels)
        std::cout << own_level_line(level) << '\n';
    for (const LevelStore::Entry& entry : levels.imported())
        std::cout << collection_line(entry.name, levels.load(entry.name, Cancel())) << '\n';
    for (const auto& [key, plays] : sokoban::SolutionStore(folder_storage(data_folder)).all())
        std::cout << "solution " << key << ' ' << sokoban::best_solutions(plays).at(0) << '\n';
    const PictureLibrary pictures(folder_storage(data_folder));
    for (const std::string& name : pictures.own()) {
        pictures.load({name}, 10'000, Cancel());
        std::cout << picture_line(name, pictures.file_of(name)) << '\n';
    }
}

} // namespace igroteka::test
