#include "engine/core/random.hpp"
#include "game/snake/player/planner.hpp"
#include "game/snake/rules/courses.hpp"
#include "tests/support/catch.hpp"

#include <algorithm>
#include <cstdint>

namespace igroteka::snake {
namespace {

/// Just enough of the rules to play a game.
struct PlainGame {
    Sight sight;
    Random random;
    int steps = 0;
    bool crashed = false;

    PlainGame(int size, bool wraps, int length, std::uint64_t seed) : random(seed) {
        sight.obstacles = {size, size, 0};
        sight.wraps = wraps;
        for (int index = 0; index < length; ++index)
            sight.body.push_back({size / 2 - 1 - index, size / 2 - 1});
        drop_food();
    }

    Grid<std::uint8_t> taken() const {
        Grid<std::uint8_t> cells = sight.obstacles;
        for (const auto* snake : {&sight.body, &sight.rival})
            for (const Cell cell : *snake)
                cells[cell] = 1;
        return cells;
    }

    bool won() const { return taken().cells_with(0).empty(); }

    void drop_food() {
        if (!won())
            sight.food = random.pick(taken().cells_with(0));
    }

    void block(Cell corner, int side) {
        for (int index = 0; index < side * side; ++index)
            sight.obstacles[corner + Cell{index % side, index / side}] = 1;
        drop_food();
    }

    Cell ahead(Direction direction) const {
        const int size = sight.obstacles.width();
        const Cell cell = sight.body.front() + offset(direction);
        return sight.wraps ? Cell{(cell.x + size) % size, (cell.y + size) % size} : cell;
    }

    bool is_safe(Direction direction) const {
        const Cell cell = ahead(direction);
        return direction != opposite(sight.heading) && sight.obstacles.contains(cell) && taken()[cell] == 0;
    }

    /// True if the snake ate.
    bool step(Direction direction) {
        crashed = crashed || !is_safe(direction);
        if (crashed)
            return false;
        ++steps;
        sight.body.insert(sight.body.begin(), ahead(direction));
        sight.heading = direction;
        const bool ate = sight.body.front() == sight.food;
        if (ate)
            drop_food();
        else
            sight.body.pop_back();
        return ate;
    }

    /// Plays to the end, following at most `steps_per_plan` of each plan.
    void play(std::size_t steps_per_plan = SIZE_MAX, const Cancel& cancel = {}) {
        constexpr int endless = 100'000;
        Planner planner;
        while (!crashed && !won()) {
            const std::vector<Direction> plan = planner.plan(sight, cancel);
            REQUIRE((!plan.empty() && steps < endless));
            for (std::size_t index = 0; index < std::min(plan.size(), steps_per_plan); ++index)
                if (step(plan[index]))
                    REQUIRE(index + 1 == plan.size());
        }
    }
};

Direction first_step(const PlainGame& game) {
    return Planner().plan(game.sight, {}).front();
}

} // namespace

TEST_CASE("The snake player fills fields of even size") {
    for (const int size : {8, 10, 12})
        for (const bool wraps : {false, true})
            for (const int length : {1, 3}) {
                CAPTURE(size, wraps, length);
                PlainGame game(size, wraps, length, size + length);
                game.play();
                CHECK(game.won());
            }
}

TEST_CASE("The snake player fills a course of 2x2 blocks") {
    for (const bool wraps : {false, true}) {
        PlainGame game(12, wraps, 3, 1);
        for (const Cell corner : {Cell{0, 0}, Cell{6, 0}, Cell{2, 8}, Cell{4, 6}, Cell{8, 6}, Cell{8, 8}})
            game.block(corner, 2);
        game.play();
        CHECK(game.won());
    }
}

TEST_CASE("The snake player takes under a third of the steps of a fixed tour") {
    PlainGame game(16, false, 1, 2);
    game.play();
    CHECK(game.won());
    CHECK(game.steps < 256 * 256 / 4 / 3);
}

TEST_CASE("The snake player plays the same game when asked at every step") {
    PlainGame whole(10, false, 3, 3);
    PlainGame stepwise = whole;
    whole.play();
    stepwise.play(1);
    CHECK(stepwise.steps == whole.steps);
    CHECK(stepwise.sight.body == whole.sight.body);
}

TEST_CASE("The snake player still wins when its searches are cancelled") {
    Cancel cancel;
    cancel.request();
    PlainGame game(8, false, 3, 4);
    game.play(SIZE_MAX, cancel);
    CHECK(game.won());
}

TEST_CASE("The snake player forgets a plan that was not followed") {
    PlainGame game(12, false, 4, 5);
    Planner planner;
    for (int turn = 0; turn < 30; ++turn) {
        REQUIRE(planner.plan(game.sight, {}) == Planner().plan(game.sight, {}));
        game.step(first_step(game));
        game.drop_food();
    }
}

TEST_CASE("The snake player wins from a body that ignores its lanes") {
    PlainGame game(10, false, 1, 6);
    game.sight.body = {{5, 5}, {4, 5}, {4, 4}, {3, 4}, {3, 3}, {4, 3}, {5, 3}, {5, 2}, {4, 2}, {3, 2}, {2, 2}};
    game.drop_food();
    game.play();
    CHECK(game.won());
}

TEST_CASE("The snake player fills an odd field whose edges are open") {
    for (const int size : {9, 11})
        for (const int course : {0, 1, 4}) {
            CAPTURE(size, course);
            PlainGame game(size, true, 3, size + course);
            if (course > 0)
                game.sight.obstacles = lay_course(course, size);
            game.drop_food();
            game.play();
            CHECK(game.won());
        }
}

TEST_CASE("Within walls the snake player fills about the third of odd fields that can be filled") {
    constexpr int games = 90;
    int won = 0;
    for (int seed = 0; seed < games; ++seed) {
        PlainGame game(9, false, 3, seed);
        game.play();
        CHECK(game.sight.body.size() >= 9 * 9 - 2);
        won += game.won() ? 1 : 0;
    }
    CHECK(won >= games / 5);
}

TEST_CASE("Every odd course has a tour") {
    for (int size = 9; size <= 63; size += 2)
        for (int course = 1; course <= course_count; ++course)
            for (const bool walls : {false, true}) {
                CAPTURE(size, course, walls);
                CHECK(OddTour::of(Field(Terrain{size, walls, lay_course(course, size), {}})).has_value());
            }
}

TEST_CASE("The snake player fills most of an odd field with an obstacle, and ends the game") {
    PlainGame game(9, false, 3, 7);
    game.block({6, 6}, 1);
    game.play();
    CHECK(game.sight.body.size() > 60);
}

TEST_CASE("The snake player never turns straight back, even at length 1 or when trapped") {
    PlainGame game(8, false, 1, 8);
    game.sight.food = game.ahead(Direction::left);
    CHECK(first_step(game) != Direction::left);
    for (const Direction direction : {Direction::up, Direction::right, Direction::down})
        game.sight.obstacles[game.ahead(direction)] = 1;
    CHECK(first_step(game) != Direction::left);
}

TEST_CASE("The snake player in a duel") {
    PlainGame game(12, false, 3, 9);
    game.sight.food = {6, 5};
    SECTION("takes food that it reaches first, a step at a time") {
        game.sight.food = {8, 5};
        game.sight.rival = {{1, 10}, {0, 10}};
        CHECK(Planner().plan(game.sight, {}) == std::vector{Direction::right});
    }
    SECTION("keeps out of a cell where the heads could meet") {
        game.sight.rival = {{7, 5}, {8, 5}};
        CHECK(first_step(game) != Direction::right);
    }
    SECTION("leaves food in a dead end") {
        game.sight.rival = {{1, 10}, {0, 10}};
        for (const Cell cell : {Cell{6, 4}, Cell{7, 5}, Cell{6, 6}})
            game.sight.obstacles[cell] = 1;
        CHECK(first_step(game) != Direction::right);
    }
}

} // namespace igroteka::snake
