#include "engine/core/lent_files.hpp"
#include "engine/language/language.hpp"
#include "engine/session/share_code.hpp"
#include "game/pictures/library.hpp"
#include "tests/game/progress/played_folders.hpp"
#include "tests/support/catch.hpp"

namespace igroteka::test::progress {

TEST_CASE("A save or a code that names a file on this computer does not open it") {
    const std::string photo = utf8_of(sample("pictures/plain.jpg"));
    const std::string levels = utf8_of(sample("v1/levels/mine.sok"));
    const TempFolder folder;
    // Even though the player has had it open.
    lend_file(path_from_utf8(photo));
    CHECK(refusal([&] { PictureLibrary(folder_storage(folder.path())).size_of(photo); }) == "is not in this library");
    CHECK(LevelStore(folder_storage(folder.path())).load(levels, Cancel()).levels.empty());

    const MatchPtr theirs = find_kind("sliding")->start({"picture", {{"picture", photo}}, 1}, 5);
    Driver driver({find_kind("lines")}, folder.path());
    set_language("en");
    if (GENERATE(false, true)) {
        TestPlatform::clipboard = print_code(theirs->kind(), theirs->choice());
        driver.key(SDLK_v, Modifiers::command);
    } else {
        overwrite(folder / "theirs.json", theirs->capture()());
        driver.drop(folder / "theirs.json");
    }
    driver.finish_loading();
    CHECK(driver.match().kind().name == "sliding");
    CHECK(mentions(last_notice(driver), "picture is missing"));
}

TEST_CASE("With no library to copy it into, a file is still played, and its path goes into no save") {
    const TempFolder folder;
    overwrite(folder / "two.sok", "#####\n#@$.#\n#####\n\n#####\n#.$@#\n#####\n");
    Options level{{"file", utf8_of(folder / "two.sok")}};
    tested_catalog().game_of(*find_kind("sokoban")).chooser()->read_files(level, 0, nullptr);
    CHECK(LevelStore::is_checksum(level.at("collection")));
    CHECK(LevelStore(nullptr).load(level.at("collection"), Cancel()).levels.size() == 2);

    Options puzzle{{"picture", utf8_of(sample("pictures/plain.bmp"))}};
    tested_catalog().game_of(*find_kind("jigsaw")).chooser()->read_files(puzzle, 0, nullptr);
    CHECK(PictureLibrary().file_title(puzzle.at("picture")) == "plain");
    CHECK(PictureLibrary(folder_storage(folder.path())).add(sample("pictures/plain.bmp"), Cancel()) ==
          puzzle.at("picture"));
}

} // namespace igroteka::test::progress
