#include "tests/game/progress/played_folders.hpp"
#include "tests/support/catch.hpp"

namespace igroteka::test::progress {

TEST_CASE("Folders that are merged by hand give the whole streak, the best record and the best solution") {
    const TempFolder home;
    finish_daily(home / "one", tenth);
    copy_over(home / "one", home / "two");
    finish_daily(home / "one", tenth + 1);
    finish_daily(home / "two", tenth + 2);
    copy_over(home / "two", home / "one");
    CHECK(stored_at(home / "one").daily.streak(tenth + 2) == 1);
    const std::size_t records = stored_at(home / "one").records.table().size();
    fs::remove(home / "one/records.json");
    solve_room_at(home / "one", "udRR");

    CHECK(heal(data_folder_at(home / "one"), Cancel()).summary.daily.streak(tenth + 2) == 3);
    CHECK(stored_at(home / "one").daily.streak(tenth + 2) == 3);
    CHECK(stored_at(home / "one").records.table().size() == records);
    CHECK(fewest_moves_at(home / "one") == 2);
    CHECK(solutions_at(home / "one") == std::vector<std::string>{"RR"});
    const auto healed = files_at(home / "one");
    heal(data_folder_at(home / "one"), Cancel());
    CHECK(files_at(home / "one") == healed);
}

TEST_CASE("A changed digit in the index does not become a record") {
    const TempFolder folder;
    keep_game(folder.path(), room_game({.started = 1}, "udRR"));
    heal(data_folder_at(folder.path()), Cancel());
    std::string index = content_of(folder / "index/sokoban.json");
    overwrite(folder / "index/sokoban.json", index.replace(index.find("\"value\":4"), 9, "\"value\":3"));
    heal(data_folder_at(folder.path()), Cancel());
    CHECK(fewest_moves_at(folder.path()) == 4);
}

TEST_CASE("Conflict copies are taken in under the names that sync tools give, and only once") {
    const std::string pattern =
        GENERATE("%.sync-conflict-20261212-101500-ABCDEFG$", "% (Ada's conflicted copy 2026-12-12)$", "% 2$",
                 "%-LAPTOP$", "Copy of %$", "% — копия$", "%$.~1~", "%$.conflict1");
    const TempFolder home;
    const Path here = home / "here";
    const Path there = home / "there";
    add_my_level(there, {{}, {}, {"#####", "#@$.#", "#####"}});
    finish_daily(there, tenth);
    solve_room_at(there, "RR");
    set_at(there, {{"jigsaw.finished.reef", true}});
    for (const auto& [name, bytes] : files_at(there)) {
        if (const Path file = name; !mentions(name, "sokoban/")) {
            std::string copy = pattern;
            copy.replace(copy.find('%'), 1, utf8_of(file.stem()));
            copy.replace(copy.find('$'), 1, utf8_of(file.extension()));
            folder_storage(here)->write(file.parent_path() / path_from_utf8(copy), bytes, Backup::none);
        }
    }
    add_my_level(here, {"Here", {}, room});
    overwrite(here / "records (damaged).json", "{");
    folder_storage(here)->write("index/lines (1).json", "{", Backup::none);
    restore_bytes(backup_bytes(here), home / "restored");
    CHECK(heal(data_folder_at(here), Cancel()).files_merged == 5);
    for (const Path& root : {here, home / "restored"}) {
        CHECK(stored_at(root).daily.streak(tenth) == 1);
        CHECK(fewest_moves_at(root) == 2);
        CHECK(stored_at(root).settings.flag("jigsaw.finished.reef"));
        CHECK(my_titles(root) == std::vector<std::string>{"Here", "2"});
        CHECK(solutions_at(root) == std::vector<std::string>{"RR"});
    }
    CHECK_FALSE(fs::exists(here / "index/lines (1).json"));
    CHECK(files_at(here / "merged").size() == 5);
    CHECK(content_of(here / "records (damaged).json") == "{");
    LevelStore(folder_storage(here)).change_mine([](std::vector<Level>& levels) { levels.pop_back(); });
    heal(data_folder_at(here), Cancel());
    CHECK(my_titles(here) == std::vector<std::string>{"Here"});
}

TEST_CASE("Writes that a crash cut short are cleared, but not one under way, nor another program's file") {
    const TempFolder folder;
    const StoragePtr storage = folder_storage(folder.path());
    for (const char* name : {"records.json", "index/lines.json", "saves/snake/1.json", "best/lines/1-2.json",
                             "levels/mine.sok", "solutions/1.sok", "pictures/0123456789abcdef/a.png", "novel"})
        storage->write(with_suffix(name, ".writing"), "half", Backup::none);
    std::unique_ptr<Storage::Lock> writing = storage->lock("levels");
    std::future<void> healing = WorkQueue().submit([&] { heal(data_folder_at(folder.path()), Cancel()); });
    while (storage->exists("records.json.writing"))
        std::this_thread::yield();
    CHECK(storage->exists("levels/mine.sok.writing"));
    writing.reset();
    healing.get();
    CHECK(folder.files(".writing") == std::vector{folder / "novel.writing"});
}

TEST_CASE("The running program takes in what a sync tool has brought") {
    const TempFolder home;
    keep_game(home / "here", room_game({.started = 1}, "u"));
    Driver driver({find_kind("lines")}, home / "here");
    CHECK(driver.shell().upkeep().step(0, true));
    CHECK(unfinished_in(driver.profile) == std::vector{1});
    keep_game(home / "there", room_game({.started = 2}, "ud"));
    finish_daily(home / "there", tenth);
    copy_over(home / "there", home / "here");
    CHECK_FALSE(driver.shell().upkeep().step(100, true));
    driver.shell().upkeep().note_return(100);
    CHECK(driver.shell().upkeep().step(100, true));
    CHECK(unfinished_in(driver.profile).size() == 2);
    CHECK(driver.profile.daily().streak(tenth) == 1);
}

} // namespace igroteka::test::progress
