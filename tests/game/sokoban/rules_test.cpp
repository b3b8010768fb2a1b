#include "engine/core/assets.hpp"
#include "game/sokoban/rules/draft.hpp"
#include "game/sokoban/rules/files/store.hpp"
#include "game/sokoban/rules/history.hpp"
#include "game/sokoban/rules/routes.hpp"
#include "game/sokoban/rules/rules.hpp"
#include "tests/support/session_suite.hpp"

#include <set>

namespace igroteka::sokoban {
namespace {

using namespace test;

constexpr const char* yard = "########|#      #|# @$ $ #|#  ##  #|# .  . #|########";

Session<Rules> game_on(const char* board) {
    return Session<Rules>({.options = {{"board", board}}});
}

} // namespace

TEST_CASE("Sokoban passes the session suite") {
    SessionSuite<Rules>(kind(), {.options = {{"board", yard}}}).run();
}

TEST_CASE("A wall or a second box stops a push, and only a push wins") {
    Session<Rules> game = game_on("########|#@$$ ..#|########");
    CHECK(game.apply(Command{"r"}) == Effect::ignored);
    CHECK(game.apply(Command{"u"}) == Effect::ignored);
    game = game_on("#######|#     #|# @*  #|#     #|#######");
    game.apply(Command{"lr"});
    CHECK_FALSE(game.state().won);
    game.apply(Command{"rurrdlddd"});
    CHECK((game.state().won && game.state().moves == 8 && game.state().pushes == 2));
}

TEST_CASE("A restart can be undone") {
    Session<Rules> game = game_on(yard);
    CHECK(game.apply(Command{}) == Effect::ignored);
    game.apply(Command{"r"});
    game.apply(Command{});
    CHECK(game.state().moves == 0);
    game.undo();
    CHECK(game.state().pushes == 1);
}

TEST_CASE("A box's routes are all real, and go round it when they must") {
    const Session<Rules> game = game_on(yard);
    const Map& map = game.setup().map;
    const BoxRoutes routes(map, game.state(), {3, 2});
    for (const Cell cell : map.floor.cells_with(1)) {
        Position position = game.state();
        CHECK(make_moves(map, position, routes.moves_to(cell)) == routes.moves_to(cell));
        CHECK((position.boxes == std::vector<Cell>{routes.reaches(cell) ? cell : Cell{3, 2}, {5, 2}}));
    }
    CHECK(routes.moves_to({2, 4}) == "urrdLulDD");
    CHECK_FALSE(routes.reaches({6, 2}));
}

TEST_CASE("Every built-in level is different, and its solution wins") {
    const Collection file =
        parse_collection(std::string(assets::find(assets::levels(), "levels/igroteka.sok")), Cancel());
    std::set<std::string> boards;
    for (const Level& level : file.levels) {
        Session<Rules> game({.options = Source().options(level.rows)});
        game.apply(Command{level.plays.at(0).moves});
        CHECK(game.state().won);
        boards.insert(game.setup().key);
    }
    CHECK(boards.size() == file.levels.size());
    CHECK(boards.size() >= 100);
}

TEST_CASE("From a lost position the way back leads to the last that can be won") {
    Session<Rules> game = game_on(yard);
    for (const char* turn : {"urrd", "l", "l", "u", "rrrrd", "l"})
        game.apply(Command{turn});
    CHECK(Adviser().advise({game.setup().map, game.state()}, Effort::quick, Cancel()).verdict == Verdict::impossible);
    CHECK(History(game.setup(), game.recording()).turns_back_to_hope(game.setup().map, Cancel()).value_or(0) == 4);
}

TEST_CASE("A board's key survives indentation, and no change to the board") {
    CHECK(game_on("  #####|  #@$.#|  #####|").setup().key == game_on("#####|#@$.#|#####").setup().key);
    CHECK(game_on("#####|#.$@#|#####").setup().key != game_on("#####|#@$.#|#####").setup().key);
}

TEST_CASE("A draft is painted, resized, turned and undone") {
    Draft draft({"####", "#@ #", "####"});
    draft.resize({5, 3});
    draft.begin_stroke();
    draft.paint({3, 1}, Brush::goal);
    draft.paint({3, 1}, Brush::player);
    draft.paint({2, 1}, Brush::box);
    CHECK(draft.text() == "#####|# $+#|#####");
    draft.mirror();
    draft.rotate();
    CHECK(draft.text() == "###|#+#|#$#|# #|###");
    for (int step = 0; step < 3; ++step)
        draft.undo();
    CHECK(draft.text() == "#####|#@  #|#####");
    draft.redo();
    CHECK(draft.text() == "#####|# $+#|#####");
}

} // namespace igroteka::sokoban
