#include "engine/platform/controllers.hpp"
#include "game/blocks/rules/rules.hpp"
#include "game/catalog.hpp"
#include "game/shell/preferences.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/driver.hpp"

#include <SDL.h>

#include <set>

namespace igroteka::test {
namespace {

void push(Driver& driver, std::initializer_list<Pad> buttons) {
    for (const Pad pad : buttons)
        for (const Input::Kind kind : {Input::Kind::key_down, Input::Kind::key_up})
            driver.send({.kind = kind, .pad = pad});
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
        for (int step = 0; step < 2 && driver.app.screen() == Screen::chooser; ++step) {
            driver.finish_loading();
            push(driver, {Pad::b});
        }
        driver.finish_loading();
        REQUIRE(&driver.match().kind() == kind);
        // The shelf deals by chance, and on some boards of Lines these presses would find no ball.
        Choice deal = driver.match().choice();
        deal.seed = 1;
        driver.app.seat().start_exactly(*kind, deal);
        driver.app.seat().settle();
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
        driver.app.show(parse_name<Screen>(name, "screen"));
        driver.finish_loading();
        const Screen shown = driver.app.screen();
        // A chooser may first go back within itself.
        for (int step = 0; step < 2 && driver.app.screen() == shown; ++step) {
            REQUIRE(focus_by_pad(driver, key_of("back")));
            push(driver, {Pad::a});
            driver.finish_loading();
        }
        CHECK(driver.app.screen() != shown);
    }
}

TEST_CASE("No two actions of a game share a key or a button") {
    for (const Game* game : all_games()) {
        std::set<int> used;
        for (const KeyAction& action : game->key_actions())
            for (const int code : {int{action.usual[0]}, int{action.usual[1]}, -static_cast<int>(action.pad)})
                CHECK((code == 0 || used.insert(code).second));
    }
}

TEST_CASE("A rebound key acts, the usual one stops, and a conflict moves the key") {
    Driver driver({all_kinds()[0]});
    const KeyMap& keys = driver.app.seat().keys();
    const auto action = [&](std::string_view name) {
        return *std::find_if(keys.actions().begin(), keys.actions().end(),
                             [&](const KeyAction& each) { return each.name == name; });
    };
    CHECK(keys.bind(driver.profile.settings(), action("pass"), 0, SDL_SCANCODE_H)->name == "hint");
    CHECK(keys.bind(driver.profile.settings(), action("undo"), 0, SDL_SCANCODE_U) == nullptr);
    driver.tap(SDL_SCANCODE_M, SDLK_m);
    CHECK(driver.match().turns() == 0);
    driver.tap(SDL_SCANCODE_H, SDLK_h);
    CHECK(driver.match().turns() == 1);
    CHECK_FALSE(driver.match().marks().hinted);
    CHECK(driver.app.ui().key_name("M") == "H");
    driver.tap(SDL_SCANCODE_U, SDLK_u);
    CHECK(driver.match().turns() == 0);
    keys.restore(driver.profile.settings());
    driver.tap(SDL_SCANCODE_M, SDLK_m);
    CHECK(driver.match().turns() == 1);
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
    driver.app.show(Screen::name);
    driver.send({.kind = Input::Kind::typed, .text = "Žo\n{}\xff\u202eé"});
    driver.key(SDLK_BACKSPACE);
    driver.click(key_of("letter", 1));
    CHECK(driver.app.seat().player() == "Žo {}\ufffdB");
    driver.send({.kind = Input::Kind::typed, .text = std::string(500, 'x')});
    CHECK(driver.match().marks().player.size() < 30);
}

TEST_CASE("Lessons go on as the player acts, can be dismissed, and stay dismissed") {
    Driver driver({all_kinds()[0]});
    driver.app.set_teaching(true);
    driver.wait(1, 4);
    driver.key(SDLK_m);
    CHECK(driver.profile.settings().number("lines.lesson", 0, 0, 100) == 1);
    driver.click(key_of("lesson close"));
    driver.key(SDLK_n, Modifiers::command);
    driver.wait(1, 4);
    CHECK_FALSE(driver.shows(key_of("lesson next")));
    driver.key(SDLK_F1);
    REQUIRE(focus_by_pad(driver, key_of("teach again")));
    push(driver, {Pad::a});
    driver.wait(1, 4);
    CHECK(driver.shows(key_of("lesson next")));
}

} // namespace igroteka::test
