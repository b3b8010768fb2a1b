// The life of a game: what is kept, copied, offered and counted.

#include "engine/core/json.hpp"
#include "engine/platform/system.hpp"
#include "engine/storage/results.hpp"
#include "game/shell/preferences.hpp"
#include "game/sokoban/rules/files/solution_store.hpp"
#include "game/sokoban/rules/files/store.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/driver.hpp"
#include "tests/support/helpers.hpp"
#include "tests/support/random_play.hpp"

#include <thread>

namespace igroteka::test {
namespace {

const Options two_pushes{{"board", "######|#    #|#@$ .#|######"}, {"title", "Hall"}};

/// Of the kind in play, once all is saved.
Statistics statistics_of(Driver& driver) {
    driver.profile.flush();
    const Results results = gather_results(*driver.profile.storage(), driver.match().kind(), false, Cancel());
    return {results, std::nullopt};
}

std::vector<Path> saves_of(const TempFolder& folder, std::string_view name) {
    std::vector<Path> saves = folder.files(".json");
    std::erase_if(saves, [&](const Path& file) { return file.parent_path().parent_path().filename() != name; });
    return saves;
}

void pass_to_the_end(Driver& driver) {
    while (!driver.match().over())
        driver.key(SDLK_m);
}

void play_turns(Driver& driver, int turns) {
    Random dice(1);
    while (driver.match().turns() < turns && !driver.match().over())
        make_random_move(driver.match(), dice);
    driver.settle();
}

void watch_until(Driver& driver, int turns) {
    while (driver.match().turns() < turns && !driver.match().over()) {
        driver.wait(0.1, 10);
        std::this_thread::yield();
    }
}

} // namespace

TEST_CASE("Playing on from a review or by undo leaves the finished game as it was") {
    const TempFolder folder;
    Driver driver({all_kinds()[0], "custom", {{"width", "5"}, {"height", "5"}, {"line", "3"}, {"colours", "4"}}, 4},
                  folder.path());
    pass_to_the_end(driver);
    const std::int64_t score = driver.match().standing().value;
    REQUIRE(score > 0);
    driver.profile.flush();
    const Path finished = saves_of(folder, "finished").at(0);
    const std::string saved = content_of(finished);

    SECTION("the review") {
        driver.key(SDLK_r);
        driver.finish_loading();
        driver.click(key_of("play on"));
    }
    SECTION("undo") {
        driver.key(SDLK_z, Modifiers::command);
        driver.key(SDLK_z, Modifiers::command);
    }
    REQUIRE_FALSE(driver.match().over());
    driver.key(SDLK_m);
    const Statistics statistics = statistics_of(driver);
    CHECK(content_of(finished) == saved);
    REQUIRE(statistics.games.size() == 2);
    CHECK((statistics.games[0].over && statistics.games[0].value == score && !statistics.games[0].info.aided()));
    CHECK(statistics.games[1].info.undone);
    for (const Path& best : saves_of(folder, "best"))
        if (const MatchPtr record = open_save_file(best, all_kinds()); !record->info().aided())
            CHECK(record->standing().value == score);
}

TEST_CASE("Undo and redo on a finished game leave one game") {
    const TempFolder folder;
    Driver driver({find_kind("sokoban"), {}, two_pushes}, folder.path());
    for (const SDL_Keycode key : {SDLK_RIGHT, SDLK_RIGHT, SDLK_BACKSPACE})
        driver.key(key);
    driver.profile.flush();
    driver.key(SDLK_y, Modifiers::command);
    CHECK((driver.match().over() && !driver.match().info().undone));
    CHECK(statistics_of(driver).games.size() == 1);
    CHECK(saves_of(folder, "saves").empty());
}

TEST_CASE("Watch plays in a copy, and the player's own game waits and can still set a record") {
    const TempFolder folder;
    Driver driver({all_kinds()[0], {}, {}, 4}, folder.path());
    driver.key(SDLK_m);
    const std::string own = driver.match().capture()();
    driver.choose_from_menu("watch");
    watch_until(driver, 3);
    driver.key(SDLK_F5);
    CHECK(driver.match().info().unranked);
    driver.profile.flush();
    CHECK(content_of(saves_of(folder, "saves").at(0)) == own);
    CHECK(saves_of(folder, "saves").size() == 1);

    SECTION("the copy is kept once the player moves in it") {
        driver.key(SDLK_m);
        driver.profile.flush();
        CHECK(saves_of(folder, "saves").size() == 2);
    }
    SECTION("or left behind") {}
    driver.click(key_of("continue"));
    CHECK(driver.match().capture()() == own);

    CHECK_FALSE(driver.match().info().unranked);
}

TEST_CASE("F5 starts Sokoban's solver and cancels it, and a game in which it made no move is still the player's") {
    const TempFolder folder;
    // Open floor and many boxes keep it thinking.
    std::string board(40, '#');
    for (int row = 0; row < 20; ++row)
        board += row == 0
                     ? "|#@" + std::string(37, ' ') + "#"
                     : "|#" + (row % 3 == 2 ? "  $ $ $ $ $ $ $ $ $  .........        " : std::string(38, ' ')) + "#";
    Driver driver({find_kind("sokoban"), {}, {{"board", board + "|" + std::string(40, '#')}}}, folder.path());
    driver.key(SDLK_RIGHT);
    const MatchInfo before = driver.match().info();
    driver.key(SDLK_F5);
    for (int step = 0; step < 100 && !driver.runner().computer()->thinking(); ++step)
        driver.stall(0.01);
    REQUIRE(driver.runner().computer()->thinking());
    driver.key(SDLK_F5);
    CHECK_FALSE((driver.runner().computer()->thinking() || driver.runner().watching()));
    CHECK((driver.match().info() == before));
    driver.key(SDLK_RIGHT);
    REQUIRE(statistics_of(driver).games.size() == 1);
    CHECK(open_save_file(saves_of(folder, "saves").at(0), all_kinds())->turns() == 2);
}

TEST_CASE("A puzzle or a level offers only itself, and opening one that is under way resumes it") {
    const TempFolder folder;
    {
        Driver driver({all_kinds()[0]}, folder.path());
        driver.key(SDLK_m);
        driver.launch({all_kinds()[0], "puzzle", {{"puzzle", "40"}}});
        CHECK_FALSE(driver.shows(key_of("continue")));
        play_turns(driver, 1);
        driver.profile.settings().set(mode_setting_of("lines"), "puzzle");

        driver.launch(
            {find_kind("sokoban"), {}, sokoban::Source{.collection = "mine"}.options({"#####", "#@ $.#", "######"})});
        driver.key(SDLK_RIGHT);
        driver.launch({find_kind("sokoban"), {}, two_pushes});
        CHECK_FALSE(driver.shows(key_of("continue")));
        driver.key(SDLK_UP);
    }
    for (const char* game : {"lines", "sokoban"})
        CHECK(Driver({find_kind(game)}, folder.path()).match().turns() == 1);
}

TEST_CASE("A level that was solved before says so, whatever other levels are under way") {
    const TempFolder folder;
    Driver driver({find_kind("sokoban"), {}, two_pushes}, folder.path());
    driver.key(SDLK_RIGHT);
    driver.key(SDLK_RIGHT);
    driver.launch({find_kind("sokoban"), {}, sokoban::level_options(sokoban::built_in_levels(), "igroteka", 9)});
    play_turns(driver, 2);
    driver.profile.flush();
    driver.launch({find_kind("sokoban"), {}, two_pushes});
    driver.finish_loading();
    CHECK(driver.shows(key_of("solutions")));
    CHECK_FALSE(driver.shows(key_of("continue")));
}

TEST_CASE("A jigsaw that is barely touched does not displace one with more progress") {
    const TempFolder folder;
    const LaunchRequest jigsaw{find_kind("jigsaw"), {}, {{"pieces", "48"}}};
    {
        Driver driver(jigsaw, folder.path());
        play_turns(driver, 60);
        driver.profile.flush();
        driver.key(SDLK_n, Modifiers::command);
        play_turns(driver, 1);
    }
    Driver driver(jigsaw, folder.path(), {1120, 800});
    SECTION("from Continue") {
        driver.click(key_of("continue"));
    }
    SECTION("from the shelf") {
        driver.click(key_of("back"));
        driver.click(key_of("shelf", "jigsaw"));
    }
    SECTION("from the picture's card") {
        driver.key(SDLK_o, Modifiers::command);
        while (!driver.shows(key_of(key_of("picture", "town"), "continue")))
            driver.settle();
        driver.click(key_of(key_of("picture", "town"), "continue"));
    }
    CHECK(driver.match().turns() == 60);
}

TEST_CASE("A restarted race or scramble counts as an attempt and leaves no save, unless it was long work") {
    const auto [game, mode] = GENERATE(std::pair("blocks", "sprint"), std::pair("sliding", "numbers"));
    const TempFolder folder;
    Driver driver({find_kind(game), mode, {}, 1}, folder.path());
    const std::string category = driver.match().standing().category;
    for (int attempt = 0; attempt < 3; ++attempt) {
        play_turns(driver, 2);
        driver.profile.flush();
        driver.key(SDLK_n, Modifiers::command);
    }
    driver.profile.flush();
    CHECK(saves_of(folder, "saves").empty());
    CHECK_FALSE(driver.shows(key_of("continue")));
    CHECK(Profile(folder_storage(folder.path())).records().attempts_in(game, category) == 3);

    play_turns(driver, 2);
    MatchInfo long_played = driver.match().info();
    long_played.play_time = Tick{10} * 60 * ticks_per_second;
    driver.match().set_info(long_played);
    driver.key(SDLK_n, Modifiers::command);
    CHECK(driver.shows(key_of("continue")));
}

TEST_CASE("Lists name a game by what tells it apart") {
    Driver driver({all_kinds()[0]});
    set_language("en");
    const auto name = [&](const char* game, const Choice& choice) {
        return tested_catalog().game_of(*find_kind(game)).list_name(driver.app.ui(), choice);
    };
    CHECK(
        name("sokoban", {{}, sokoban::Source{"12", {}, "abc", "Microcosm", 12}.options({"#####", "#@$.#", "#####"})}) ==
        "Level 12 · Microcosm");
    CHECK(name("jigsaw", {{}, {{"picture", "reef"}, {"pieces", "12"}}}) == "Coral reef · 12 pieces");
    CHECK(name("sliding", {"numbers", {{"size", "4x4"}}}) == "4×4 · Numbers");
    CHECK(name("blocks", {"sprint"}) == "Sprint");
}

TEST_CASE("With the data folder locked by another, play goes on, and the solution is saved once it can be") {
    const TempFolder folder;
    const StoragePtr storage = folder_storage(folder.path());
    Driver driver({find_kind("sokoban"), {}, two_pushes}, folder.path());
    auto locks = std::pair(storage->lock({}), storage->lock("solutions"));
    driver.hasty = true;
    driver.key(SDLK_RIGHT);
    driver.key(SDLK_RIGHT);
    driver.profile.save(0);
    driver.key(SDLK_F3);
    driver.wait(0.5);
    // Had any of that waited for the lock, it would have given up by now, and said so.
    driver.profile.save(0.5);
    CHECK((driver.match().over() && driver.current() == Screen::records && !driver.profile.failing()));
    CHECK(driver.shell().notices().waiting().empty());

    locks.first.reset();
    locks.second.reset();
    driver.profile.flush();
    CHECK(sokoban::SolutionStore(storage).all().begin()->second == sokoban::Plays{{"RR", true}});
}

TEST_CASE("A write that must not be lost is tried until it works") {
    const TempFolder folder;
    Profile profile(folder_storage(folder.path()));
    int tries = 0;
    profile.keep_writing("solution", [&tries] {
        if (++tries < 3)
            throw std::system_error(std::make_error_code(std::errc::device_or_resource_busy));
    });
    for (int second = 0; second < 30; ++second) {
        profile.save(second);
        workers().wait_until_idle();
    }
    CHECK(tries == 3);
    CHECK_FALSE(profile.failing());
}

TEST_CASE("The daily level is made on a worker") {
    Driver driver({all_kinds()[0]}, {}, {1120, 800});
    driver.key(SDLK_F4);
    driver.hasty = true;
    driver.click(key_of("daily", "sokoban"));
    CHECK((driver.shell().launcher().pending() && driver.current() == Screen::daily));
    driver.settle();
    CHECK((driver.match().kind().name == "sokoban" && driver.match().info().daily != 0));
}

TEST_CASE("The shelf starts no matches") {
    static int started = 0;
    struct Counting : Game {
        static GameFacts counted(const Game& game) {
            static GameKind kind = game.kind();
            kind.start = [](Choice choice, std::int64_t time) {
                ++started;
                return example::game().kind().start(std::move(choice), time);
            };
            const GameFacts& facts = game.facts();
            return {kind, facts.title, facts.modes, {}, {}, {}, first_round};
        }
        Counting() : Game(counted(example::game())) {}
        std::unique_ptr<BoardView> make_board(AnyMatch& match) const override {
            return example::game().make_board(match);
        }
        std::string summary(const AnyMatch& match) const override { return example::game().summary(match); }
        void draw_cover(Ui& /*ui*/, const Rect& /*box*/, const Settings& /*settings*/) const override {}
        void draw_thumbnail(Ui& /*ui*/, const Rect& /*box*/, const AnyMatch& /*match*/,
                            const Settings& /*settings*/) const override {}
        void help(Page& /*page*/) const override {}
    };
    const Counting counting;
    const Catalog two({all_games()[0], &counting});
    Offscreen screen(640, 480);
    TestPlatform platform;
    Profile profile(nullptr);
    App app(profile, platform, two);
    app.open({all_kinds()[0]});
    app.navigator().show(Screen::shelf);
    app.draw({screen.canvas(), 1, 0});
    CHECK(app.ui().box_of(key_of("shelf", "example")).has_value());
    CHECK(started == 0);
}

TEST_CASE("The daily Sokoban leaves the player's place in their collection alone") {
    Driver driver({find_kind("sokoban"), {}, sokoban::level_options(sokoban::built_in_levels(), "igroteka", 6)});
    const Day today = local_day(milliseconds_since_1970());
    const Options daily = sokoban::Source{"1", {}, "endless", {}, 1}.options({"#####", "#@$.#", "#####"});
    driver.launch(LaunchRequest::exactly(*find_kind("sokoban"), {"classic", daily}, today));
    driver.key(SDLK_n, Modifiers::command);
    CHECK(driver.match().info().daily == today);
    driver.key(SDLK_RIGHT);
    driver.finish_loading();
    driver.wait(2, 4);
    driver.click(key_of("end card", 1));
    driver.key(SDLK_RIGHT);
    driver.key(SDLK_z, Modifiers::command);
    driver.key(SDLK_n, Modifiers::command);
    CHECK(driver.profile.settings().text("sokoban.collection") == "igroteka");
    CHECK(driver.profile.settings().text("sokoban.level") == "7");
}

TEST_CASE("After a solved Lines puzzle the next is remembered, with New game or without") {
    Driver driver({all_kinds()[0], "puzzle", {{"puzzle", "3"}}});
    const MatchPtr solved = driver.match().copy();
    let_computer_play(*solved, 99);
    for (const Json& entry : parse_json(solved->capture()())["log"]["commands"].get<std::vector<Json>>())
        driver.match().run_line(entry[1].get<std::string>());
    driver.settle();
    CHECK(driver.profile.settings().number("lines.puzzle", 0, 0, 99) == 4);
    driver.key(SDLK_F1);
    driver.key(SDLK_ESCAPE);
    CHECK(driver.match().over());
    driver.key(SDLK_n, Modifiers::command);
    CHECK(driver.match().choice().options.at("puzzle") == "4");
    CHECK(driver.profile.settings().number("lines.puzzle", 0, 0, 99) == 4);
}

TEST_CASE("A script's game that is played on counts once") {
    const TempFolder folder;
    const MatchPtr played = all_kinds()[0]->start({"standard", {}, 5}, 0);
    while (played->standing().value == 0)
        let_computer_play(*played, 1);
    const MatchPtr scripted = all_kinds()[0]->start(played->choice(), 0);
    for (const Json& entry : parse_json(played->capture()())["log"]["commands"].get<std::vector<Json>>())
        scripted->run_line(entry[1].get<std::string>());
    overwrite(folder / "scripted.json", scripted->capture()());

    Driver driver({all_kinds()[0]}, folder / "data");
    driver.drop(folder / "scripted.json");
    driver.key(SDLK_m);
    CHECK(statistics_of(driver).games.size() == 1);
    CHECK(saves_of(folder, "best").size() == 1);
}

TEST_CASE("One's own exported replay is one's own, and the same file is another player's elsewhere") {
    const TempFolder folder;
    Driver author({all_kinds()[0], {}, {}, 4}, folder / "author");
    author.platform.downloads = folder.path();
    pass_to_the_end(author);
    author.choose_from_menu("replay");
    author.choose_from_menu("export");
    const Path file = folder.files(".igroteka").at(0);

    Driver other({all_kinds()[0]}, folder / "other");
    for (Driver* driver : {&author, &other}) {
        driver->drop(file);
        driver->wait(2, 4);
        driver->click(key_of("play on"));
        CHECK(driver->match().info().unranked == (driver == &other));
    }
}

} // namespace igroteka::test
