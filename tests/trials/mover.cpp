#include "tests/trials/mover.hpp"

#include "engine/core/checksum.hpp"
#include "engine/core/json.hpp"
#include "engine/storage/file_names.hpp"
#include "game/pictures/library.hpp"
#include "game/sokoban/rules/files/store.hpp"
#include "tests/support/games.hpp"
#include "tests/support/helpers.hpp"
#include "tests/support/progress.hpp"
#include "tests/trials/collector.hpp"
#include "tests/trials/corridor.hpp"
#include "tests/trials/tracer.hpp"

#include <fmt/ranges.h>

namespace igroteka::test {
namespace {

/// Another computer's progress, and the lines that say what it is.
struct Parcel {
    NamedFiles files;
    std::string lines;
};

void add_library(Parcel& parcel, const sokoban::Level& level, const Path& picture) {
    using sokoban::LevelStore;
    const sokoban::Collection collection{"Corridors", {}, {level}};
    const std::string text = print_collection(collection);
    const std::string name = LevelStore::name_of_text(text);
    const std::string photo = content_of(picture);
    const std::string own = PictureLibrary::own_name(checksum(photo));
    parcel.files.insert(parcel.files.end(),
                        {{"levels/mine.sok", text},
                         {slashed_name(LevelStore::collection_file(name)), text},
                         {fmt::format("solutions/{}.sok", sokoban::board_key(sokoban::grid_of(level.rows))), text},
                         {fmt::format("pictures/{}/photo", own.substr(PictureLibrary::own_prefix.size())), photo}});
    parcel.lines += fmt::format("{}\n{}\n{}\n{}\n", own_level_line(level), collection_line(name, collection),
                                solution_line(level), picture_line(own, picture));
}

/// One game for each run, which overtakes its copy of the round before, and one that has been won.
void add_games(Parcel& parcel, const sokoban::Level& level, std::uint64_t seed, int round) {
    const auto started = static_cast<std::int64_t>(seed + 1) * 1'000'000;
    const MatchPtr going = find_kind("sokoban")->start({{}, {{"board", "######|#@ $.#|######"}}}, started);
    for (int move = 0; move < round; ++move)
        going->run_line(move % 2 == 0 ? "right" : "left");
    const MatchPtr won =
        find_kind("sokoban")->start({{}, {{"board", fmt::format("{}", fmt::join(level.rows, "|"))}}}, started + round);
    won->run_line("move " + level.plays[0].moves);
    parcel.files.emplace_back("saves/sokoban/1.json", going->capture()());
    parcel.files.emplace_back("finished/sokoban/2.json", won->capture()());

    Summary summary;
    const std::string record = summary.records.note(*won).at(0);
    const std::string setting = fmt::format("round {} of {}", round, seed);
    summary.settings.set(setting, round);
    for (const auto& file : summary.print())
        parcel.files.emplace_back(file);
    parcel.lines += print_json({{"games", Json::array({parse_json(going->capture()()), parse_json(won->capture()())})},
                                {"records", Json::object({{record, summary.records.table().at(record).value}})},
                                {"settings", Json::object({{setting, round}})}});
}

} // namespace

bool restore_and_back_up(const Path& data_folder, std::uint64_t seed, int rounds, bool waits) {
    Random dice(seed);
    const std::array pictures{"pictures/plain.jpg", "pictures/plain.bmp", "pictures/clear.png"};
    const DataFolder folder = data_folder_at(data_folder);
    const std::string name = fmt::format("kept/{}{}", seed, backup_extension);
    WorkQueue worker;
    if (waits) {
        worker.submit([] {}).get();
        wait_for_tracer();
    }
    bool stored_all = true;
    for (int round = 1; round <= rounds; ++round) {
        Parcel parcel;
        const sokoban::Level level = random_corridor(dice);
        add_library(parcel, level, sample(dice.pick(pictures)));
        add_games(parcel, level, seed, round);
        stored_all &= store_in_two_tries(worker, [&] {
            restore_bytes(forged_backup(parcel.files), data_folder);
            return parcel.lines;
        });
        stored_all &= store_in_two_tries(worker, [&] {
            const BackupFile made = make_backup(folder, {}, Cancel());
            require(made.left_out.empty(), "the player is told that it is not whole");
            folder.storage->write(name, made.bytes, Backup::none);
            return "backup " + name;
        });
    }
    return stored_all;
}

} // namespace igroteka::test
