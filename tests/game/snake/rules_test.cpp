#include "game/snake/rules/courses.hpp"
#include "tests/game/snake/arena.hpp"
#include "tests/support/session_suite.hpp"

namespace igroteka::snake {

TEST_CASE("Snake passes the session suite") {
    for (const std::string_view mode : Rules::modes)
        if (mode != "campaign")
            test::SessionSuite<Rules>(kind(), {std::string(mode), {{"size", "12"}}}).run();
}

TEST_CASE("Two quick turns are taken in order and never reverse the snake") {
    Arena game;
    game.apply(Start{});
    for (const Direction direction : {Direction::left, Direction::up, Direction::left, Direction::down})
        game.apply(Turn{direction});
    for (const Cell head : {Cell{24, 23}, Cell{23, 23}, Cell{22, 23}}) {
        game.apply(Step{});
        CHECK((game.own().body.front() == head));
    }
    CHECK_FALSE(game.state.over);
}

TEST_CASE("Before the start, turning back swaps head and tail") {
    Arena game;
    game.apply(Turn{Direction::up});
    game.apply(Turn{Direction::left});
    CHECK((game.own().body.front() == Cell{22, 24}));
    CHECK_FALSE(Rules::running(game.state));
}

TEST_CASE("The tail's cell is fatal, and the fatal step moves nothing") {
    Arena game;
    game.eat(1);
    game.go(Direction::up);
    game.go(Direction::left);
    const auto body = game.own().body;
    game.go(Direction::down);
    CHECK(game.state.over);
    CHECK(game.own().crashed);
    CHECK((game.own().body == body));
}

TEST_CASE("The edge is a way through, or with walls the end") {
    for (const char* mode : {"classic", "walls"}) {
        Arena game({mode, {{"size", "8"}}});
        for (int step = 0; step < 5; ++step)
            game.apply(Step{});
        CHECK(game.state.over == game.setup.walls);
        CHECK(game.own().body.front().x == (game.setup.walls ? 7 : 0));
    }
}

TEST_CASE("A save in which a crashed snake plays on is refused") {
    const Session<Rules> game({.mode = "walls"});
    State state = game.state();
    state.snakes[0].crashed = true;
    CHECK_THROWS_AS(Rules::validate(game.setup(), state), BadInput);
}

TEST_CASE("Steps keep exact time, and speed up to a limit") {
    Arena game;
    game.apply(Start{});
    for (Tick tick = 0; tick < 10 * ticks_per_second; ++tick)
        Rules::tick(game.setup, game.state, microseconds_in_tick(tick), game.events);
    CHECK(game.state.steps == 100);
    for (const auto& [score, microseconds] : {std::pair{32, 50'000}, {48, 25'000}, {2000, 25'000}}) {
        game.own().score = score;
        CHECK(step_microseconds(game.setup, game.state) == microseconds);
    }
}

TEST_CASE("Food never falls on the body, and filling the field wins") {
    Session<Rules> game({"walls", {{"size", "8"}}, 3});
    Adviser adviser;
    while (!game.state().over) {
        REQUIRE(game.state().steps < 2000);
        const auto& body = game.state().snakes[0].body;
        REQUIRE(std::count(body.begin(), body.end(), game.state().food.value()) == 0);
        for (const Direction step :
             advised_steps(adviser.advise(Rules::see(game.setup(), game.state()), Effort::quick, Cancel()))) {
            game.apply(Turn{step});
            game.apply(Step{});
        }
    }
    CHECK(game.state().snakes[0].body.size() == 64);
    CHECK(winner(game.state()) == 0);
    CHECK_FALSE(game.state().food.has_value());
}

TEST_CASE("In the calm mode a bite costs the tail, and a wall only stops the snake") {
    Arena game({"calm", {{"walls", "on"}}});
    game.eat(5);
    for (const Direction direction : {Direction::up, Direction::left, Direction::down})
        game.go(direction);
    CHECK(game.own().body.size() == 4);
    CHECK(game.own().score == 1);
    for (int step = 0; step < 40; ++step)
        game.apply(Step{});
    CHECK(game.own().body.front().y == 29);
    CHECK_FALSE(game.state.over);
}

TEST_CASE("Of two snakes the survivor wins, or the first to ten, and heads that meet draw") {
    Arena crash({"two"});
    crash.apply(Turn{Direction::down, 1});
    while (!crash.state.over)
        crash.apply(Step{});
    CHECK(winner(crash.state) == 0);

    Arena race({"two"});
    race.eat(winning_score);
    CHECK(winner(race.state) == 0);

    Arena meeting({"two"});
    meeting.state.snakes[1].body = {meeting.own().body.front() + Cell{2, 0}};
    meeting.apply(Step{});
    CHECK(meeting.state.over);
    CHECK_FALSE(winner(meeting.state).has_value());
}

TEST_CASE("In a duel the computer goes for the food, and cannot be steered") {
    Arena game({"duel", {{"walls", "off"}}});
    CHECK(Rules::apply(game.setup, game.state, Turn{Direction::up, 1}, game.events) == Effect::ignored);
    game.state.food = game.state.snakes[1].body.front() + Cell{-2, 3};
    for (int step = 0; step < 5; ++step)
        game.apply(Step{});
    CHECK(game.state.snakes[1].score == 1);
}

TEST_CASE("Every course at every size has obstacles, room, and a clear start") {
    for (int course = 1; course <= course_count; ++course) {
        for (int size = 8; size <= 64; ++size) {
            INFO("course " << course << ", size " << size);
            const Grid<std::uint8_t> cells = lay_course(course, size);
            const auto blocked = static_cast<int>(cells.cells_with(1).size());
            CHECK((blocked > 0 || size < 16));
            CHECK(blocked < size * size / 3);
            for (int x = 0; x < size; ++x)
                REQUIRE(cells[{x, size / 2 - 1}] == 0);
        }
    }
}

} // namespace igroteka::snake
