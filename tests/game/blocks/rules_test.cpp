#include "game/blocks/rules/dealing.hpp"
#include "game/blocks/rules/field.hpp"
#include "game/blocks/rules/garbage.hpp"
#include "game/blocks/rules/rules.hpp"
#include "game/blocks/rules/scoring.hpp"
#include "tests/game/blocks/table.hpp"
#include "tests/support/session_suite.hpp"

namespace igroteka::blocks {

TEST_CASE("Blocks passes the session suite") {
    for (const std::string_view mode : Rules::modes)
        test::SessionSuite<Rules>(kind(), {std::string(mode)}).run();
    test::SessionSuite<Rules>(kind(), {"two", {{"wins", "3"}}}).run();
    test::SessionSuite<Rules>(kind(), {"dig", {{"rows", "18"}}}).run();
}

TEST_CASE("Classic rows score their square, and raise the speed") {
    Table game(Mode::classic);
    game.build(std::vector<std::string>(5, "######.######"));
    game.bring(Shape::i);
    game.play(Move::rotate);
    game.land();
    CHECK(game.play(Move::down) == Effect::ended_turn);
    CHECK(game.state.score == 25);
    CHECK(microseconds_per_row(game.setup, game.state) == 575'000);
    game.state.speed = 40;
    CHECK(microseconds_per_row(game.setup, game.state) == 50'000);
}

TEST_CASE("A classic figure falls every 600 ms, and has no drop, hold or turn back") {
    Table game(Mode::classic);
    game.wait(143);
    CHECK(game.state.piece.box.y == 0);
    game.wait(2);
    CHECK(game.state.piece.box.y == 1);
    for (const Move move : {Move::drop, Move::hold, Move::rotate_back})
        CHECK(game.play(move) == Effect::ignored);
}

TEST_CASE("Modern pieces come in bags of seven, with five on show") {
    Table game(Mode::marathon);
    for (int bag = 0; bag < 5; ++bag) {
        std::vector<Shape> dealt;
        for (int piece = 0; piece < 7; ++piece) {
            const std::vector<Shape> shown = Rules::see(game.setup, game.state).next;
            dealt.push_back(game.state.piece.shape);
            game.build({});
            game.play(Move::drop);
            REQUIRE(shown.size() == 5);
            REQUIRE(game.state.piece.shape == shown[0]);
        }
        CHECK(std::is_permutation(dealt.begin(), dealt.end(), all_shapes.begin()));
    }
}

TEST_CASE("Hold works once a piece, and gives it back unturned") {
    Table game(Mode::marathon);
    const Piece first = game.state.piece;
    game.play(Move::rotate);
    game.play(Move::hold);
    CHECK(game.play(Move::hold) == Effect::ignored);
    game.play(Move::drop);
    game.play(Move::hold);
    CHECK((game.state.piece == first));
}

TEST_CASE("A resting piece locks after half a second, and moves put that off fifteen times") {
    Table game(Mode::marathon);
    game.land();
    CHECK_FALSE(game.wait(119));
    CHECK(game.wait(2));

    game.build({});
    game.land();
    for (int shift = 1; shift < 15; ++shift) {
        REQUIRE_FALSE(game.wait(110));
        REQUIRE(game.play(shift % 2 == 0 ? Move::left : Move::right) == Effect::changed);
    }
    CHECK(game.play(Move::right) == Effect::ended_turn);
}

TEST_CASE("A T-spin triple scores 1600, by the last kick") {
    Table game(Mode::marathon);
    game.build({"....##....", ".....#....", "####.#####", "###..#####", "####.#####"});
    game.state.piece = {Shape::t, 0, {2, 35}};
    game.play(Move::rotate_back);
    game.play(Move::drop);
    CHECK(game.state.lines == 3);
    CHECK(game.state.score == 1600);
}

TEST_CASE("Clears score by level, with combos, back to back and perfect clears") {
    Table game(Mode::marathon);
    const auto points = [&](int lines, Spin spin = Spin::none, bool empty = false) {
        return score_piece(game.setup, game.state, lines, spin, empty).points;
    };
    CHECK(points(4) == 800);
    CHECK(points(0, Spin::full) == 400);
    CHECK(points(4, Spin::none, true) == 1200 + 3200);
    CHECK(points(2, Spin::mini) == 600 + 50);
    CHECK(game.state.speed == 2);
    CHECK(points(1) == 2 * (100 + 100));
    CHECK(points(4) == 2 * (800 + 150));
}

TEST_CASE("Drops score one a row when soft, and two when hard") {
    Table game(Mode::sprint);
    game.play(Move::down);
    game.play(Move::drop);
    CHECK(game.state.score == 1 + 2 * 18);
}

TEST_CASE("At the top level a piece falls several rows a tick") {
    Table game(Mode::timed);
    game.state.speed = 20;
    game.wait(3);
    CHECK(is_resting(System::modern, game.state.field, game.state.piece));
}

TEST_CASE("A piece that locks wholly above the field ends the game") {
    Table game(Mode::marathon);
    game.build(std::vector<std::string>(20, "#########."));
    game.bring(Shape::o);
    for (int shift = 0; shift < 4; ++shift)
        game.play(Move::left);
    CHECK_FALSE(game.state.over);
    game.play(Move::drop);
    CHECK(game.state.over);
    CHECK_FALSE(game.state.won);
}

TEST_CASE("The timed mode ends at two minutes, and in the calm mode nothing falls") {
    Table timed(Mode::timed);
    timed.state.time = timed_microseconds - 1'000'000;
    timed.wait(239);
    CHECK_FALSE(timed.state.over);
    timed.wait(2);
    CHECK(timed.state.won);

    Table calm(Mode::calm);
    calm.land();
    CHECK_FALSE(calm.wait(2400));
}

TEST_CASE("In research a piece must fit before its rows clear") {
    Table game(Mode::research);
    game.build(std::vector<std::string>(9, "#########."));
    game.bring(Shape::i);
    game.play(Move::rotate);
    CHECK(game.play(Move::drop) == Effect::ignored);
    game.bring(Shape::o);
    CHECK(game.state.over);
}

TEST_CASE("A half turn stays on the floor and by the wall, and only the modern modes have it") {
    Table game(Mode::calm);
    game.bring(Shape::t);
    game.land();
    CHECK(game.play(Move::rotate_half) == Effect::changed);
    CHECK(game.state.piece.turns == 2);
    CHECK(bottom_row(System::modern, game.state.piece) == 39);
    game.state.piece = {Shape::t, 1, {-1, 30}};
    game.play(Move::rotate_half);
    CHECK((game.state.piece == Piece{Shape::t, 3, {0, 30}}));
    for (const Mode mode : {Mode::classic, Mode::research})
        CHECK(Table(mode).play(Move::rotate_half) == Effect::ignored);
}

TEST_CASE("A marathon starts at the level chosen, and an endless one passes 150 rows") {
    Table game(Choice{"marathon", {{"level", "5"}, {"endless", "on"}}});
    CHECK(game.state.speed == 5);
    game.state.lines = 45;
    game.clear_four_rows();
    CHECK(game.state.speed == 5);
    game.clear_four_rows();
    CHECK(game.state.speed == 6);
    game.state.lines = 149;
    game.clear_four_rows();
    CHECK_FALSE(game.state.over);
}

TEST_CASE("A sprint ends at the rows chosen, with a split for every ten") {
    Table game(Choice{"sprint", {{"rows", "20"}}});
    for (int clear = 0; clear < 5; ++clear) {
        REQUIRE_FALSE(game.state.over);
        game.wait(ticks_per_second);
        game.clear_four_rows();
    }
    CHECK(game.state.won);
    CHECK(Rules::standing(game.setup, game.state).splits == std::vector<std::int64_t>{3000, 5000});
}

TEST_CASE("A deep Dig shows ten rows, and raises the rest as they go") {
    Table game(Choice{"dig", {{"rows", "12"}}});
    CHECK(rows_of_garbage(game.state.field) == 10);
    CHECK(rows_left_to_dig(game.state) == 12);
    remove_rows(game.state.field, {30, 31, 32});
    game.play(Move::drop);
    CHECK(rows_of_garbage(game.state.field) == 9);
    CHECK(rows_left_to_dig(game.state) == 9);
    const Well well = well_of(game.state.field);
    CHECK((well.row(39) != well.row(38) && well.row(38) != well.row(37)));
    CHECK(kind().bench({"dig", {{"rows", "18"}}, 1}, Effort::quick, 300).measure.won);
}

TEST_CASE("Each option has records of its own, and the usual ones keep theirs") {
    CHECK(kind().category({"sprint", {{"rows", "40"}}}) == "sprint");
    CHECK(kind().category({"marathon", {{"level", "1"}, {"endless", "off"}}}) == "marathon");
    CHECK(kind().category({"marathon", {{"level", "7"}, {"endless", "on"}}}) == "marathon-endless-level7");
    CHECK(kind().category({"versus", {{"rival", "8"}, {"wins", "3"}}}) == "versus-8-wins3");
    CHECK(kind().category({"versus", {{"rival", "none"}, {"wins", "3"}}}) == "versus-alone");
    CHECK(test::mentions(test::refusal([] { kind().category({"versus", {{"rival", "9"}}}); }), "from 1 to 8"));
    CHECK(test::mentions(test::refusal([] { kind().category({"classic", {{"level", "2"}}}); }), "has none"));
}

TEST_CASE("In Calm the field can be painted and the queue set, which sets no record") {
    Table game(Mode::calm);
    game.play(Move::drop);
    CHECK(Rules::standing(game.setup, game.state).counts);
    CHECK(game.run("paint 0 39 9 39") == Effect::ended_turn);
    CHECK(game.run("erase 9 39") == Effect::ended_turn);
    CHECK((game.state.field[{0, 39}] == garbage && game.state.field[{9, 39}] == no_brick));
    CHECK(game.run("paint 0 39 -1 5 0 5 10 39") == Effect::ignored);
    game.run("queue tti");
    CHECK(game.state.piece.shape == Shape::t);
    CHECK((game.state.queue[0] == Shape::t && game.state.queue[1] == Shape::i));
    CHECK_NOTHROW(Rules::validate(game.setup, game.state));
    CHECK_FALSE(Rules::standing(game.setup, game.state).counts);
    CHECK(Table(Mode::sprint).run("paint 0 39") == Effect::ignored);
    CHECK(test::mentions(test::refusal([&] { game.run("queue tx"); }), "piece"));
    CHECK(test::mentions(test::refusal([&] { game.run("paint 1"); }), "X Y"));
}

TEST_CASE("Finesse counts a held key once, and faults only keys that were not needed") {
    const auto tally_after = [](std::initializer_list<std::string_view> lines) {
        Table game(Mode::sprint);
        game.bring(Shape::t);
        for (const std::string_view line : lines)
            game.run(line);
        return game.state.tally;
    };
    const Tally held = tally_after({"left pressed", "left held", "left held", "drop pressed"});
    CHECK((held.keys == 2 && held.faults == 0));
    const Tally tapped = tally_after({"left pressed", "left pressed", "left pressed", "drop pressed"});
    CHECK((tapped.keys == 4 && tapped.faults == 1));
    CHECK(tally_after({"left held", "left held", "rotate pressed", "left held", "left held", "drop pressed"}).faults ==
          0);
    CHECK(tally_after({"rotate pressed", "rotate pressed", "drop pressed"}).faults == 0);
    CHECK(tally_after({"rotate_half pressed", "drop pressed"}).faults == 0);
    CHECK(tally_after({"rotate pressed", "rotate pressed", "rotate pressed", "drop pressed"}).faults == 1);
    const Tally by_finger = tally_after({"left", "left", "left", "drop"});
    CHECK((by_finger.pieces == 1 && by_finger.keyed_pieces == 0 && by_finger.faults == 0));
}

TEST_CASE("The figures come back with a saved game, and go back with undo") {
    const MatchPtr match = kind().start({"calm", {}, 1}, 0);
    for (const char* line : {"left pressed", "right pressed", "drop pressed", "drop pressed"})
        match->run_line(line);
    const MatchPtr opened = open_save(match->capture()(), std::array{&kind()});
    const Tally& tally = match_of<Rules>(*opened).state().tally;
    CHECK((tally.pieces == 2 && tally.keys == 4 && tally.faults == 1));
    opened->undo();
    CHECK((tally.pieces == 1 && tally.keys == 3));
}

TEST_CASE("Even at the top level the computer takes a moment over each piece") {
    Table game(Mode::timed);
    game.state.speed = 20;
    const Command next = Move::left;
    CHECK_FALSE(Rules::computer_is_due(game.setup, game.state, {.waited = 1}));
    CHECK(Rules::computer_is_due(game.setup, game.state, {.waited = 0, .next = &next}));
    CHECK(Rules::computer_is_due(game.setup, game.state, {.waited = ticks_per_second / 10}));
}

TEST_CASE("The computer reaches each mode's goal, or survives, with the clock running") {
    for (const char* mode : {"sprint", "dig"})
        CHECK(kind().bench({mode, {}, 1}, Effort::quick, 200).measure.won);
    for (const char* mode : {"classic", "marathon", "timed", "calm", "research"}) {
        const BenchResult result = kind().bench({mode, {}, 1}, Effort::quick, 40);
        CHECK_FALSE(result.finished);
        CHECK(result.measure.value >= 8);
    }
}

} // namespace igroteka::blocks
