#include "tests/trials/collector.hpp"

#include "engine/core/random.hpp"
#include "engine/core/workers.hpp"
#include "engine/storage/listing.hpp"
#include "game/pictures/library.hpp"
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

bool is_solution_file(const Path& file) {
    return file.extension() == ".sok";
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
    return fmt::format("solution {} {}", level.rows.at(1), level.solutions.at(0));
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
        levels.keep_solution(level.rows, level.solutions[0]);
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
                levels.keep_solution(first.rows, "rlrR");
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
    for (const Path& file : list_folder(data_folder / "solutions", is_solution_file, Cancel()).files) {
        Level level{{}, {}, sokoban::read_collection(file, Cancel()).levels.at(0).rows};
        levels.recall_solutions(level);
        std::cout << solution_line(level) << '\n';
    }
    const PictureLibrary pictures(folder_storage(data_folder));
    for (const std::string& name : pictures.own()) {
        pictures.load({name}, 10'000, Cancel());
        std::cout << picture_line(name, pictures.file_of(name)) << '\n';
    }
}

} // namespace igroteka::test
