#include "engine/core/json.hpp"
#include "engine/session/session.hpp"
#include "game/lines/rules/rules.hpp"
#include "tests/game/lines/position.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/helpers.hpp"

#include <set>

namespace igroteka::lines {

using namespace test;

namespace {

std::int64_t score_for_row(const std::string& mode, int length) {
    std::string row(length, '2');
    row[length / 2] = '.';
    Position game({row, "2"}, {mode});
    game.move({0, 1}, {length / 2, 0});
    REQUIRE(game.balls() == 0);
    return game.state.score;
}

} // namespace

TEST_CASE("Each mode of lines scores rows of five to nine in its own way") {
    const std::map<std::string, std::vector<int>> scores{{"long", {10, 12, 14, 16, 18}},
                                                         {"blitz", {10, 12, 14, 16, 18}},
                                                         {"custom", {10, 12, 14, 16, 18}},
                                                         {"1992", {10, 12, 18, 28, 42}},
                                                         {"98", {5, 12, 21, 32, 45}}};
    for (const auto& [mode, points] : scores)
        for (int length = 5; length <= 9; ++length)
            CHECK(score_for_row(mode, length) == points[length - 5]);
}

TEST_CASE("1992 starts with five balls, and a line of added balls scores nothing") {
    const Session<Rules> session({"1992"});
    CHECK(count_balls(session.state().board) == 5);
    CHECK(session.state().next.size() == 3);
    Position game({"11...2345", "456723456", "672345672", "234567234", "456723456", "672345672", "234567234",
                   "456723456", "672345672"},
                  {"1992"});
    game.pass();
    CHECK(game.balls() == 76);
    CHECK(game.state.score == 0);
}

TEST_CASE("In 98 the balls land where they were shown, unless the cell is taken") {
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        Position game({"5"}, {"98", {}, seed});
        game.state.next = {1, 2, 3};
        game.state.landing = {{1, 0}, {2, 0}, {3, 0}};
        game.state.board[{0, 1}] = game.state.board[{1, 1}] = 6;
        // The only way there is over the first mark.
        REQUIRE(game.move({0, 0}, {2, 0}) == Effect::ended_turn);
        CHECK((game.state.board.cells_with(1) == std::vector<Cell>{{1, 0}}));
        CHECK((game.state.board.cells_with(5) == std::vector<Cell>{{2, 0}}));
        CHECK((game.state.board.cells_with(3) == std::vector<Cell>{{3, 0}}));
        CHECK(game.state.board.cells_with(2).size() == 1);
        REQUIRE(game.state.landing.size() == 3);
        for (const Cell cell : game.state.landing)
            CHECK(game.state.board[cell] == no_ball);
    }
}

TEST_CASE("Squares clear filled rectangles, and not lines") {
    Position game({"42.....2", "222", "", "33333"}, {"squares"});
    game.move({7, 0}, {2, 0});
    CHECK(game.state.score == 8);
    CHECK(game.state.board.cells_with(3).size() == 5);

    Position wide({"222", "2.2", "", "2"}, {"squares"});
    wide.move({0, 3}, {1, 1});
    CHECK(wide.state.score == 12);
    CHECK(wide.balls() == 0);
}

TEST_CASE("Groups clear seven balls joined by their sides") {
    Position game({"222.", "..22", "...2.2", "", "2"}, {"groups"});
    game.move({0, 4}, {2, 2});
    CHECK(game.state.score == 14);
    CHECK((game.state.board.cells_with(2) == std::vector<Cell>{{5, 2}}));

    Position by_a_corner({"222222", "", "2"}, {"groups"});
    by_a_corner.move({0, 2}, {6, 1});
    CHECK(by_a_corner.state.score == 0);
}

TEST_CASE("Custom rules set the board, the colours, the line and the balls of a turn") {
    const Choice choice{"custom", {{"width", "20"}, {"height", "15"}, {"colours", "9"}, {"line", "7"}, {"balls", "7"}}};
    Session<Rules> session(choice);
    for (int turn = 0; turn < 9; ++turn)
        session.apply(Pass{});
    const Board& board = session.state().board;
    CHECK(board.size() == 300);
    CHECK(count_balls(board) == 70);
    CHECK(std::set(board.begin(), board.end()).size() == 10);

    Position game({"999999", "9"}, choice);
    game.move({0, 1}, {6, 0});
    CHECK(game.state.score == 14);
}

TEST_CASE("A joker matches any colour, but does not join two") {
    const Choice choice{"custom", {{"line", "3"}, {"jokers", "on"}}};
    Position crossing({".2", "3.3", ".2", "", "*"}, choice);
    crossing.state.board[{1, 0}] = no_ball;
    crossing.state.board[{1, 3}] = 2;
    crossing.move({0, 4}, {1, 1});
    CHECK(crossing.state.score == 10);

    Position mixed({"2.3", "*"}, choice);
    mixed.move({0, 1}, {1, 0});
    CHECK(mixed.state.score == 0);
}

TEST_CASE("Scripts see jokers as stars, and the landings of 98") {
    const auto custom = kind().start({"custom", {{"width", "5"}, {"height", "5"}, {"jokers", "on"}}}, 0);
    custom->run_line(R"(set {"board": ["*....", ".....", ".....", ".....", "....7"], "next": "1*2"})");
    CHECK(custom->describe()["board"][0] == "*....");
    custom->run_line("pass");
    CHECK(custom->describe()["spawned"][1][2] == "*");

    const auto shown = kind().start({"98"}, 0);
    const Json before = shown->describe();
    shown->run_line("pass");
    const Json ball = shown->describe()["spawned"][2];
    CHECK(before["landing"][2] == Json{ball[0], ball[1]});
    CHECK(mentions(refusal([&] { shown->run_line(R"(set {"landing": [[9, 0]]})"); }), "landings"));
    CHECK_FALSE(kind().start({"long"}, 0)->describe().contains("landing"));
}

TEST_CASE("Options that make no game are refused by name") {
    const auto refused = [](const Choice& choice) { return refusal([&] { Rules::configure(choice); }); };
    CHECK(mentions(refused({"custom", {{"width", "21"}}}), "from 5 to 20"));
    CHECK(mentions(refused({"custom", {{"width", "5"}, {"height", "6"}, {"line", "7"}}}), "does not fit"));
    CHECK(mentions(refused({"custom", {{"colours", "3"}, {"opening", "145"}}}), "1 to 3"));
    CHECK(mentions(refused({"puzzle", {{"puzzle", "0"}}}), "option puzzle"));
    CHECK(mentions(refused({"long", {{"width", "9"}}}), "width"));
}

TEST_CASE("A blitz ends three minutes after its first click, and no other mode has a clock") {
    for (const char* mode : {"blitz", "long"}) {
        const auto match = kind().start({mode}, 0);
        match->advance(10 * ticks_per_second);
        match->run_line("pass");
        match->advance(180 * ticks_per_second - 1);
        CHECK_FALSE(match->over());
        CHECK(match->progress().moving == (mode == std::string("blitz")));
        match->advance(1);
        CHECK(match->over() == (mode == std::string("blitz")));
    }
}

TEST_CASE("Every mode, puzzle and set of custom rules has records of its own") {
    std::set<std::string> categories;
    for (const std::string_view mode : Rules::modes)
        categories.insert(kind().start({std::string(mode)}, 0)->standing().category);
    for (const Choice& choice : {Choice{"puzzle", {{"puzzle", "2"}}}, Choice{"custom", {{"jokers", "on"}}},
                                 Choice{"custom", {{"balls", "4"}}}})
        categories.insert(kind().start(choice, 0)->standing().category);
    CHECK(categories.size() == Rules::modes.size() + 3);
}

} // namespace igroteka::lines
