#include "engine/platform/system.hpp"
#include "engine/session/share_code.hpp"
#include "game/shell/preferences.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/driver.hpp"
#include "tests/support/games.hpp"
#include "tests/support/helpers.hpp"

namespace igroteka::test {
namespace {

constexpr Day christmas = day_of(std::chrono::year(2026) / 12 / 25);

LaunchRequest small_level() {
    return {find_kind("sokoban"), {}, {{"board", "######|#    #|#@$ .#|######"}}};
}

void walk(Driver& driver, const std::string& moves) {
    driver.match().run_line("move " + moves);
    driver.settle();
}

Choice daily_choice(const Game& game, Day day) {
    Choice choice = daily_recipe(game, day);
    if (game.chooser())
        game.chooser()->read_files(choice.options, choice.seed, nullptr);
    return choice;
}

/// Once it has been read.
const DailyLog& daily_log_of(Profile& profile) {
    profile.daily();
    profile.collect(true);
    return profile.daily();
}

Statistics statistics_in(const TempFolder& folder) {
    const Results results = gather_results(*folder_storage(folder.path()), *find_kind("sokoban"), true, Cancel());
    return {results, categories_by_recency(results).at(0)};
}

/// A game of that day's round, begun so many days later.
MatchPtr finished_round(Day day, int days_late) {
    constexpr std::int64_t day_length = 86'400'000;
    std::int64_t started = (day + days_late) * day_length;
    while (local_day(started) != day + days_late)
        started += local_day(started) < day + days_late ? day_length / 8 : -day_length / 8;
    MatchPtr match = find_kind("sokoban")->start({{}, small_level().options}, started);
    match->set_info({.started = started, .daily = day});
    match->run_line("move RR");
    return match;
}

} // namespace

TEST_CASE("Results are ranked apart by aid, carry their names, and each opens as a replay") {
    const TempFolder folder;
    for (const auto& [name, moves, undoes] :
         {std::tuple("Аня {}", "udRR", false), std::tuple("太郎", "RR", true), std::tuple("", "ududRR", false)}) {
        Driver driver(small_level(), folder.path(), {640, 1400});
        driver.profile.settings().set(preferences::player, name);
        driver.runner().sign();
        if (undoes) {
            walk(driver, "u");
            driver.match().undo();
        }
        walk(driver, moves);
    }
    const Statistics statistics = statistics_in(folder);
    CHECK(statistics.games.size() == 3);
    REQUIRE(statistics.unaided.size() == 2);
    CHECK(statistics.unaided[0].value == 4);
    CHECK(statistics.unaided[0].info.player == "Аня {}");
    REQUIRE(statistics.aided.size() == 1);
    CHECK(statistics.aided[0].info.player == "太郎");

    Driver driver(small_level(), folder.path(), {640, 1400});
    driver.key(SDLK_F3);
    driver.finish_loading();
    driver.click(key_of("result", 1));
    REQUIRE(driver.current() == Screen::replay);
    driver.key(SDLK_END);
    CHECK(driver.replay().shown().standing().value == 4);
    driver.key(SDLK_ESCAPE);
    CHECK(driver.shows(key_of("result", 2)));
}

TEST_CASE("A record keeps its replay when its game is undone and deleted") {
    const TempFolder folder;
    {
        Driver driver(small_level(), folder.path());
        walk(driver, "RR");
        driver.key(SDLK_z, Modifiers::command);
        walk(driver, "u");
        SavedGames& games = driver.profile.games(driver.match().kind());
        games.discard(games.wait_for_unfinished(1).at(0));
    }
    const MatchPtr kept = open_save_file(folder / statistics_in(folder).unaided.at(0).file, all_kinds());
    CHECK(kept->over());
    CHECK(kept->standing().value == 2);
}

TEST_CASE("The index of results follows the saves, and is made again when it is damaged") {
    const TempFolder folder;
    for (std::size_t games = 1; games <= 3; ++games) {
        {
            Driver driver(small_level(), folder.path());
            walk(driver, "RR");
        }
        CHECK(statistics_in(folder).games.size() == games);
        if (games == 2)
            overwrite(folder / "index/sokoban.json", "{\"format\":");
    }
    overwrite(folder / statistics_in(folder).unaided.back().file, "not a save");
    CHECK(statistics_in(folder).games.size() == 2);
}

TEST_CASE("A day's round is the same in every version and on every machine, whatever games are added") {
    std::string codes;
    for (const Game* game : tested_catalog().round_of(christmas))
        codes.append(print_code(game->kind(), daily_choice(*game, christmas))).append("\n");
    CHECK(codes == content_of(sample("daily-2026-12-25.txt")));
    for (const Game* game : all_games())
        for (Day day = christmas + 1; day < christmas + 8; ++day)
            CHECK_FALSE(
                game->kind().start(game->kind().name == "sokoban" ? Choice() : daily_choice(*game, day), 0)->over());
}

TEST_CASE("A daily log and a record's copy of format version 1 open whole") {
    const SampleFolder folder;
    Profile profile(folder_storage(folder.path()));
    CHECK(daily_log_of(profile).result(christmas, "sokoban").value().value == 35);
    CHECK(profile.daily().streak(christmas) == 1);
    const Result best = statistics_in(folder).unaided.at(0);
    CHECK(best.info.player == "Аня {} 太郎");
    CHECK(best.info.daily == christmas);
}

TEST_CASE("A streak counts days played on the day, and lives until one is missed") {
    const TempFolder folder;
    {
        Profile profile(folder_storage(folder.path()));
        for (const int days_ago : {1, 2, 4, 5, 6})
            profile.note(*finished_round(christmas - days_ago, 0));
        profile.note(*finished_round(christmas - 3, 2));
        profile.flush();
    }
    Profile profile(folder_storage(folder.path()));
    const DailyLog& log = daily_log_of(profile);
    CHECK(log.games_finished(christmas - 3) == 1);
    CHECK(log.result(christmas - 3, "sokoban").value().value == 2);
    CHECK(log.streak(christmas) == 2);
    CHECK(log.streak(christmas + 1) == 0);
    CHECK(log.longest_streak(christmas) == 3);
    profile.note(*finished_round(christmas, 0));
    CHECK(log.streak(christmas) == 3);
}

TEST_CASE("A daily game that ends with no score counts, and Back then leads out by the round and the shelf") {
    Driver driver({find_kind("snake")});
    const Day today = local_day(milliseconds_since_1970());
    driver.launch(LaunchRequest::exactly(*find_kind("snake"), {"walls", {{"size", "16"}}, 1}, today));
    driver.wait(0.1);
    driver.key(SDLK_RETURN);
    driver.wait(8, 10);
    REQUIRE(driver.match().over());
    CHECK(driver.match().standing().value == 0);
    CHECK(driver.profile.daily().games_finished(today) == 1);
    driver.shell().notices().confirm({});
    for (const Screen screen : {Screen::daily, Screen::shelf, Screen::game}) {
        driver.key(SDLK_ESCAPE);
        CHECK(driver.current() == screen);
    }
}

TEST_CASE("A game played on from a replay is saved before any move, and so is the time spent thinking") {
    const TempFolder folder;
    const auto saved_time = [&] {
        return Profile(folder_storage(folder.path()))
            .games(*find_kind("sokoban"))
            .wait_for_unfinished(1)
            .at(0)
            ->info()
            .play_time;
    };
    Driver driver(small_level(), folder.path());
    const MatchPtr other = find_kind("sokoban")->start({{}, small_level().options}, 0);
    other->run_line("move u");
    driver.shell().ask(ReplayRequest{other, true});
    driver.settle();
    driver.key(SDLK_END);
    driver.click(key_of("play on"));
    driver.profile.flush();
    CHECK(saved_time() == 0);
    driver.wait(5, 2);
    driver.profile.flush();
    CHECK(saved_time() == 5 * ticks_per_second);
}

TEST_CASE("A daily game left midway is taken up again, and counts when it ends") {
    Driver driver({find_kind("snake")}, {}, {1120, 800});
    const auto open_daily = [&] {
        driver.key(SDLK_F4);
        driver.wait(1, 2);
        driver.click(key_of("daily", "sliding"));
        driver.finish_loading();
    };
    open_daily();
    const Day day = driver.match().info().daily;
    REQUIRE(day != 0);
    for (const SDL_Keycode key : {SDLK_UP, SDLK_DOWN})
        driver.key(key);
    const AnyMatch* left = &driver.match();
    open_daily();
    CHECK(&driver.match() == left);
    CHECK(driver.profile.daily().games_finished(day) == 0);

    driver.launch(LaunchRequest::exactly(*find_kind("sokoban"), {{}, small_level().options}, day));
    walk(driver, "RR");
    CHECK(driver.profile.daily().games_finished(day) == 1);
}

} // namespace igroteka::test
