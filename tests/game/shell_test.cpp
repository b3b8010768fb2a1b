#include "engine/core/text.hpp"
#include "engine/language/language.hpp"
#include "game/shell/preferences.hpp"
#include "game/shell/program_actions.hpp"
#include "game/sokoban/rules/rules.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/driver.hpp"
#include "tests/support/games.hpp"
#include "tests/support/helpers.hpp"

namespace igroteka::test {

namespace {

template <class Visit>
void on_every_screen(Driver& driver, Visit visit) {
    constexpr std::array shows_mode{Screen::game, Screen::settings, Screen::records, Screen::replay};
    const bool first_mode = driver.match().choice().mode == driver.match().kind().modes[0];
    for (const std::string_view name : names_of(Screen{})) {
        INFO(name);
        const auto screen = parse_name<Screen>(name, "screen");
        if (!first_mode && std::find(shows_mode.begin(), shows_mode.end(), screen) == shows_mode.end())
            continue;
        driver.show(screen);
        driver.wait(0.6, 4);
        visit();
        if (!driver.app.navigator().shows_board())
            continue;
        INFO("its menu");
        driver.key(SDLK_F9);
        visit();
        driver.app.navigator().set_menu_open(false);
    }
}

} // namespace

TEST_CASE("Every screen survives a window of any shape") {
    const Cell size = GENERATE(Cell{1, 1}, Cell{1, 700}, Cell{900, 2}, Cell{37, 600}, Cell{2000, 90});
    for (const GameKind* kind : all_kinds()) {
        const SampleFolder folder;
        Driver driver({kind}, folder.path(), size);
        on_every_screen(driver, [&] {
            driver.key(SDLK_TAB);
            driver.click(Point{0, 0});
            driver.send({.kind = Input::Kind::wheel, .wheel = -3});
            const auto pixels = driver.pixels();
            CHECK(std::count(pixels.begin(), pixels.end(), 0U) == 0);
        });
    }
}

TEST_CASE("No label is cut short, in any language, from the smallest window up") {
    const Cell size = GENERATE(Cell{480, 360}, Cell{360, 480}, Cell{700, 700}, Cell{1280, 720});
    for (const GameKind* kind : all_kinds()) {
        const SampleFolder folder;
        for (const std::string_view mode : kind->modes) {
            Driver driver({kind, std::string(mode)}, folder.path(), size);
            for (const Language& language : languages()) {
                INFO(kind->name << " " << mode << " " << language.code << " " << size.x << "x" << size.y);
                set_language(language.code);
                on_every_screen(driver, [&] {
                    INFO(driver.clipped_labels());
                    CHECK(driver.clipped_labels().empty());
                });
            }
        }
    }
}

TEST_CASE("No label is cut short while the computer plays, or on the end card") {
    const Cell size = GENERATE(Cell{480, 360}, Cell{360, 480});
    for (const LaunchRequest& request :
         {LaunchRequest{find_kind("snake"), "walls"}, LaunchRequest{find_kind("snake"), "duel"},
          LaunchRequest{find_kind("snake"), "two"}, LaunchRequest{find_kind("blocks"), "marathon"},
          LaunchRequest{find_kind("blocks"), "versus"}, LaunchRequest{find_kind("blocks"), "two"}}) {
        Driver driver(request, {}, size);
        const auto check_labels = [&] {
            for (const Language& language : languages()) {
                set_language(language.code);
                driver.wait(0);
                INFO(driver.clipped_labels());
                CHECK(driver.clipped_labels().empty());
            }
        };
        driver.key(SDLK_F5);
        check_labels();
        driver.key(SDLK_F5);
        while (!driver.match().over())
            driver.match().run_line(request.kind->name == "blocks" ? "drop" : "step");
        driver.wait(2, 2);
        REQUIRE(driver.shows(key_of("end card", 0)));
        check_labels();
    }
}

TEST_CASE("Every notice fits the smallest window") {
    const char* file = GENERATE(as<const char*>(), "saves/lines/1798181234567.json", "settings.json");
    Driver driver({all_kinds()[0]}, {}, {360, 480});
    for (const Language& language : languages()) {
        set_language(language.code);
        for (int kind = 0; kind <= static_cast<int>(Trouble::Kind::writes_again); ++kind) {
            driver.shell().notices().add(trouble_text(
                {static_cast<Trouble::Kind>(kind), file, std::make_error_code(std::errc::read_only_file_system)}));
            driver.wait(0.2, 5);
            INFO(driver.clipped_labels());
            CHECK(driver.clipped_labels().empty());
            driver.click(key_of("notice"));
            CHECK(driver.shell().notices().waiting().empty());
        }
    }
}

TEST_CASE("Settings are changed by keyboard alone, and remembered") {
    const TempFolder folder;
    {
        Driver driver({all_kinds()[0]}, folder.path());
        for (const SDL_Keycode key : {SDLK_F10, SDLK_DOWN, SDLK_DOWN, SDLK_RIGHT, SDLK_RETURN, SDLK_DOWN, SDLK_SPACE,
                                      SDLK_DOWN, SDLK_LEFT, SDLK_ESCAPE})
            driver.key(key);
        CHECK(driver.current() == Screen::game);
        CHECK(std::string(tr("New game")) == "Nová hra");
    }
    Profile profile(folder_storage(folder.path()));
    CHECK(profile.settings().text(preferences::language) == "cs");
    CHECK_FALSE(profile.settings().flag(preferences::sound, true));
    CHECK(profile.settings().number(preferences::volume, 0, 0, 100) == 60);
}

TEST_CASE("The shelf starts any game, and continues the one that was left") {
    Driver driver({all_kinds()[0]});
    driver.key(SDLK_m);
    const AnyMatch* left = &driver.match();
    for (const char* name : {"snake", "blocks", "lines"}) {
        driver.wait(1);
        driver.click(key_of("back"));
        REQUIRE(driver.current() == Screen::shelf);
        driver.click(key_of("shelf", name));
        CHECK(std::string(driver.match().kind().name) == name);
        CHECK(driver.current() == Screen::game);
    }
    CHECK(&driver.match() == left);
}

TEST_CASE("The shelf leads to Settings, and Settings back to the shelf") {
    Driver driver({all_kinds()[0]});
    driver.click(key_of("back"));
    driver.click(key_of(actions::settings.name));
    CHECK(driver.current() == Screen::settings);
    driver.click(key_of("back"));
    CHECK(driver.current() == Screen::shelf);
}

TEST_CASE("A dropped save opens, and another file gets a notice and costs nothing") {
    Driver driver({all_kinds()[0]});
    driver.drop(sample("v1/saves/lines/standard.json"));
    const int turns = driver.match().turns();
    CHECK(turns > 0);
    driver.drop(sample("v1/settings.json"));
    CHECK(driver.match().turns() == turns);
    CHECK(mentions(driver.shell().notices().waiting().at(0), "settings.json"));
}

TEST_CASE("Files of format version 1 open whole") {
    const SampleFolder folder;
    Profile profile(folder_storage(folder.path()));
    CHECK((preferences::placement(profile.settings()) == Placement{900, 700}));
    CHECK(profile.settings().text(mode_setting_of("lines")) == "long");
    const MatchPtr match = profile.games(*find_kind("lines")).wait_for_unfinished(1).at(0);
    CHECK(match->verification() == Verification::agrees);
    CHECK(match->turns() == 38);
    CHECK(match->can_redo());
    CHECK(profile.records().best_for(*match).value().value == 110);
    CHECK(profile.take_troubles().empty());
    for (const Path& file : folder.files(".json"))
        if (file.parent_path() != folder.path())
            CHECK(open_save_file(file, all_kinds())->verification() == Verification::agrees);
}

TEST_CASE("A flood of notices keeps the first few and the latest") {
    Notices notices;
    for (int number = 1; number <= 100; ++number)
        notices.add(std::to_string(number));
    CHECK(notices.waiting() == std::deque<std::string>{"1", "2", "3", "4", "5", "6", "7", "100"});
}

TEST_CASE("A game that is put aside takes its search with it") {
    Driver driver({find_kind("sokoban")});
    const MatchPtr first = driver.runner().shared_match();
    driver.runner().computer()->ask_for_hint(Effort::strong);
    driver.runner().take_up(find_kind("lines")->start({}, 1));
    workers().wait_until_idle();
    driver.settle();
    CHECK_FALSE(driver.runner().computer()->thinking());
    CHECK_FALSE(match_of<sokoban::Rules>(*first).hint().has_value());
}

TEST_CASE("Saved games has a tab for each game") {
    const TempFolder folder;
    Driver driver({find_kind("lines")}, folder.path(), {900, 700});
    driver.key(SDLK_m);
    const MatchPtr begun = driver.runner().shared_match();
    driver.launch({find_kind("sokoban")});
    driver.show(Screen::saved);
    const Id first_row = key_of("saved", std::ptrdiff_t{0});
    CHECK_FALSE(driver.shows(first_row));
    driver.click(key_of(key_of("saved game"), 0));
    driver.click(first_row);
    CHECK(driver.runner().shared_match() == begun);
}

TEST_CASE("In the smallest window More shows all of a jigsaw's entries without scrolling") {
    Driver driver({find_kind("jigsaw")}, {}, {480, 360});
    driver.finish_loading();
    driver.key(SDLK_F9);
    for (const std::string_view name : {actions::new_game.name, actions::modes.name, std::string_view("help")})
        CHECK(driver.box_of(key_of("menu", name)).h > 30);
}

} // namespace igroteka::test
