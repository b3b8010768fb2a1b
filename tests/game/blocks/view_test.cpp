#include "game/blocks/rules/rules.hpp"
#include "game/blocks/view/figures.hpp"
#include "game/blocks/view/palette.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/driver.hpp"

namespace igroteka::blocks {
namespace {

struct Keyboard : test::Driver {
    explicit Keyboard(const std::string& mode = "calm", Cell size = {640, 480})
        : Driver({&kind(), mode, {}, 1}, {}, size) {}

    const State& game() { return state<Rules>(); }
    int column() { return game().piece.box.x; }
    void wait_for_start() {
        while (runner().clock().countdown() > 0)
            wait(0.1, 10);
    }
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

TEST_CASE("V is a half turn, and R restarts with new pieces but not in the classic mode") {
    Keyboard player("marathon");
    player.wait_for_start();
    player.tap(SDL_SCANCODE_V);
    CHECK(player.game().piece.turns == 2);
    player.tap(SDL_SCANCODE_R);
    CHECK((!player.match().begun() && player.match().choice().seed != 1));

    Keyboard classic("classic");
    classic.tap(SDL_SCANCODE_R);
    CHECK(classic.match().choice().seed == 1);
}

TEST_CASE("A replay stops at each finesse fault, and shows the keys") {
    Keyboard player("marathon");
    player.wait_for_start();
    for (const SDL_Scancode place : {SDL_SCANCODE_SPACE, SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT, SDL_SCANCODE_SPACE}) {
        player.wait(0.2, 10);
        player.tap(place);
    }
    player.press(SDL_SCANCODE_LEFT);
    player.wait(0.6, 10);
    player.tap(SDL_SCANCODE_SPACE);
    CHECK(player.game().tally.faults == 1);

    player.show(Screen::replay);
    player.click(key_of("use stops"));
    workers().wait_until_idle();
    player.wait(3, 10);
    CHECK(player.replay().shown().turns() == 1);
    CHECK(player.shows(key_of("fault")));
    player.key(SDLK_p);
    player.wait(3, 10);
    CHECK(player.replay().shown().turns() == 3);
    CHECK_FALSE(player.shows(key_of("fault")));
    player.key(SDLK_UP);
    CHECK(player.shows(key_of("fault")));
}

TEST_CASE("A sprint's splits show the lead over the best one") {
    Keyboard player("sprint");
    Records records;
    records.put("blocks/sprint/unaided", {.value = 90'000, .started = 1, .lower_is_better = true, .splits = {60'000}});
    auto& match = match_of<Rules>(player.match());
    Scoreboard scoreboard(match);
    match.advance(ticks_per_second / 2);
    while (match.state().lines < 10)
        for (const Command& move :
             Adviser().advise(Rules::see(match.setup(), match.state()), Effort::quick, Cancel()).commands)
            match.apply(move);
    const std::vector<TableRow> splits = scoreboard.status(player.app.ui(), records).table;
    REQUIRE(splits.size() == 4);
    CHECK(splits[0].note == "−59.50");
    CHECK(splits[3].value.empty());
}

TEST_CASE("A stroke of paint is one turn, and the buttons beneath the field set the queue") {
    Keyboard player;
    player.click(key_of("set up"));
    const Rect floor = player.box_of(key_of("field", 0)).row(19, 20);
    player.drag(floor.column(0, 10).centre(), floor.column(8, 10).centre());
    CHECK(player.game().field.cells_with(garbage).size() == 9);
    CHECK(player.match().turns() == 1);
    player.click(floor.column(4, 10).centre());
    CHECK(player.game().field[{4, 39}] == no_brick);
    for (const SDL_Scancode place : {SDL_SCANCODE_LEFT, SDL_SCANCODE_UP, SDL_SCANCODE_SPACE})
        player.tap(place);
    CHECK(player.game().field[{0, 38}] == garbage);
    for (const Shape shape : {Shape::z, Shape::z, Shape::o})
        player.click(key_of("set up", static_cast<int>(shape)));
    CHECK((player.game().piece.shape == Shape::z && player.game().queue[0] == Shape::z &&
           player.game().queue[1] == Shape::o));

    test::TestPlatform::clipboard = "L J\n";
    player.key(SDLK_v, Modifiers::command);
    CHECK((player.game().piece.shape == Shape::l && player.game().queue[0] == Shape::j));
}

TEST_CASE("The familiar palette has a blue J and an orange L, and any piece can be given another colour") {
    Keyboard player("calm", {640, 2400});
    player.key(SDLK_F10);
    player.click(key_of(key_of("blocks.palette"), 1));
    const Palette familiar(player.profile.settings());
    CHECK(familiar.of(Shape::j).b > familiar.of(Shape::j).r);
    CHECK(familiar.of(Shape::l).r > familiar.of(Shape::l).b);
    player.click(key_of("blocks.colour_for", static_cast<int>(Shape::t)));
    player.click(key_of("blocks.paint", 5));
    CHECK((Palette(player.profile.settings()).of(Shape::t) == familiar.of(Shape::l)));
}

TEST_CASE("The first visit offers classic and modern, once") {
    test::Driver driver({find_kind("lines")});
    driver.shell().set_teaching(true);
    driver.launch({&kind(), "classic"});
    CHECK(driver.current() == Screen::game);
    driver.launch({&kind()});
    CHECK(driver.box_of(key_of("first choice", "classic")).y == driver.box_of(key_of("first choice", "marathon")).y);
    driver.click(key_of("first choice", "marathon"));
    CHECK((driver.current() == Screen::game && driver.match().choice().mode == "marathon"));
    driver.launch({&kind()});
    CHECK(driver.current() == Screen::game);
}

TEST_CASE("A mode's options are chosen beneath it, and do not follow to another") {
    Keyboard player("sprint", {640, 1800});
    player.show(Screen::modes);
    player.click(key_of(key_of("blocks.sprint.rows"), 2));
    player.click(key_of("mode", "sprint"));
    CHECK(player.match().standing().category == "sprint-100");
    player.show(Screen::modes);
    player.click(key_of("mode", "classic"));
    CHECK(player.match().choice().options.empty());
}

TEST_CASE("On an upright phone the well takes most of the screen") {
    const Cell size = GENERATE(Cell{360, 640}, Cell{390, 844});
    Keyboard player("marathon", size);
    CHECK(player.box_of(key_of("field", 0)).h > 0.61F * player.screen.canvas().bounds().h);
}

TEST_CASE("Undo takes the last piece off a queue that is being set, and Esc ends the setting") {
    Keyboard player("calm", {900, 700});
    player.tap(SDL_SCANCODE_E);
    for (const int shape : {0, 1, 2})
        player.click(key_of("set up", shape));
    player.key(SDLK_z, Modifiers::command);
    player.click(key_of("set up", 3));
    CHECK(std::array{player.game().piece.shape, player.game().queue[0], player.game().queue[1]} ==
          std::array{all_shapes[0], all_shapes[1], all_shapes[3]});
    player.key(SDLK_ESCAPE);
    CHECK_FALSE(player.shows(key_of("set up", 0)));
    CHECK_FALSE(player.runner().paused());
}

TEST_CASE("Only the calm mode has undo") {
    for (const std::string mode : {"calm", "marathon"}) {
        Keyboard player(mode);
        player.wait_for_start();
        player.tap(SDL_SCANCODE_SPACE);
        player.key(SDLK_z, Modifiers::command);
        CHECK(player.match().turns() == (mode == "calm" ? 0 : 1));
    }
}

} // namespace igroteka::blocks
