#include "engine/language/language.hpp"
#include "engine/platform/system.hpp"
#include "game/sokoban/rules/files/store.hpp"
#include "game/sokoban/rules/rules.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/driver.hpp"
#include "tests/support/helpers.hpp"

namespace igroteka::sokoban {
namespace {

using namespace test;

struct Keeper : Driver {
    explicit Keeper(const Path& folder = {}, Cell size = {480, 360})
        : Driver({&kind(), {}, Source().options({"#######", "#     #", "#@$ . #", "#     #", "#######"})}, folder,
                 size) {}

    const Position& position() { return state<Rules>(); }
    Point centre(Id board, Cell size, Cell cell) {
        return app.ui().box_of(board).value_or(Rect{}).row(cell.y, size.y).column(cell.x, size.x).centre();
    }
    Point at(Cell cell) { return centre(key_of("board"), {7, 5}, cell); }

    /// Also checks that every label fits.
    void look() {
        for (const Language& language : languages()) {
            set_language(language.code);
            wait(1, 4);
            finish_loading();
            INFO(clipped_labels());
            CHECK(clipped_labels().empty());
        }
    }
};

} // namespace

TEST_CASE("The keeper walks to a click, and a box goes where it is dragged or sent") {
    Keeper keeper;
    keeper.click(keeper.at({5, 3}));
    CHECK((keeper.position().player == Cell{5, 3}));
    keeper.drag(keeper.at({2, 2}), keeper.at({3, 2}));
    CHECK((keeper.position().boxes[0] == Cell{3, 2}));
    keeper.send({.kind = Input::Kind::wheel, .wheel = 2});
    CHECK(keeper.position().moves == 0);
    keeper.click(keeper.at({2, 2}));
    keeper.click(keeper.at({4, 2}));
    CHECK(keeper.position().won);
}

TEST_CASE("A stuck box leads to an offer to undo back to a position that can be won") {
    Keeper keeper({}, GENERATE(Cell{480, 360}, Cell{360, 480}));
    for (const SDL_Scancode key : {SDL_SCANCODE_S, SDL_SCANCODE_D, SDL_SCANCODE_W, SDL_SCANCODE_D})
        keeper.tap(key);
    keeper.look();
    keeper.click(key_of("find way back"));
    keeper.wait_for_hint();
    keeper.look();
    keeper.click(key_of("take way back"));
    CHECK((keeper.position().moves == 2 && keeper.position().pushes == 0));
    keeper.key(SDLK_F5);
    keeper.key(SDLK_ESCAPE);
    CHECK((!keeper.runner().watching() && !keeper.runner().paused() && !keeper.match().info().unranked));
    keeper.key(SDLK_F5);
    while (!keeper.match().over())
        keeper.wait(0.2);
    keeper.look();
    CHECK(keeper.profile.records().table().empty());
}

TEST_CASE("A dropped collection is played on from level to level, and keeps its bests") {
    const TempFolder folder;
    overwrite(
        folder / "set.txt",
        "One\n#####\n#@$.#\n#####\n\nBad\n####\n#$.#\n####\n\nTwo\n#####\n#.$@#\n#####\nAuthor: Anon\n\nSolution\nL\n");
    Keeper keeper(folder / "data", GENERATE(Cell{480, 360}, Cell{360, 480}));
    keeper.drop(folder / "set.txt");
    std::filesystem::remove(folder / "set.txt");
    keeper.look();
    keeper.click(key_of("level", 0));
    keeper.key(SDLK_RIGHT);
    keeper.look();
    CHECK(keeper.profile.records().table().size() == 2);
    keeper.key(SDLK_RETURN);
    CHECK(keeper.match().choice().options.at("author") == "Anon");
    keeper.look();
    keeper.click(key_of("go through"));
    CHECK((keeper.match().can_redo() && keeper.position().moves == 0));
    keeper.profile.flush();
    Level first{{}, {}, {"#####", "#@$.#", "#####"}};
    LevelStore(folder_storage(folder / "data")).recall_solutions(first);
    CHECK(first.solutions == std::vector<std::string>{"R"});
    keeper.key(SDLK_o, Modifiers::command);
    keeper.key(SDLK_ESCAPE);
    keeper.look();
    CHECK(keeper.shows(key_of("grade", 5)));
}

TEST_CASE("Levels and moves are copied and pasted") {
    const TempFolder folder;
    Keeper keeper(folder.path());
    keeper.key(SDLK_RIGHT);
    keeper.key(SDLK_UP);
    keeper.key(SDLK_c, Modifiers::command_shift);
    CHECK(TestPlatform::clipboard == "Ru");
    TestPlatform::clipboard = " 2r\r\n";
    keeper.key(SDLK_v, Modifiers::command);
    CHECK((keeper.position().won && keeper.position().moves == 2));
    keeper.key(SDLK_c, Modifiers::command);
    keeper.key(SDLK_v, Modifiers::command);
    keeper.key(SDLK_v, Modifiers::command);
    CHECK(keeper.position().moves == 0);
    CHECK(LevelStore(folder_storage(folder.path())).load(LevelStore::mine, Cancel()).levels.size() == 1);
}

TEST_CASE("A level is drawn, checked, tried and saved in the editor") {
    const TempFolder folder;
    Keeper keeper(folder.path(), GENERATE(Cell{480, 360}, Cell{360, 480}));
    for (const Id step : {key_of("choose"), key_of("editor")}) {
        keeper.click(step);
        keeper.look();
        if (!keeper.shows(key_of("editor")) && !keeper.shows(key_of("sheet")))
            keeper.key(SDLK_ESCAPE);
    }
    CHECK_FALSE(keeper.shows(key_of("save")));
    for (const auto& [brush, x] : {std::pair(SDLK_5, 2), std::pair(SDLK_3, 3), std::pair(SDLK_4, 4)}) {
        keeper.key(brush);
        keeper.click(keeper.centre(key_of("sheet"), {9, 7}, {x, 3}));
        keeper.look();
    }
    for (const char* step : {"check", "save", "test"}) {
        keeper.click(key_of(step));
        keeper.look();
    }
    keeper.key(SDLK_RIGHT);
    CHECK(keeper.position().won);
    CHECK(LevelStore(folder_storage(folder.path())).load(LevelStore::mine, Cancel()).levels.at(0).rows.at(3) ==
          "# @$.   #");
    keeper.click(key_of("choose"));
    CHECK(keeper.shows(key_of("save")));
}

} // namespace igroteka::sokoban
