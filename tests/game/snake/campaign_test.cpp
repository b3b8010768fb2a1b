#include "game/snake/rules/rounds.hpp"
#include "tests/game/snake/arena.hpp"
#include "tests/support/session_suite.hpp"

#include <set>

namespace igroteka::snake {
namespace {

/// With the first snake steered at that strength, and its rivals at theirs.
void play_level_out(Arena& game, PlayerKind strength) {
    game.apply(Start{});
    while (!game.state.over) {
        REQUIRE(game.state.steps < 5000);
        const State seen = game.state;
        for (int snake = 0; is_moving(seen) && snake < game.setup.snakes(); ++snake)
            game.apply(Turn{
                forage(scene_of(game.setup, seen, snake), snake == 0 ? strength : game.setup.players[snake]), snake});
        game.step();
        Rules::validate(game.setup, game.state);
    }
}

} // namespace

TEST_CASE("The computer finishes every level of Snake with three stars") {
    for (int level = 1; level <= level_count; ++level) {
        CAPTURE(level);
        Arena game(level_choice(level));
        game.state = Rules::start(game.setup, game.events);
        play_level_out(game, PlayerKind::hard);
        CHECK(star_count(game.setup, game.state) == most_stars);
    }
}

TEST_CASE("Every level of Snake is soundly built") {
    std::set<std::string_view> titles;
    for (int number = 1; number <= level_count; ++number) {
        CAPTURE(number);
        const Level& level = level_numbered(number);
        const int size = level.terrain.size;
        CHECK(titles.insert(level.design.title).second);
        CHECK(std::ssize(trimmed(level.design.map)) == size * (size + 1) - 1);
        CHECK(level.starts.size() <= most_snakes);
        for (const std::vector<Cell>& room : level.food_cells)
            CHECK(room.size() >= 40);
        for (const Portal& ends : level.terrain.portals)
            for (const Direction way : all_directions)
                CHECK((level.terrain.is_open(ends[0] + offset(way)) && level.terrain.is_open(ends[1] + offset(way))));
        // Time to find the keys before the first thing comes.
        Arena game(level_choice(number));
        for (int step = 0; step < 3; ++step) {
            game.step();
            CHECK_FALSE(game.own().crashed);
        }
    }
}

TEST_CASE("Levels with keys, spikes, portals and rivals pass the session suite") {
    for (const int level : {9, 24})
        test::SessionSuite<Rules>(kind(), level_choice(level)).run();
}

TEST_CASE("A level's apples open the burrow, which ends it") {
    Arena game(level_choice(1));
    const Cell burrow = game.setup.level->burrow;
    game.place(burrow - Cell{1, 0}, Direction::right);
    game.step();
    CHECK_FALSE(game.state.over);

    game.place({3, 7}, Direction::right);
    game.eat(game.setup.level->design.goal);
    CHECK(is_burrow_open(game.setup, game.state));
    CHECK_FALSE(game.state.food.has_value());
    CHECK_FALSE(Rules::standing(game.setup, game.state).counts);
    game.place(burrow - Cell{1, 0}, Direction::right);
    game.step();
    CHECK(winner(game.state) == 0);
    CHECK(Rules::standing(game.setup, game.state).value == 10 * 210);
    CHECK(Rules::next_game(level_choice(1), game.state).options.at("level") == "2");

    CHECK(star_count(game.setup, game.state) == 3);
    game.state.round->number = 2;
    CHECK(stars_earned(game.setup, game.state) == std::array{true, false, true});
    game.state.steps = 1000;
    CHECK(stars_earned(game.setup, game.state) == std::array{true, false, false});
}

TEST_CASE("A crash costs a life and half the length, but no apples, and the third ends the level") {
    Arena game(level_choice(2));
    game.eat(5);
    for (const int lives : {2, 1}) {
        const int length = static_cast<int>(game.own().body.size()) + game.own().growth;
        game.step_until(Phase::round_over);
        CHECK(lives_left(game.state) == lives);
        CHECK(game.apply(Turn{Direction::up}) == Effect::ignored);
        game.step_until(Phase::playing);
        CHECK_FALSE(Rules::running(game.state));
        CHECK(lives_left(game.state) == lives);
        CHECK(game.own().score == 5);
        CHECK(usual_length + game.own().growth == length / 2);
        game.state.food = Cell{0, 0};
        game.state.round->cherries.reset();
    }
    game.step_until(Phase::round_over);
    CHECK(game.state.over);
    CHECK(star_count(game.setup, game.state) == 0);
    CHECK(Rules::next_game(level_choice(2), game.state).options.at("level") == "2");
}

TEST_CASE("A gate is a wall until its key is taken, and then the food falls behind it") {
    Arena game(level_choice(5));
    const Lock& lock = game.setup.level->locks[0];
    Arena locked = game;
    locked.place(lock.gates[0] - Cell{1, 0}, Direction::right);
    locked.step();
    CHECK(locked.own().crashed);

    game.own().score = game.setup.level->design.goal / 2 - 1;
    game.eat(1);
    CHECK((key_to_fetch(game.setup, game.state) == lock.key));
    CHECK_FALSE(game.state.food.has_value());
    game.place(lock.key - Cell{1, 0}, Direction::right);
    game.step();
    CHECK(game.state.food.value().x > lock.gates[0].x);
    game.place(lock.gates[0] - Cell{1, 0}, Direction::right);
    game.step(2);
    CHECK_FALSE(game.own().crashed);
}

TEST_CASE("Spikes stop a head only while they are up, and never hurt a body") {
    for (const int steps : {0, Spikes::steps_down - 1, Spikes::steps_down, Spikes::period - 1, Spikes::period}) {
        Arena game(level_choice(9));
        game.state.steps = steps;
        game.place(game.setup.level->spikes[0].cell - Cell{1, 0}, Direction::right);
        game.step(3);
        CHECK(game.own().crashed == (steps >= Spikes::steps_down && steps < Spikes::period));
    }
}

TEST_CASE("A portal lets a snake out beyond its twin, from any side") {
    for (const Direction way : all_directions) {
        Arena game(level_choice(7));
        const Portal ends = game.setup.portals[0];
        game.place(ends[0] - offset(way), way, 2);
        game.step();
        CHECK((game.own().body == std::deque{ends[1] + offset(way), ends[0] - offset(way)}));
        CHECK_NOTHROW(Rules::validate(game.setup, game.state));
    }
}

TEST_CASE("Cherries count as three apples, add no length, and run out") {
    Arena game(level_choice(4));
    game.eat(2);
    REQUIRE(game.state.round->cherries.has_value());
    game.state.food = Cell{0, 0};
    Arena late = game;
    late.state.round->cherries = {{0, 1}, 2, 20};
    late.step();
    CHECK(late.state.round->cherries.has_value());
    late.step();
    CHECK_FALSE(late.state.round->cherries.has_value());

    game.state.round->cherries = {game.ahead(), 1, 20};
    game.step();
    CHECK(game.own().score == 5);
    CHECK(std::ssize(game.own().body) + game.own().growth == usual_length + 2 * 2);
}

TEST_CASE("A mushroom halves the snake, with what it has yet to grow") {
    Arena game(level_choice(8));
    game.eat(4);
    REQUIRE(game.state.round->mushroom.has_value());
    game.state.food = Cell{0, 0};
    game.state.round->mushroom = game.ahead();
    game.step();
    CHECK(std::ssize(game.own().body) + game.own().growth == (usual_length + 4 * 5) / 2);
    CHECK(game.own().score == 4);
}

TEST_CASE("A rival that crashes is out of the way, and comes back later") {
    Arena game(level_choice(6));
    game.place({17, 0}, Direction::right, usual_length, 1);
    game.place({13, 0}, Direction::right);
    game.step(2);
    CHECK(game.state.snakes[1].crashed);
    CHECK_FALSE(game.own().crashed);
    for (int step = 0; step < 30; ++step) {
        game.place({4, 6}, Direction::right);
        game.step();
    }
    CHECK_FALSE(game.state.snakes[1].crashed);
}

TEST_CASE("Each speed has its own pace and records, a level's stars are shared, and classic has none") {
    std::set<std::string> categories;
    for (const auto& [speed, microseconds] :
         {std::pair{"slow", 178'200}, {"normal", 132'000}, {"fast", 99'000}, {"turbo", 72'600}}) {
        const Arena game({"walls", {{"speed", speed}}});
        CHECK(step_microseconds(game.setup, game.state) == microseconds);
        categories.insert(game.setup.category);
        const Arena level({"campaign", {{"speed", speed}}});
        categories.insert(level.setup.category);
        CHECK(Rules::standing(level.setup, level.state).also.at(0).first == missed_stars_category(1));
    }
    CHECK(categories.size() == 8);
    CHECK(categories.contains("walls-30-walls"));
    CHECK(test::mentions(test::refusal([] { Rules::configure({"classic", {{"speed", "fast"}}}); }), "speed"));
    CHECK(test::mentions(test::refusal([] { Rules::configure({"walls", {{"speed", "3"}}}); }), "turbo"));
}

} // namespace igroteka::snake
