#include "game/snake/rules/rules.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/driver.hpp"
#include "tests/support/helpers.hpp"

namespace igroteka::snake {
namespace {

struct Player : test::Driver {
    explicit Player(const std::string& mode = "classic", const Path& folder = {})
        : Driver({&kind(), mode, {}, 1}, folder) {}

    const State& game() { return state<Rules>(); }
    const Snake& own() { return game().snakes[0]; }
    void start() { click(key_of("pause")); }
};

} // namespace

TEST_CASE("The classic snake waits for its button, which then pauses and continues") {
    Player player;
    player.tap(SDL_SCANCODE_UP);
    player.wait(1);
    CHECK(player.game().steps == 0);
    CHECK(player.is_still());
    player.start();
    player.wait(0.55);
    CHECK((player.own().body.front() == Cell{24, 19}));

    player.click(key_of("pause"));
    const State paused = player.game();
    player.tap(SDL_SCANCODE_LEFT);
    player.wait(3);
    player.click(key_of("pause"));
    player.wait(1);
    CHECK((player.game() == paused));
    player.wait(1);
    CHECK(player.game().steps > paused.steps);
}

TEST_CASE("No turn plays long after the keys have stopped") {
    Player player;
    player.start();
    for (int press = 0; press < 20; ++press)
        player.tap(press % 2 == 0 ? SDL_SCANCODE_UP : SDL_SCANCODE_RIGHT);
    player.wait(0.21);
    CHECK(player.own().turns.empty());
    player.press(SDL_SCANCODE_UP, SDLK_UP, true);
    CHECK(player.own().turns.empty());
}

TEST_CASE("The snake is steered by WASD on a Russian layout, by swipes and by the buttons") {
    Player player;
    player.start();
    player.tap(SDL_SCANCODE_W, 0x446);
    player.wait(0.1);
    CHECK(player.own().heading == Direction::up);

    player.send({Input::Kind::pointer_down, {200, 200}});
    for (const Point pixel : {Point{160, 204}, Point{158, 250}}) {
        player.send({Input::Kind::pointer_move, pixel});
        player.wait(0);
    }
    player.send({Input::Kind::pointer_up, {158, 250}});
    CHECK(player.own().turns == std::vector{Direction::left, Direction::down});
    player.wait(0.2);
    player.click(key_of("right"));
    CHECK(player.own().turns == std::vector{Direction::right});
}

TEST_CASE("Two players have a set of keys each") {
    Player players("two");
    players.tap(SDL_SCANCODE_S);
    players.tap(SDL_SCANCODE_UP);
    CHECK(players.own().heading == Direction::down);
    CHECK(players.game().snakes[1].heading == Direction::up);
}

TEST_CASE("Losing the focus pauses, and coming back counts down") {
    Player player;
    player.start();
    player.send({Input::Kind::focus_lost});
    player.wait(5, 5);
    player.send({Input::Kind::focus_gained});
    CHECK(player.runner().clock().countdown() == 3);
    player.wait(1.1);
    CHECK(player.game().steps == 0);
    player.wait(0.5);
    CHECK(player.game().steps > 0);
}

TEST_CASE("A saved game of Snake comes back paused, just where it was") {
    const test::TempFolder folder;
    State left;
    {
        Player player("classic", folder.path());
        player.start();
        player.wait(0.73);
        left = player.game();
    }
    Player player("classic", folder.path());
    player.click(key_of("continue"));
    player.wait(2);
    CHECK(player.runner().paused());
    CHECK((player.game() == left));
}

TEST_CASE("Watching lets the computer eat, sets no record, and a key takes over") {
    Player player("walls");
    player.key(SDLK_F5);
    for (int faster = 0; faster < 6; ++faster)
        player.key(SDLK_EQUALS);
    while (player.own().score < 12 && !player.match().over())
        player.wait(0.02);
    CHECK_FALSE(player.match().over());
    CHECK(player.profile.records().table().empty());
    player.tap(SDL_SCANCODE_UP);
    CHECK_FALSE(player.runner().watching());
    CHECK(player.runner().clock().countdown() == 3);
}

TEST_CASE("A new size applies at once to an untouched game, and never to one under way") {
    Player player;
    const auto choose_size = [&](int index) {
        player.wait(0.5);
        player.click(key_of("modes"));
        player.click(key_of(key_of("size"), index));
        player.key(SDLK_ESCAPE);
        return player.match().choice().options.at("size");
    };
    CHECK(choose_size(0) == "16");
    player.start();
    CHECK(choose_size(1) == "16");
    player.key(SDLK_n, Modifiers::command);
    CHECK(player.match().choice().options.at("size") == "30");
}

} // namespace igroteka::snake
