// The one game screen, under every game.

#include "game/shell/preferences.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/driver.hpp"
#include "tests/support/helpers.hpp"
#include "tests/support/random_play.hpp"

namespace igroteka::test {
namespace {

bool overlap(const Rect& a, const Rect& b) {
    const Rect both = a.clipped_to(b);
    return both.w > 0.5F && both.h > 0.5F;
}

/// The direction buttons count as one, and the header's buttons as none.
int controls_beside_board(Driver& driver) {
    // Sokoban's heading offers the levels on each side until it knows that there are none.
    driver.finish_loading();
    int count = driver.shows(key_of("continue")) ? 1 : 0;
    for (const Action& action : driver.runner().keys().actions())
        if (const auto box = driver.app.ui().box_of(key_of(action.name));
            box && box->y > driver.box_of(key_of("back")).bottom() && action.name != "peek" &&
            actions::direction_of(action).value_or(Direction::up) == Direction::up)
            ++count;
    return count;
}

std::vector<Rect> figures_of(Driver& driver) {
    std::vector<Rect> boxes;
    while (const auto box = driver.app.ui().box_of(key_of("figure", static_cast<int>(boxes.size()))))
        boxes.push_back(*box);
    return boxes;
}

void begin_playing(Driver& driver) {
    Random dice(1);
    while (driver.match().turns() == 0)
        make_random_move(driver.match(), dice);
    driver.settle();
}

} // namespace

TEST_CASE("At most five controls stand beside any board") {
    for (const Game* game : all_games()) {
        for (const std::string_view mode : game->kind().modes) {
            INFO(game->kind().name << " " << mode);
            Driver driver(LaunchRequest::exactly(game->kind(), small_game(game->kind(), mode, 1)));
            driver.runner().run_at_once();
            begin_playing(driver);
            CHECK(controls_beside_board(driver) <= 4);
            driver.launch(LaunchRequest::exactly(game->kind(), driver.match().choice()));
            CHECK(driver.shows(key_of("continue")) != game->mode(mode).stopwatch);
            CHECK(controls_beside_board(driver) <= 5);
        }
    }
}

TEST_CASE("The controls that a game's first mode is known by stay on show") {
    const std::map<std::string_view, std::vector<std::string_view>> named{
        {"lines", {"new", "pass"}}, {"snake", {"pause", "up", "right", "down", "left"}}, {"blocks", {"pause", "new"}}};
    const Cell size = GENERATE(Cell{480, 360}, Cell{400, 800}, Cell{1920, 1080});
    for (const auto& [game, names] : named) {
        Driver driver({find_kind(game)}, {}, size);
        for (const std::string_view name : names)
            CHECK(driver.shows(key_of(name)));
    }
}

TEST_CASE("A tip, a hint and an offer together cover no figure, no control and nothing of the board") {
    const Cell size = GENERATE(Cell{480, 360}, Cell{360, 480}, Cell{400, 800});
    for (const auto& [game, mode] : {std::pair("lines", "standard"),
                                     {"lines", "blitz"},
                                     {"lines", "puzzle"},
                                     {"sliding", "numbers"},
                                     {"sokoban", "classic"}}) {
        INFO(game << " " << mode << " " << size.x << "x" << size.y);
        const LaunchRequest request = LaunchRequest::exactly(*find_kind(game), small_game(*find_kind(game), mode, 2));
        Driver driver(request, {}, size);
        begin_playing(driver);
        driver.shell().set_teaching(true);
        driver.launch(request);
        driver.wait(1, 4);
        const std::vector<Rect> figures = figures_of(driver);
        REQUIRE(figures.size() >= 2);
        driver.key(SDLK_h);
        driver.wait_for_hint();

        std::vector<Rect> needed = figures_of(driver);
        CHECK(needed.size() == figures.size());
        CHECK(needed[1].h == figures[1].h);
        needed.insert(needed.end(), {driver.box_of(key_of("board")), driver.box_of(key_of("hint"))});
        for (const char* message : {"tip", "remark", "continue"})
            for (const Rect& box : needed)
                CHECK_FALSE(overlap(driver.box_of(key_of(message)), box));
        CHECK_FALSE(overlap(driver.box_of(key_of("remark")), driver.box_of(key_of("continue"))));
        for (const Language& language : languages()) {
            set_language(language.code);
            driver.wait(0);
            INFO(driver.clipped_labels());
            CHECK(driver.clipped_labels().empty());
        }
    }
}

TEST_CASE("The end card leaves the final position of Snake and Blocks in view") {
    const Cell size = GENERATE(Cell{480, 360}, Cell{360, 480}, Cell{400, 800});
    for (const auto& [game, mode, line] : {std::tuple("snake", "walls", "step"), {"blocks", "marathon", "drop"}}) {
        Driver driver({find_kind(game), mode, {}, 1}, {}, size);
        while (!driver.match().over())
            driver.match().run_line(line);
        driver.wait(2, 2);
        CHECK_FALSE(overlap(driver.box_of(key_of("end card")), driver.box_of(key_of("board"))));
        // On a phone Snake has its direction buttons below the field, and New game under More.
        if (driver.app.ui().is_phone() && game == std::string_view("snake"))
            CHECK(driver.box_of(key_of("end card")).bottom() <= driver.box_of(key_of("board")).y);
        else
            CHECK_FALSE(overlap(driver.box_of(key_of("end card")), driver.box_of(key_of("new"))));
    }
}

TEST_CASE("An arrow too many at the end of a level leaves Enter to the end card") {
    Driver driver({find_kind("sokoban")});
    for (int step = 0; step < 4; ++step)
        driver.key(SDLK_RIGHT);
    driver.finish_loading();
    driver.wait(2, 4);
    driver.key(SDLK_RIGHT);
    driver.key(SDLK_RETURN);
    CHECK(driver.profile.settings().text("sokoban.level") == "2");
    CHECK_FALSE(driver.match().begun());
}

TEST_CASE("The computer's moves use up no tip") {
    Driver driver({find_kind("blocks"), "calm"});
    driver.shell().set_teaching(true);
    driver.key(SDLK_F5);
    while (driver.match().turns() < 4)
        driver.wait(0.2, 10);
    CHECK(driver.profile.settings().number(preferences::tip_of("blocks"), 0, 0, 100) == 0);
}

TEST_CASE("Drawing changes no match and writes no file") {
    const TempFolder folder;
    for (const GameKind* kind : all_kinds()) {
        Driver driver(LaunchRequest::exactly(*kind, small_game(*kind, kind->modes.back(), 1)), folder.path());
        begin_playing(driver);
        const std::string before = driver.match().capture()();
        const std::size_t files = folder.files(".json").size();
        driver.finish_loading();
        driver.pixels();
        workers().wait_until_idle();
        CHECK(driver.match().capture()() == before);
        CHECK(folder.files(".json").size() == files);
    }
}

TEST_CASE("P pauses every game, hides it, and stops its clock") {
    for (const GameKind* kind : all_kinds()) {
        INFO(kind->name);
        Driver driver(LaunchRequest::exactly(*kind, small_game(*kind, kind->modes[0], 1)));
        driver.finish_loading();
        begin_playing(driver);
        if (kind->name == "snake")
            driver.match().run_line("start");
        driver.key(SDLK_p);
        const Tick time = driver.match().info().play_time;
        const std::uint64_t revision = driver.match().revision();
        for (const SDL_Keycode key : {SDLK_w, SDLK_a, SDLK_s, SDLK_d, SDLK_m})
            driver.key(key);
        driver.wait(3, 4);
        CHECK(driver.match().info().play_time == time);
        CHECK(driver.match().revision() == revision);
        CHECK(driver.shows(key_of("board")) == (kind->name == "snake"));
        driver.key(SDLK_p);
        driver.wait(1.5, 20);
        CHECK(driver.match().info().play_time > time);
    }
}

TEST_CASE("Classic Blocks waits while its first tip is read") {
    Driver driver({find_kind("blocks")});
    driver.shell().set_teaching(true);
    driver.key(SDLK_n, Modifiers::command);
    driver.wait(5, 10);
    CHECK(driver.match().info().play_time == 0);
    CHECK(driver.shows(key_of("board")));
    SECTION("until the first move, which counts") {
        driver.key(SDLK_LEFT);
        CHECK(driver.match().begun());
    }
    SECTION("or until the tips are skipped") {
        driver.click(key_of("skip tips"));
    }
    driver.wait(1, 20);
    CHECK(driver.match().info().play_time == ticks_per_second);
}

TEST_CASE("The menu holds a moving game, which goes on after a countdown") {
    Driver driver({find_kind("blocks")});
    driver.click(key_of("more"));
    driver.wait(3, 10);
    CHECK(driver.match().info().play_time == 0);
    driver.key(SDLK_ESCAPE);
    CHECK(driver.runner().clock().countdown() == 3);
    driver.wait(2, 20);
    CHECK(driver.match().info().play_time > 0);
}

TEST_CASE("The menu is worked by the keyboard, and shortcuts work while it is open") {
    Driver driver({all_kinds()[0]});
    driver.key(SDLK_F9);
    driver.key(SDLK_m);
    CHECK(driver.match().turns() == 1);
    CHECK_FALSE(driver.shows(key_of("menu")));
    driver.key(SDLK_F9);
    for (int step = 0; step < 30 && driver.app.ui().focus() != key_of("menu", "records"); ++step)
        driver.key(SDLK_TAB);
    driver.key(SDLK_RETURN);
    CHECK(driver.current() == Screen::records);
}

} // namespace igroteka::test
