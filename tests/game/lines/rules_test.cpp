#include "game/lines/rules/clearing.hpp"
#include "game/lines/rules/rules.hpp"
#include "tests/game/lines/position.hpp"
#include "tests/support/session_suite.hpp"

namespace igroteka::lines {

using namespace test;

namespace {

/// The top row as given, and the rest full with no line.
std::vector<std::string> crowded(const std::string& top) {
    std::vector<std::string> rows{top};
    for (int y = 1; y < 9; ++y)
        rows.push_back(std::string("234567234567234567").substr(2 * y % 6, 9));
    return rows;
}

} // namespace

TEST_CASE("Lines passes the session suite") {
    // One mode for each part of the state.
    const Choice choice =
        GENERATE(Choice{"standard"}, Choice{"98"}, Choice{"blitz"}, Choice{"puzzle", {{"puzzle", "48"}}},
                 Choice{"custom", {{"width", "6"}, {"line", "3"}, {"jokers", "on"}}});
    SessionSuite<Rules>(kind(), choice).run();
}

TEST_CASE("A move that makes a line adds no balls and keeps the hint row") {
    Position game({"2222.", "", "......2"});
    game.click(6, 2);
    CHECK(game.click(4, 0) == Effect::ended_turn);
    CHECK(game.state.score == 10);
    CHECK(game.balls() == 0);
    CHECK(game.state.next == std::vector<BallColour>{1, 1, 1});
    game.pass();
    CHECK(game.balls() == 3);
}

TEST_CASE("Six in a row lose the first five, or all in the long mode") {
    const bool exactly_five = GENERATE(true, false);
    Position game({"22.222", "..2"}, {exactly_five ? "standard" : "long"});
    game.click(2, 1);
    game.click(2, 0);
    CHECK(game.state.score == (exactly_five ? 10 : 12));
    CHECK(game.state.board[{5, 0}] == (exactly_five ? 2 : 0));
}

TEST_CASE("Lines that meet at a corner share their ball") {
    const bool exactly_five = GENERATE(true, false);
    Position game({"2", "....2222.", "...2", "...2", "...2", "...2"}, {exactly_five ? "standard" : "long"});
    game.click(0, 0);
    game.click(3, 1);
    CHECK(game.state.score == (exactly_five ? 10 : 18));
    // Across is tried before down.
    CHECK(game.state.board.cells_with(2) ==
          (exactly_five ? std::vector<Cell>{{3, 2}, {3, 3}, {3, 4}, {3, 5}} : std::vector<Cell>{}));
}

TEST_CASE("A line does not wrap round the edge") {
    Position game({"......222", "22"});
    CHECK(clear_shapes(game.state.board, variant_of(Mode::long_lines)).empty());
}

TEST_CASE("A line made as the board fills saves the game") {
    Position game(crowded("11...2345"));
    game.pass();
    CHECK_FALSE(game.state.over);
    CHECK(game.state.score == 10);
    CHECK(game.balls() == 76);
}

TEST_CASE("A ball with no room ends the game at once, leaving a line standing") {
    Position game(crowded("111..2345"));
    game.pass();
    CHECK(game.state.over);
    CHECK(game.state.score == 0);
    CHECK(game.state.next.empty());
    CHECK(game.pass() == Effect::ignored);
    CHECK(game.click(0, 0) == Effect::ignored);
}

TEST_CASE("A board filled with no line ends the game") {
    Position game(crowded("2.3.4.567"));
    game.pass();
    CHECK(game.state.over);
    CHECK(game.state.next.size() == 3);
}

TEST_CASE("A blocked ball stays selected, and a removed one does not") {
    Position walled({"12", "3"});
    walled.click(0, 0);
    CHECK(walled.click(1, 1) == Effect::ignored);
    CHECK((walled.state.selected == Cell{0, 0}));
    CHECK(std::holds_alternative<Blocked>(walled.events.back()));

    Position removed(crowded("11...2345"));
    removed.click(0, 0);
    removed.pass();
    CHECK_FALSE(removed.state.selected.has_value());
}

TEST_CASE("A path is shortest and turns no more than it must") {
    const Position game({"1"});
    const std::vector<Cell> path = find_path(game.state.board, {0, 0}, {2, 2});
    CHECK(path == std::vector<Cell>{{0, 0}, {1, 0}, {2, 0}, {2, 1}, {2, 2}});
}

TEST_CASE("Undo does not re-roll the next balls") {
    Session<Rules> session({.seed = 5});
    const State before = session.state();
    session.apply(Pass{});
    const State after = session.state();
    session.undo();
    CHECK((session.state() == before));
    session.apply(Click{before.board.cells_with(no_ball)[0]});
    session.apply(Pass{});
    CHECK((session.state() == after));
}

TEST_CASE("Selecting a ball keeps the redo, and a new move drops it") {
    Session<Rules> session({.seed = 5});
    const Board start = session.state().board;
    const auto ball = std::find_if(start.begin(), start.end(), [](BallColour colour) { return colour != no_ball; });
    session.apply(Pass{});
    const State after = session.state();
    session.undo();
    session.apply(Click{start.cell_at(static_cast<int>(ball - start.begin()))});
    REQUIRE(session.redo());
    CHECK((session.state() == after));
    session.undo();
    session.apply(Pass{});
    CHECK_FALSE(session.can_redo());
}

TEST_CASE("A new game opens with the hint row on show") {
    const Session<Rules> first({.seed = 9});
    const Session<Rules> second(Rules::next_game({}, first.state()));
    CHECK(second.setup().opening == first.state().next);
    for (const BallColour colour : first.state().next)
        CHECK_FALSE(second.state().board.cells_with(colour).empty());
}

} // namespace igroteka::lines
