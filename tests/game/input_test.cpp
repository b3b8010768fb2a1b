#include "engine/platform/controllers.hpp"
#include "engine/session/share_code.hpp"
#include "game/blocks/rules/rules.hpp"
#include "game/shell/preferences.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/driver.hpp"
#include "tests/support/games.hpp"

#include <SDL.h>

#include <set>

namespace igroteka::test {
namespace {

void push(Driver& driver, std::initializer_list<Pad> buttons) {
    for (const Pad pad : buttons)
        for (const Input::Kind kind : {Input::Kind::key_down, Input::Kind::key_up})
            driver.send({.kind = kind, .pad = pad});
}

void use_azerty(Driver& driver) {
    driver.platform.layout = {{SDL_SCANCODE_Q, 'a'},     {SDL_SCANCODE_A, 'q'},         {SDL_SCANCODE_W, 'z'},
                              {SDL_SCANCODE_Z, 'w'},     {SDL_SCANCODE_SEMICOLON, 'm'}, {SDL_SCANCODE_M, ','},
                              {SDL_SCANCODE_COMMA, ';'}, {SDL_SCANCODE_1, '&'},         {SDL_SCANCODE_6, '-'},
                              {SDL_SCANCODE_MINUS, ')'}};
    driver.send({Input::Kind::layout_changed});
}

bool focus_by_pad(Driver& driver, Id wanted) {
    for (int step = 0; step < 150 && driver.app.ui().focus() != wanted; ++step)
        push(driver, {Pad::back});
    return driver.app.ui().focus() == wanted;
}

} // namespace

TEST_CASE("A controller plugged in late gives presses, repeats and releases") {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    Controllers controllers;
    controllers.start();
    const auto heard = [&] {
        std::vector<Input> inputs;
        controllers.poll();
        for (SDL_Event event; SDL_PollEvent(&event) != 0;)
            for (const Input& input : controllers.take(event, 0))
                inputs.push_back(input);
        return inputs;
    };
    const int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 2, SDL_CONTROLLER_BUTTON_MAX, 0);
    heard();
    REQUIRE(controllers.any());
    SDL_Joystick* stick = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
    SDL_JoystickSetVirtualButton(stick, SDL_CONTROLLER_BUTTON_A, 1);
    CHECK(heard().at(0).pad == Pad::a);
    CHECK_FALSE(controllers.take_repeat(1));
    SDL_JoystickSetVirtualAxis(stick, SDL_CONTROLLER_AXIS_LEFTX, 5000);
    CHECK(heard().empty());
    SDL_JoystickSetVirtualAxis(stick, SDL_CONTROLLER_AXIS_LEFTX, -30000);
    CHECK(heard().at(0).pad == Pad::left);
    CHECK(controllers.take_repeat(1).value().pad == Pad::left);
    SDL_JoystickDetachVirtual(index);
    const std::vector<Input> last = heard();
    REQUIRE(last.size() == 3);
    CHECK(last[0].kind == Input::Kind::key_up);
    CHECK(last[2].kind == Input::Kind::pad_lost);
    CHECK_FALSE(controllers.take_repeat(2));
}

TEST_CASE("Every game is reached from the shelf and played by a controller alone") {
    for (const GameKind* kind : all_kinds()) {
        INFO(kind->name);
        Driver driver({all_kinds()[0], {}, {}, 1});
        push(driver, {Pad::b});
        REQUIRE(focus_by_pad(driver, key_of("shelf", kind->name)));
        push(driver, {Pad::a});
        for (int step = 0; step < 2 && driver.current() == Screen::chooser; ++step) {
            driver.finish_loading();
            push(driver, {Pad::b});
        }
        driver.finish_loading();
        REQUIRE(&driver.match().kind() == kind);
        // The shelf deals by chance, and on some boards of Lines these presses would find no ball.
        Choice deal = driver.match().choice();
        deal.seed = 1;
        driver.launch(LaunchRequest::exactly(*kind, deal));
        driver.finish_loading();
        Random dice(1);
        for (int press = 0; press < 400 && driver.match().turns() == 0; ++press) {
            push(driver, {dice.pick(std::array{Pad::up, Pad::right, Pad::down, Pad::left, Pad::a})});
            driver.wait(0.05, 20);
        }
        CHECK(driver.match().turns() > 0);
    }
}

TEST_CASE("On every screen the way back is reached by a controller") {
    for (const std::string_view name : names_of(Screen{})) {
        INFO(name);
        Driver driver({find_kind("sokoban")});
        driver.show(parse_name<Screen>(name, "screen"));
        driver.finish_loading();
        const Screen shown = driver.current();
        // A chooser may first go back within itself.
        for (int step = 0; step < 2 && driver.current() == shown; ++step) {
            REQUIRE(focus_by_pad(driver, key_of("back")));
            push(driver, {Pad::a});
            driver.finish_loading();
        }
        CHECK(driver.current() != shown);
    }
}

TEST_CASE("No two actions of a game share a key or a button") {
    for (const Game* game : all_games()) {
        std::set<int> used;
        for (const Action& action : game->action_table())
            for (const int code : {int{action.keys[0].place}, int{action.keys[1].place}, 1000 * action.keys[0].printed,
                                   -static_cast<int>(action.pad)})
                CHECK((code == 0 || used.insert(code).second));
    }
}

TEST_CASE("A rebound key acts, the usual one stops, and a conflict moves the key") {
    Driver driver({all_kinds()[0]});
    KeyMap& keys = driver.runner().keys();
    const auto action = [&](std::string_view name) { return *keys.find(name); };
    CHECK(keys.bind(driver.profile.settings(), action("pass"), 0, SDL_SCANCODE_H)->name == "hint");
    CHECK(keys.bind(driver.profile.settings(), action("undo"), 0, SDL_SCANCODE_U) == nullptr);
    driver.tap(SDL_SCANCODE_M, SDLK_m);
    CHECK(driver.match().turns() == 0);
    driver.tap(SDL_SCANCODE_H, SDLK_h);
    CHECK(driver.match().turns() == 1);
    CHECK_FALSE(driver.match().info().hinted);
    CHECK(keys.key_name(action("pass"), 0) == "H");
    driver.tap(SDL_SCANCODE_U, SDLK_u);
    CHECK(driver.match().turns() == 0);
    keys.restore(driver.profile.settings());
    driver.tap(SDL_SCANCODE_M, SDLK_m);
    CHECK(driver.match().turns() == 1);
}

TEST_CASE("Several players have keys and a controller each, apart from those of one who plays alone") {
    Action left = actions::steer(Direction::left, false);
    left.player_keys = {SDL_SCANCODE_A, SDL_SCANCODE_J, SDL_SCANCODE_KP_4};
    KeyMap keys("game", {left, actions::pause});
    Settings settings;
    const TestPlatform platform;
    const auto player_with = [&](const Input& input) {
        keys.update(settings, platform);
        const std::vector<ActionEvent> events = keys.events_for(input);
        return events.empty() ? -1 : events[0].player;
    };
    const auto key = [](SDL_Scancode place) { return Input{.kind = Input::Kind::key_down, .place = place}; };
    const auto pad = [](int number) {
        return Input{.kind = Input::Kind::key_down, .pad = Pad::left, .pad_number = number};
    };
    CHECK((player_with(key(SDL_SCANCODE_LEFT)) == 0 && player_with(key(SDL_SCANCODE_J)) == -1 &&
           player_with(pad(1)) == 0));

    keys.set_players(2);
    CHECK((player_with(key(SDL_SCANCODE_LEFT)) == -1 && player_with(key(SDL_SCANCODE_KP_4)) == -1));
    CHECK((player_with(key(SDL_SCANCODE_J)) == 1 && player_with(pad(1)) == 1));
    CHECK(keys.events_for(pad(0))[0].source != keys.events_for(pad(1))[0].source);
    keys.bind(settings, left, keys.slots_of(left)[1], SDL_SCANCODE_LEFT);
    CHECK(player_with(key(SDL_SCANCODE_LEFT)) == 1);
    CHECK(keys.player_key_name(left, 1) == "←");

    keys.set_players(3);
    CHECK((player_with(key(SDL_SCANCODE_KP_4)) == 2 && player_with(pad(0)) == 2 && player_with(pad(1)) == 0));
    keys.set_players(1);
    CHECK(player_with(key(SDL_SCANCODE_LEFT)) == 0);
}

TEST_CASE("On an AZERTY layout every key does what Settings says") {
    Driver driver({all_kinds()[0]}, {}, {640, 1800});
    use_azerty(driver);
    const KeyMap& keys = driver.runner().keys();
    const auto turns_after = [&](SDL_Scancode place) {
        driver.tap(place);
        return driver.match().turns();
    };
    const auto bind_pass = [&](SDL_Scancode place) {
        driver.wait(1, 2);
        driver.key(SDLK_F10);
        driver.click(key_of("lines.key.pass.1"));
        driver.tap(place);
        driver.key(SDLK_ESCAPE);
        return keys.key_name(*keys.find("pass"), 0);
    };
    CHECK(keys.key_name(*keys.find("pass"), 0) == "M");
    CHECK(turns_after(SDL_SCANCODE_M) == 0);
    CHECK(turns_after(SDL_SCANCODE_SEMICOLON) == 1);

    CHECK(bind_pass(SDL_SCANCODE_M) == tr("Comma"));
    CHECK(turns_after(SDL_SCANCODE_SEMICOLON) == 1);
    CHECK(turns_after(SDL_SCANCODE_M) == 2);
    CHECK(bind_pass(SDL_SCANCODE_SEMICOLON) == "M");
    CHECK(turns_after(SDL_SCANCODE_SEMICOLON) == 3);

    driver.launch({find_kind("sokoban")});
    CHECK(keys.key_names(*keys.find("up")) == std::vector<std::string>{"↑", "Z"});
}

TEST_CASE("On any layout no key has two actions, and no action loses its key") {
    const std::map<SDL_Scancode, SDL_Keycode> colemak{{SDL_SCANCODE_S, 'r'},
                                                      {SDL_SCANCODE_R, 'p'},
                                                      {SDL_SCANCODE_D, 's'},
                                                      {SDL_SCANCODE_G, 'd'},
                                                      {SDL_SCANCODE_P, ';'}};
    for (const GameKind* kind : all_kinds()) {
        Driver driver({kind}, {}, {64, 64});
        use_azerty(driver);
        for (int layout = 0; layout < 2; ++layout) {
            const KeyMap& keys = driver.runner().keys();
            std::set<std::string> names;
            for (const Action& action : keys.actions()) {
                INFO(kind->name << " " << action.name << ", layout " << layout);
                if (action.keys[0].printed != 0 || action.keys[0].place != SDL_SCANCODE_UNKNOWN)
                    CHECK((!keys.key_name(action, 0).empty() && names.insert(keys.key_name(action, 0)).second));
            }
            driver.platform.layout = colemak;
            driver.send({Input::Kind::layout_changed});
        }
    }
}

TEST_CASE("Keys stored by format version 1 mean what they meant") {
    Driver driver({all_kinds()[0]});
    use_azerty(driver);
    // As Restore wrote the usual key, and as a key was chosen.
    driver.profile.settings().set("lines.key.pass.1", int{SDL_SCANCODE_M});
    driver.profile.settings().set("lines.key.undo.1", int{SDL_SCANCODE_U});
    driver.key(SDLK_m);
    CHECK(driver.match().turns() == 1);
    driver.key(SDLK_u);
    CHECK(driver.match().turns() == 0);
}

TEST_CASE("Ctrl can be a key of the game, and the others work while it is held") {
    Driver driver({find_kind("blocks"), "calm", {}, 1}, {}, {640, 2200});
    const Input control{
        .kind = Input::Kind::key_down, .key = SDLK_LCTRL, .place = SDL_SCANCODE_LCTRL, .modifiers = Modifiers::command};
    driver.key(SDLK_F10);
    driver.click(key_of("blocks.key.rotate_back.2"));
    driver.send(control);
    driver.key(SDLK_ESCAPE);
    driver.key(SDLK_p);
    driver.wait(2, 10);

    const blocks::Piece before = driver.state<blocks::Rules>().piece;
    driver.send(control);
    driver.key(SDLK_LEFT, Modifiers::command);
    CHECK(driver.state<blocks::Rules>().piece.turns == 3);
    CHECK(driver.state<blocks::Rules>().piece.box.x == before.box.x - 1);
    driver.key(SDLK_n, Modifiers::command);
    CHECK_FALSE(driver.match().begun());
}

TEST_CASE("A clipboard that answers late is still pasted") {
    Driver driver({all_kinds()[0]});
    TestPlatform::clipboard = print_code(*find_kind("snake"), {"walls", {}, 5});
    driver.platform.holds_paste = true;
    driver.key(SDLK_v, Modifiers::command);
    driver.key(SDLK_m);
    CHECK(driver.match().turns() == 1);
    driver.platform.holds_paste = false;
    driver.wait(0);
    CHECK(driver.match().choice().mode == "walls");
}

TEST_CASE("Dragging scrolls a page, and does not press what it began on") {
    Driver driver({all_kinds()[0]});
    driver.key(SDLK_F10);
    driver.wait(1, 2);
    const Point from = driver.app.ui().box_of(key_of(preferences::resume_at_once)).value().centre();
    driver.drag(from, from - Point{0, 150});
    driver.wait(0);
    CHECK(driver.app.ui().box_of(key_of(preferences::resume_at_once)).value().centre().y < from.y - 50);
    CHECK_FALSE(driver.profile.settings().flag(preferences::resume_at_once));
}

TEST_CASE("Blocks is played by pointer alone") {
    Driver driver({find_kind("blocks"), "calm", {}, 1});
    const auto& state = driver.state<blocks::Rules>();
    const Point middle = driver.app.ui().box_of(key_of("board")).value().centre();
    const blocks::Piece before = state.piece;
    driver.drag(middle, middle + Point{60, 0});
    CHECK(state.piece.box.x > before.box.x);
    driver.click(middle);
    CHECK(state.piece.turns != before.turns);
    driver.drag(middle, middle - Point{0, 120});
    CHECK(state.held == before.shape);
    const int turns = driver.match().turns();
    driver.drag(middle, middle + Point{0, 120});
    CHECK(driver.match().turns() == turns + 1);
}

TEST_CASE("A name is typed or picked, and is kept as one short line") {
    Driver driver({all_kinds()[0]});
    driver.show(Screen::name);
    driver.send({.kind = Input::Kind::typed, .text = "Žo\n{}\xff\u202eé"});
    driver.key(SDLK_BACKSPACE);
    driver.click(key_of("letter", 1));
    CHECK(driver.shell().launcher().player() == "Žo {}\ufffdБ");
    driver.send({.kind = Input::Kind::typed, .text = std::string(500, 'x')});
    CHECK(driver.match().info().player.size() < 30);
}

TEST_CASE("Tips go on as the player acts, can be dismissed, and stay dismissed") {
    Driver driver({all_kinds()[0]});
    driver.shell().set_teaching(true);
    driver.wait(1, 4);
    driver.key(SDLK_m);
    CHECK(driver.profile.settings().number("lines.lesson", 0, 0, 100) == 1);
    driver.click(key_of("skip tips"));
    driver.key(SDLK_n, Modifiers::command);
    driver.wait(1, 4);
    CHECK_FALSE(driver.shows(key_of("next tip")));
    driver.key(SDLK_F1);
    REQUIRE(focus_by_pad(driver, key_of("teach again")));
    push(driver, {Pad::a});
    driver.wait(1, 4);
    CHECK(driver.shows(key_of("next tip")));
}

} // namespace igroteka::test
