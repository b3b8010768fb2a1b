#include "game/blocks/rules/dealing.hpp"
#include "game/blocks/rules/field.hpp"
#include "game/blocks/rules/rules.hpp"
#include "game/blocks/rules/scoring.hpp"
#include "tests/support/session_suite.hpp"

namespace igroteka::blocks {
namespace {

struct Table {
    Setup setup;
    State state;
    Events events;

    explicit Table(Mode mode, std::uint64_t seed = 1) : setup{mode, seed}, state(Rules::start(setup, events)) {}

    /// Rows from the top, standing on the floor.
    void build(const std::vector<std::string>& rows) {
        state.field = {state.field.width(), state.field.height()};
        for (int y = 0; y < std::ssize(rows); ++y)
            for (int x = 0; x < std::ssize(rows[y]); ++x)
                state.field[{x, state.field.height() - static_cast<int>(rows.size()) + y}] =
                    rows[y][x] == '#' ? garbage : no_brick;
    }

    void bring(Shape shape) { enter(setup, state, shape, events); }
    Effect play(Move move) { return Rules::apply(setup, state, move, events); }
    void land() {
        while (!is_resting(setup.system(), state.field, state.piece))
            play(Move::down);
    }

    /// True if a piece locked.
    bool wait(Tick ticks) {
        bool locked = false;
        for (Tick tick = 0; tick < ticks && !state.over; ++tick)
            locked = Rules::tick(setup, state, microseconds_in_tick(tick), events) == Effect::ended_turn || locked;
        return locked;
    }
};

} // namespace

TEST_CASE("Blocks passes the session suite") {
    for (const std::string_view mode : Rules::modes)
        test::SessionSuite<Rules>(kind(), {std::string(mode)}).run();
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

TEST_CASE("Even at the top level the computer takes a moment over each piece") {
    Table game(Mode::timed);
    game.state.speed = 20;
    const Move next = Move::left;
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
