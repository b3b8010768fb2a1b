#include "engine/language/language.hpp"
#include "engine/platform/system.hpp"
#include "game/sokoban/rules/files/solution_store.hpp"
#include "game/sokoban/rules/files/store.hpp"
#include "game/sokoban/rules/rules.hpp"
#include "game/sokoban/view/names.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/driver.hpp"
#include "tests/support/helpers.hpp"

#include <fmt/format.h>

namespace igroteka::sokoban {
namespace {

using namespace test;

const Rows hall{"#######", "#     #", "#@$ . #", "#     #", "#######"};

Plays kept_in(const Path& folder, const Rows& rows) {
    return SolutionStore(folder_storage(folder)).of(board_key(grid_of(rows)));
}

struct Keeper : Driver {
    explicit Keeper(const Path& folder = {}, Cell size = {480, 360})
        : Driver({&kind(), {}, Source().options(hall)}, folder, size) {}

    const Position& position() { return state<Rules>(); }
    Point centre(Id board, Cell size, Cell cell) {
        return app.ui().box_of(board).value_or(Rect{}).row(cell.y, size.y).column(cell.x, size.x).centre();
    }
    void type(const std::string& text) { send({.kind = Input::Kind::typed, .text = text}); }
    std::string level() { return match().choice().options.at("level"); }
    void walk(std::string_view moves) {
        for (const char letter : moves)
            key(std::array{SDLK_UP, SDLK_RIGHT, SDLK_DOWN, SDLK_LEFT}[static_cast<int>(direction_of(letter))]);
        wait(2, 10);
        finish_loading();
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
    CHECK(keeper.shows(key_of("solutions")));
    keeper.profile.flush();
    CHECK(kept_in(folder / "data", {"#####", "#@$.#", "#####"}) == Plays{{"R", true}});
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
    CHECK((keeper.current() == Screen::replay && keeper.replay().whole().over() && !keeper.match().over()));
    CHECK(kept_in(folder.path(), hall) == Plays{{"RR", true, Whose::imported}});
    CHECK(keeper.profile.records().table().empty());
    keeper.key(SDLK_ESCAPE);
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
    CHECK(current_level(keeper.profile.settings())["collection"] != LevelStore::draft);
    keeper.key(SDLK_r);
    keeper.look();
    CHECK(keeper.position().moves == 0);
    keeper.key(SDLK_ESCAPE);
    CHECK(keeper.shows(key_of("save")));
    keeper.key(SDLK_ESCAPE);
    keeper.key(SDLK_ESCAPE);
    CHECK(keeper.current() == Screen::shelf);
}

TEST_CASE("Any level is edited: named, and a part of it moved") {
    const TempFolder folder;
    Keeper keeper(folder.path());
    keeper.key(SDLK_e, Modifiers::command);
    keeper.click(key_of("sokoban.draft_title"));
    keeper.key(SDLK_3);
    keeper.type("Hal 3");
    for (int step = 0; step < 2; ++step)
        keeper.key(SDLK_LEFT);
    keeper.type("l");
    keeper.click(key_of("sokoban.draft_author"));
    TestPlatform::clipboard = "Žofie";
    keeper.key(SDLK_v, Modifiers::command);
    keeper.click(key_of("brush", 5));
    const auto at = [&](Cell cell) { return keeper.centre(key_of("sheet"), {7, 5}, cell); };
    keeper.drag(at({1, 2}), at({4, 2}));
    keeper.drag(at({2, 2}), at({3, 1}));
    keeper.key(SDLK_DOWN);
    keeper.look();
    keeper.click(key_of("save"));
    const Level saved = LevelStore(folder_storage(folder.path())).load(LevelStore::mine, Cancel()).levels.at(0);
    CHECK(saved.title + "|" + saved.author == "Hall 3|Žofie");
    CHECK(saved.rows == Rows{"#######", "#     #", "# @$ .#", "#     #", "#######"});
}

TEST_CASE("A level is found by its number, title or author, by the keys, and among the unsolved") {
    const TempFolder folder;
    std::string text;
    for (int number = 1; number <= 60; ++number) {
        const std::string wall(number + 4, '#');
        text += fmt::format("{0}\n#@{1}$.#\n{0}\nTitle: {2}\n", wall, std::string(number - 1, ' '),
                            number == 41 ? "Дальний зал" : "Room");
        text += number == 1   ? "\nSolution\nR\n\n"
                : number == 2 ? "\nSolution\nrR\nSolver: YASS\n\n"
                : number == 7 ? "Author: Žofie\n\n"
                              : "\n";
    }
    overwrite(folder / "set.txt", text);
    Keeper keeper(folder / "data", {800, 600});
    keeper.drop(folder / "set.txt");
    const auto find = [&](const std::string& words, std::initializer_list<SDL_Keycode> keys) {
        if (keeper.current() == Screen::game)
            keeper.key(SDLK_o, Modifiers::command);
        keeper.finish_loading();
        keeper.type(words);
        for (const SDL_Keycode key : keys)
            keeper.key(key);
        keeper.key(SDLK_RETURN);
        REQUIRE(keeper.current() == Screen::game);
        return keeper.level();
    };
    CHECK(find("", {SDLK_RIGHT, SDLK_RIGHT}) == "3");
    CHECK(find("", {SDLK_END, SDLK_LEFT}) == "59");
    CHECK(find("12", {}) == "12");
    CHECK(find("ЗАЛ даль", {}) == "41");
    CHECK(find("žof", {}) == "7");
    for (const SDL_Keycode key : {SDLK_PAGEDOWN, SDLK_PAGEDOWN, SDLK_PAGEUP}) {
        keeper.key(key);
        keeper.finish_loading();
    }
    CHECK(keeper.level() == "8");
    keeper.profile.settings().set("sokoban.only_unsolved", true);
    // The first is solved by an imported solution; a solver's does not count for the second.
    CHECK(find("", {SDLK_HOME}) == "2");
}

TEST_CASE("A win is no new best beside a shorter solution from another collection") {
    const TempFolder folder;
    const bool has_import = GENERATE(false, true);
    if (has_import)
        LevelStore(folder_storage(folder.path()))
            .add({"Other", {}, {{"Other", {}, hall, {}, {{"RR", true, Whose::imported}}}}});
    Keeper keeper(folder.path());
    keeper.walk("udRR");
    CHECK(keeper.runner().board().ending(keeper.app.ui(), keeper.shell()).is_record == !has_import);
}

TEST_CASE("A solution is improved, renamed, watched and deleted, and the original stays") {
    const TempFolder folder;
    Keeper keeper(folder.path(), GENERATE(Cell{640, 480}, Cell{400, 800}));
    keeper.walk("udRR");
    keeper.profile.flush();
    keeper.key(SDLK_l);
    keeper.look();
    keeper.click(key_of("improve", "moves"));
    keeper.look();
    keeper.click(key_of("tool", "pencil", "RR"));
    keeper.key(SDLK_a, Modifiers::command);
    keeper.type("Straight");
    keeper.key(SDLK_RETURN);
    keeper.click(key_of("tool", "replay", "RR"));
    CHECK(keeper.replay().whole().standing().value == 2);
    keeper.key(SDLK_ESCAPE);
    keeper.click(key_of("tool", "copy", "RR"));
    CHECK(TestPlatform::clipboard == "RR");
    keeper.click(key_of("tool", "bin", "RR"));
    keeper.look();
    const Plays kept = kept_in(folder.path(), hall);
    CHECK(kept.at(0) == Play{"udRR", true});
    CHECK((kept.at(1).name == "Straight" && kept.at(1).whose == Whose::computer && kept.at(1).deleted));
    keeper.key(SDLK_ESCAPE);
    CHECK(keeper.current() == Screen::game);
}

TEST_CASE("A bookmark keeps a line while another is tried") {
    const TempFolder folder;
    Keeper keeper(folder.path());
    keeper.walk("R");
    keeper.key(SDLK_b);
    keeper.key(SDLK_r);
    keeper.walk("drU");
    keeper.key(SDLK_l);
    keeper.look();
    keeper.click(key_of("tool", "play", "R"));
    CHECK((keeper.position().boxes[0] == Cell{3, 2} && keeper.position().moves == 1));
    keeper.key(SDLK_z, Modifiers::command);
    keeper.key(SDLK_z, Modifiers::command);
    CHECK((keeper.position().boxes[0] == Cell{2, 1}));
}

TEST_CASE("Play in reverse becomes a solution when it meets the start or a bookmark") {
    const TempFolder folder;
    Keeper keeper(folder.path());
    const bool has_bookmark = GENERATE(false, true);
    if (has_bookmark) {
        keeper.walk("udR");
        keeper.key(SDLK_b);
        keeper.key(SDLK_r);
    }
    keeper.key(SDLK_v);
    keeper.look();
    CHECK((keeper.position().boxes[0] == Cell{4, 2}));
    keeper.click(keeper.at({3, 2}));
    keeper.walk("l");
    CHECK(keeper.match().over() == has_bookmark);
    if (!has_bookmark)
        keeper.walk("l");
    CHECK(keeper.position().won);
    CHECK(kept_in(folder.path(), hall).back() == Play{has_bookmark ? "udRR" : "RR", true});
    CHECK(keeper.profile.records().table().size() == 2);
}

} // namespace igroteka::sokoban
