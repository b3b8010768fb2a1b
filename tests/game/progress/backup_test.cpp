#include "engine/core/json.hpp"
#include "engine/language/language.hpp"
#include "engine/session/document.hpp"
#include "engine/storage/file_names.hpp"
#include "engine/storage/save_history.hpp"
#include "game/cli/command_line.hpp"
#include "game/pictures/library.hpp"
#include "tests/game/progress/played_folders.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/random_play.hpp"

#include <sstream>

namespace igroteka::test::progress {

namespace {

struct Said {
    int status;
    std::string out;
    std::string errors;
};

Said command(const std::vector<std::string>& words) {
    std::istringstream in;
    std::ostringstream out;
    std::ostringstream errors;
    const int status = run_command_line(words, {in, out, errors});
    return {status, out.str(), errors.str()};
}

std::vector<SaveHistory> histories_at(const Path& root) {
    std::vector<SaveHistory> histories;
    for (const auto& [name, bytes] : files_at(root))
        if ((name.starts_with("saves/") || name.starts_with("finished/")) && name.ends_with(".json"))
            histories.emplace_back(bytes);
    return histories;
}

} // namespace

TEST_CASE("A backup carries games, records, levels, solutions, pictures and settings to an empty folder") {
    const SampleFolder old;
    const std::string picture = PictureLibrary(folder_storage(old.path())).add(sample("pictures/plain.jpg"), Cancel());
    const std::string collection = LevelStore(folder_storage(old.path())).add({"Set", {}, {{"One", {}, room}}});
    set_at(old.path(), {{"pictures.folder", "/home/ada"}});
    const auto before = files_at(old.path());
    const BackupFile made = make_backup(data_folder_at(old.path()), {}, Cancel());
    CHECK(files_at(old.path()) == before);
    CHECK(made.held.games == 13);
    CHECK(made.held.files == 4);
    CHECK(made.left_out.empty());

    const TempFolder fresh;
    CHECK(restore_bytes(made.bytes, fresh.path()).games == 13);
    const auto after = files_at(fresh.path());
    for (const auto& [name, bytes] : before)
        if (mentions(name, "/") && !mentions(name, "solutions/"))
            CHECK((after.contains(name) && after.at(name) == bytes));
    CHECK(sokoban::SolutionStore(folder_storage(fresh.path())).of("5c5f5c98fd78bcbb") == sokoban::Plays{{"R", true}});
    const Summary summary = stored_at(fresh.path());
    CHECK(summary.records.table().at("lines/standard/aided").value == 340);
    CHECK(summary.daily.result(tenth + 15, "sokoban").value().value == 35);
    CHECK(summary.settings.values() == Settings::Values{{"lines.mode", "long"}, {"sound", false}});
    CHECK(PictureLibrary(folder_storage(fresh.path())).own() == std::vector{picture});
    CHECK(LevelStore(folder_storage(fresh.path())).load(collection, Cancel()).title == "Set");

    const Tally again = restore_bytes(made.bytes, fresh.path());
    CHECK(again.games + again.files + again.entries == 0);
    CHECK(files_at(fresh.path()) == after);
}

TEST_CASE("A backup of format version 1 opens whole, also if a file manager has packed it again") {
    const TempFolder folder;
    Path backup = sample("v1.igroteka-backup");
    if (GENERATE(false, true)) {
        NamedFiles files{{"Mine/", ""}, {"__MACOSX/Mine/._igroteka-backup.json", "?"}, {"Mine/.DS_Store", "?"}};
        for (const auto& [name, bytes] : files_of_zip(content_of(backup)))
            files.emplace(files.begin(), "Mine/" + name, bytes);
        overwrite(backup = folder / "Mine.zip", zip_of(files));
    }
    CHECK(is_backup(backup));
    CHECK_FALSE(is_backup(sample("zips/many.zip")));
    const Restored restored = restore_from(backup, data_folder_at(folder.path()), Cancel());
    CHECK(restored.gained.games == 13);
    CHECK(restored.gained.files == 3);
    CHECK(restored.summary.daily.streak(tenth + 15) == 1);
    CHECK(restored.summary.settings.text("lines.mode") == "long");
    const PictureLibrary pictures(folder_storage(folder.path()));
    CHECK(pictures.file_title(pictures.own().at(0)) == "Море");
}

TEST_CASE("Restoring keeps the better of each thing, whichever folder has it") {
    const TempFolder home;
    const Path good = home / "good";
    const Path poor = home / "poor";
    keep_game(good, room_game({.started = 1}, "RR"));
    keep_game(poor, room_game({.started = 2}, "udRR"));
    solve_room_at(poor, "udRR");
    solve_room_at(good, "RR");
    for (const Path& root : {good, poor}) {
        add_my_level(root, {"Both", {}, room});
        add_my_level(root, {utf8_of(root.filename()), {}, {"#####", root == good ? "#@$.#" : "#.$@#", "#####"}});
        set_at(root, {{"player", utf8_of(root.filename())}, {utf8_of(root.filename()), true}});
    }
    const auto [into, from] = GENERATE(0, 1) == 0 ? std::pair(good, poor) : std::pair(poor, good);
    restore_bytes(backup_bytes(from), into);
    CHECK(fewest_moves_at(into) == 2);
    CHECK(solutions_at(into) == std::vector<std::string>{"RR"});
    CHECK(my_titles(into) == std::vector<std::string>{"Both", utf8_of(into.filename()), utf8_of(from.filename())});
    CHECK(stored_at(into).settings.text("player") == utf8_of(into.filename()));
    CHECK((stored_at(into).settings.flag("good") && stored_at(into).settings.flag("poor")));
    CHECK(saves_in(*folder_storage(into), SaveFolder::finished, "sokoban").size() == 2);
}

TEST_CASE("A game that is in both folders comes out once, as far as it got, unless it went two ways") {
    const TempFolder home;
    const Path here = home / "here";
    const Path there = home / "there";
    keep_game(here, room_game({.started = 1}, "ud"));
    copy_over(here, there);
    const bool by_hand = GENERATE(false, true);
    std::vector<int> expected;
    SECTION("further there") {
        go_on(there, "move u");
        expected = {3};
    }
    SECTION("further here") {
        go_on(here, "move u");
        expected = {3};
    }
    SECTION("finished there") {
        go_on(there, "move RR");
    }
    SECTION("finished here") {
        go_on(here, "move RR");
    }
    SECTION("two ways") {
        go_on(here, "move u");
        go_on(there, "move R");
        go_on(there, "move u");
        expected = {3, 4};
    }
    const std::string backup = backup_bytes(there);
    for (int time = 0; time < 2; ++time) {
        if (by_hand) {
            for (const auto& [name, bytes] : files_at(there))
                if (name.ends_with(".json"))
                    folder_storage(here)->write(name.substr(0, name.size() - 5) + " (2).json", bytes, Backup::none);
            heal(data_folder_at(here), Cancel());
        } else {
            restore_bytes(backup, here);
        }
        std::vector<int> turns = unfinished_at(here);
        std::sort(turns.begin(), turns.end());
        CHECK(turns == expected);
    }
}

TEST_CASE("Two computers that play on at random and swap backups lose nothing, and end with the same progress") {
    const TempFolder home;
    Random dice(GENERATE(1, 2));
    const auto play = [&dice](const Path& root) {
        Profile profile(folder_storage(root));
        for (const GameKind* kind : all_kinds()) {
            std::vector<MatchPtr> games = profile.games(*kind).wait_for_unfinished(9);
            games.push_back(kind->start(small_game(*kind, kind->modes[0], 1), 1 + dice.below(1'000'000'000)));
            const MatchPtr match = dice.pick(games);
            profile.games(*kind).keep(match);
            for (int moves = 1 + dice.below(8); moves > 0; --moves)
                make_random_move(*match, dice);
            if (!match->over() && dice.below(4) == 0)
                match->undo();
            profile.note(*match);
        }
        profile.flush();
    };
    const auto all_are_within = [](const std::vector<SaveHistory>& some, const std::vector<SaveHistory>& others) {
        return std::all_of(some.begin(), some.end(), [&](const SaveHistory& one) {
            return std::any_of(others.begin(), others.end(), [&](const auto& other) { return one.is_within(other); });
        });
    };
    for (int round = 0; round < 3; ++round) {
        for (const char* computer : {"one", "two"})
            play(home / computer);
        for (const auto& [into, from] :
             {std::pair(home / "one", home / "two"), std::pair(home / "two", home / "one")}) {
            const std::vector<SaveHistory> before = histories_at(into);
            const Summary summary = stored_at(into);
            restore_bytes(backup_bytes(from), into);
            CHECK(all_are_within(before, histories_at(into)));
            CHECK(all_are_within(histories_at(from), histories_at(into)));
            CHECK_FALSE(stored_at(into).records.merge(summary.records.table()));
            CHECK_FALSE(stored_at(into).records.merge(stored_at(from).records.table()));
            const auto once = files_at(into);
            restore_bytes(backup_bytes(from), into);
            CHECK(files_at(into) == once);
        }
    }
    CHECK(histories_at(home / "one").size() >= all_kinds().size());
}

TEST_CASE("An old backup's game does not take the place of a later one under Continue") {
    const TempFolder home;
    keep_game(home / "old", room_game({.started = 1}, "u"));
    keep_game(home / "new", room_game({.started = 2}, "ud"));
    const Path recent =
        home / "new" / saves_in(*folder_storage(home / "new"), SaveFolder::unfinished, "sokoban")[0].name;
    fs::last_write_time(recent, fs::last_write_time(recent) - std::chrono::hours(1));
    restore_bytes(backup_bytes(home / "old"), home / "new");
    CHECK(unfinished_at(home / "new") == std::vector{2, 1});
}

TEST_CASE("A backup that is cut short or has a byte changed is refused, or restores the same") {
    const TempFolder home;
    finish_daily(home / "old", tenth);
    add_my_level(home / "old", {"One", {}, room});
    const std::string backup = backup_bytes(home / "old");
    restore_bytes(backup, home / "whole");
    const auto whole = files_at(home / "whole");
    int refused = 0;
    for (std::size_t at = 0; at < backup.size(); at += 29) {
        CHECK_FALSE(refusal([&] { restore_bytes(backup.substr(0, at), home / "new"); }).empty());
        std::string changed = backup;
        changed[at] = static_cast<char>(changed[at] ^ 0x10);
        const bool is_refused = !refusal([&] { restore_bytes(changed, home / "new"); }).empty();
        CHECK((is_refused ? !fs::exists(home / "new") : files_at(home / "new") == whole));
        refused += is_refused ? 1 : 0;
        fs::remove_all(home / "new");
    }
    CHECK(refused > 40);
}

TEST_CASE("One bad file in a backup changes nothing, and is named") {
    const std::string save = content_of(sample("v1/saves/lines/standard.json"));
    Json newer = parse_json(save);
    newer["rules"] = 99;
    using Case = std::tuple<std::string, std::string, std::string>;
    const std::vector<Case> cases{
        {"saves/lines/2.json", save.substr(0, 100), "is damaged: 'saves/lines/2.json': the JSON is cut short"},
        {"saves/lines/2.json", print_document(save_format, newer), "needs a newer Igroteka: 'saves/lines/2.json'"},
        {"saves/chess/2.json", save, "needs a newer Igroteka: 'saves/chess/2.json': is an unknown kind of file"},
        {"records.json", R"({"format": "igroteka-records", "version": 2})", "needs a newer Igroteka: 'records.json'"},
        {"levels/mine.sok", "a letter", "is damaged: 'levels/mine.sok': holds no Sokoban levels"},
        {"pictures/0123456789abcdef/a.png", "a", "its checksum does not match"},
        {"saves/lines/1.json", save, "is listed twice"}};
    const TempFolder home;
    for (const Case& each : cases) {
        const auto& [name, bytes, message] = each;
        const std::string backup = forged_backup({{"saves/lines/1.json", save}, {name, bytes}});
        const std::string said = refusal([&] { restore_bytes(backup, home / "data"); });
        INFO(said);
        CHECK(mentions(said, message));
    }
    const std::string later = zip_of({{std::string(backup_label), R"({"format": "igroteka-backup", "version": 2})"}});
    CHECK(refusal([&] { restore_bytes(later, home / "data"); }) ==
          "was written by a newer Igroteka (format 2; this one reads up to 1)");
    CHECK(refusal([&] { restore_bytes(content_of(sample("zips/one.zip")), home / "data"); }) ==
          "is not an Igroteka backup");
    CHECK(fs::is_empty(home.path()));
}

TEST_CASE("No name in a backup leads out of the data folder, on any system") {
    const TempFolder home;
    const std::string save = content_of(sample("v1/saves/lines/standard.json"));
    for (const std::string& name :
         {slashed_name(home / "out.json"), std::string("../out.json"), std::string("saves/lines/../../../out.json"),
          std::string("saves/lines/..\\..\\..\\out.json"), std::string("saves/lines/c:out.json"),
          std::string("saves/lines/NUL.json"), std::string("saves//lines/1.json"),
          std::string("saves/lines/.. /1.json"), "saves/lines/" + std::string(300, 'a') + ".json"}) {
        INFO(name);
        const std::string said = refusal([&] { restore_bytes(forged_backup({{name, save}}), home / "data"); });
        CHECK(mentions(said, "is no name for a file in the data folder"));
    }
    CHECK(fs::is_empty(home.path()));
    CHECK(portable_name("pictures/0/what? a: b.png") == "pictures/0/what_ a_ b.png");
    CHECK(portable_name("pictures/0/con.png") == "pictures/0/_con.png");
    CHECK(portable_name(path_from_utf8("pictures/0/Море.png"), 2) == "pictures/0/Море 2.png");
}

TEST_CASE("A damaged file is left out of a backup, or its version before goes in, so that the rest can be restored") {
    const SampleFolder old;
    fs::copy_file(old / "saves/blocks/classic.json", old / "saves/blocks/classic.json.bak");
    for (const char* name : {"saves/blocks/classic.json", "saves/lines/standard.json"})
        overwrite(old / name, "{");
    const BackupFile made = make_backup(data_folder_at(old.path()), {}, Cancel());
    CHECK(made.left_out == std::vector<Path>{"saves/lines/standard.json"});
    CHECK(restore_bytes(made.bytes, TempFolder().path()).games == 12);
}

TEST_CASE("Nothing is restored into a folder whose records are from a newer version") {
    const TempFolder folder;
    overwrite(folder / "records.json", R"({"format": "igroteka-records", "version": 2})");
    CHECK_THROWS_AS(restore_bytes(backup_bytes(sample("v1")), folder.path()), std::system_error);
    CHECK(files_at(folder.path()).size() == 1);
}

TEST_CASE("Settings backs up, and a dropped backup is merged into the running program") {
    const TempFolder home;
    fs::create_directory(home / "downloads");
    finish_daily(home / "old", tenth);
    keep_game(home / "old", room_game({.started = 1}, "udu"));
    set_at(home / "old", {{"theme", "light"}});
    {
        Driver driver({find_kind("lines")}, home / "old");
        set_language("en");
        driver.platform.downloads = home / "downloads";
        driver.show(Screen::settings);
        driver.click(key_of("back up"));
        CHECK(mentions(last_notice(driver), "Saved as Igroteka 20"));
        driver.click(key_of("restore backup"));
        CHECK(driver.app.navigator().header().title == "Choose a backup");
        driver.key(SDLK_ESCAPE);
        CHECK(driver.current() == Screen::settings);
    }
    // Any zip would otherwise be taken for levels.
    const Path backup = home / "renamed.zip";
    fs::rename(home.files(backup_extension).at(0), backup);
    Driver driver({find_kind("sokoban"), {}, {{"board", "######|#    #|#@$ .#|######"}}}, home / "new");
    set_language("en");
    driver.match().run_line("move u");
    driver.drop(backup);
    CHECK(last_notice(driver) == "Progress restored: 2 games added.");
    CHECK(unfinished_in(driver.profile) == std::vector{1, 3});
    CHECK(driver.profile.daily().streak(tenth) == 1);
    CHECK(driver.profile.records().best_for(driver.match()).value().value == 2);
    CHECK(driver.profile.settings().text("theme") == "light");
    driver.drop(backup);
    CHECK(last_notice(driver) == "Everything in this backup is here already.");
    CHECK(unfinished_in(driver.profile) == std::vector{1, 3});
    overwrite(backup, content_of(backup).substr(0, 500));
    driver.drop(backup);
    CHECK(last_notice(driver) == "This backup is cut short. Nothing was changed.");
}

TEST_CASE("A backup has what could not be saved in the data folder") {
    const TempFolder home;
    overwrite(home / "data", "a file where the folder should be");
    Driver driver({find_kind("sokoban"), {}, {{"board", "######|#    #|#@$ .#|######"}}}, home / "data");
    set_language("en");
    driver.platform.downloads = home.path();
    driver.match().run_line("move RR");
    driver.settle();
    driver.profile.flush();
    driver.show(Screen::settings);
    driver.click(key_of("back up"));
    const Path backup = home.files(backup_extension).at(0);
    CHECK(restore_bytes(content_of(backup), home / "new").games == 1);
    CHECK(fewest_moves_at(home / "new") == 2);
    CHECK(solutions_at(home / "new") == std::vector<std::string>{"RR"});
    driver.drop(backup);
    CHECK(last_notice(driver) == "The backup could not be restored: the data folder cannot be created.");
}

TEST_CASE("backup and restore on the command line") {
    const SampleFolder old;
    const TempFolder home;
    const std::string file = utf8_of(home / "all");
    const std::string fresh = utf8_of(home / "new");
    CHECK(parse_json(command({"backup", file, "--data-dir", utf8_of(old.path())}).out)["games"] == 13);
    const Said nothing = command({"backup", file, "--data-dir", fresh});
    CHECK((nothing.status == 1 && mentions(nothing.errors, "nothing to back up")));
    CHECK(parse_json(command({"restore", file, "--data-dir", fresh}).out)["games"] == 13);
    CHECK(command({"restore", file, "--data-dir", fresh}).out == "{\"entries\":0,\"files\":0,\"games\":0}\n");
    overwrite(home / "all", "a letter");
    const Said foreign = command({"restore", file, "--data-dir", fresh});
    CHECK(foreign.status == 1);
    CHECK(foreign.errors == "igroteka: " + file + ": is not an Igroteka backup; nothing was changed\n");
    CHECK(command({"backup", file, "--data-dir", fresh}).status == 1);
    CHECK(content_of(home / "all") == "a letter");
    CHECK(command({"restore"}).status == 2);
}

} // namespace igroteka::test::progress
