#include "game/blocks/rules/rules.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/driver.hpp"

namespace igroteka::blocks {
namespace {

struct Keyboard : test::Driver {
    explicit Keyboard(const std::string& mode = "calm", Cell size = {640, 480})
        : Driver({&kind(), mode, {}, 1}, {}, size) {}

    const State& game() { return state<Rules>(); }
    int column() { return game().piece.box.x; }
    void to_right_wall() {
        for (int shift = 0; shift < 9; ++shift)
            tap(SDL_SCANCODE_RIGHT);
    }
};

} // namespace

TEST_CASE("A held direction moves at once, then repeats after the delay") {
    Keyboard player;
    player.to_right_wall();
    const int start = player.column();
    player.press(SDL_SCANCODE_LEFT);
    player.wait(0.15);
    CHECK(player.column() == start - 1);
    player.wait(0.09);
    CHECK(player.column() == start - 4);

    player.release(SDL_SCANCODE_LEFT);
    player.profile.settings().set("blocks.repeat_interval", 0);
    player.press(SDL_SCANCODE_RIGHT);
    player.wait(0.18);
    CHECK(player.column() == start);
}

TEST_CASE("Turning neither interrupts a held direction nor repeats") {
    Keyboard player;
    player.press(SDL_SCANCODE_LEFT);
    player.wait(0.1);
    player.press(SDL_SCANCODE_UP);
    for (int repeat = 0; repeat < 2; ++repeat)
        player.press(SDL_SCANCODE_UP, SDLK_UP, true);
    player.wait(1);
    CHECK(player.game().piece.turns == 1);
    CHECK(player.column() <= 0);
}

TEST_CASE("Tapping the opposite direction does not cancel the held one") {
    Keyboard player;
    player.press(SDL_SCANCODE_LEFT);
    player.wait(1);
    const int wall = player.column();
    player.press(SDL_SCANCODE_RIGHT);
    player.wait(0.1);
    CHECK(player.column() == wall + 1);
    player.release(SDL_SCANCODE_RIGHT);
    player.wait(0.05);
    CHECK(player.column() == wall);
}

TEST_CASE("No key sticks after the focus is lost, or on another page") {
    for (const bool other_window : {true, false}) {
        Keyboard player;
        player.press(SDL_SCANCODE_LEFT);
        const int column = player.column();
        other_window ? player.send({Input::Kind::focus_lost}) : player.key(SDLK_F1);
        player.wait(1);
        player.send({Input::Kind::focus_gained});
        if (!other_window) {
            player.key(SDLK_ESCAPE);
            player.key(SDLK_p);
        }
        player.wait(3);
        CHECK(player.runner().in_motion());
        CHECK(player.column() == column);
    }
}

TEST_CASE("Nothing moves in a pause, and it hides the field") {
    Keyboard player("dig");
    Keyboard other("dig");
    for (Keyboard* each : {&player, &other})
        each->wait(1.25);
    other.tap(SDL_SCANCODE_C);
    other.tap(SDL_SCANCODE_LEFT);
    player.press(SDL_SCANCODE_DOWN);
    const State before = player.game();
    for (Keyboard* each : {&player, &other})
        each->key(SDLK_p);
    for (const SDL_Scancode place : {SDL_SCANCODE_LEFT, SDL_SCANCODE_UP, SDL_SCANCODE_C})
        player.tap(place);
    player.wait(2);
    CHECK((player.game() == before));

    const auto left_part = [](Keyboard& each) {
        std::vector<std::uint32_t> pixels = each.pixels();
        for (std::size_t index = 0; index < pixels.size(); ++index)
            pixels[index] *= index % 640 < 380 ? 1 : 0;
        return pixels;
    };
    CHECK((left_part(player) == left_part(other)));
}

TEST_CASE("Keys work by their place on Russian and QWERTZ layouts") {
    for (const SDL_Keycode meaning : {SDL_Keycode{0x44f}, SDL_Keycode{SDLK_y}}) {
        Keyboard player;
        player.tap(SDL_SCANCODE_Z, meaning);
        CHECK(player.game().piece.turns == 3);
    }
}

TEST_CASE("A key can be rebound, and leaves the action that had it") {
    Keyboard player("calm", {640, 1800});
    player.key(SDLK_F10);
    player.click(key_of("blocks.key.left.1"));
    player.tap(SDL_SCANCODE_F1, SDLK_F1);
    player.tap(SDL_SCANCODE_X, SDLK_x);
    player.key(SDLK_ESCAPE);
    player.key(SDLK_p);
    player.wait(2, 20);
    const Piece before = player.game().piece;
    player.tap(SDL_SCANCODE_LEFT);
    player.tap(SDL_SCANCODE_X);
    CHECK((player.game().piece == shifted(before, {-1, 0})));
}

TEST_CASE("Holding Down in the classic mode stops at the next figure") {
    Keyboard player("classic");
    player.press(SDL_SCANCODE_DOWN);
    player.wait(2.5);
    CHECK(player.match().turns() == 1);
    CHECK(player.game().piece.box.y <= 3);
}

TEST_CASE("A race begins with a countdown, and the classic game at once") {
    for (const std::string mode : {"sprint", "classic"}) {
        Keyboard player(mode);
        player.wait(1);
        CHECK(player.game().time == (mode == "sprint" ? 0 : 1'000'000));
    }
}

TEST_CASE("A game is kept from its first move, before any piece has locked") {
    Keyboard player("classic");
    player.wait(1);
    CHECK_FALSE(player.match().begun());
    player.tap(SDL_SCANCODE_LEFT);
    CHECK(player.match().begun());
}

TEST_CASE("Only the calm mode has undo") {
    for (const std::string mode : {"calm", "marathon"}) {
        Keyboard player(mode);
        player.tap(SDL_SCANCODE_SPACE);
        player.key(SDLK_z, Modifiers::command);
        CHECK(player.match().turns() == (mode == "calm" ? 0 : 1));
    }
}

} // namespace igroteka::blocks
