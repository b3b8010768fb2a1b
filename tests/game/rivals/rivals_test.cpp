// Playing against a rival, in the whole program.

#include "engine/core/json.hpp"
#include "engine/session/share_code.hpp"
#include "game/shell/daily_results.hpp"
#include "game/shell/preferences.hpp"
#include "game/shell/rival_words.hpp"
#include "game/shell/sharing.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/driver.hpp"
#include "tests/support/helpers.hpp"
#include "tests/support/random_play.hpp"

namespace igroteka::test {
namespace {

const Choice short_snake{"walls", {{"size", "16"}}, 1};
const Choice lines_deal{"squares", {}, 4};

void paste_code(Driver& driver, std::string_view game, const Choice& deal, const std::optional<Rival>& claim = {}) {
    TestPlatform::clipboard = print_code(*find_kind(game), deal, claim);
    driver.key(SDLK_v, Modifiers::command);
    driver.finish_loading();
}

void play_lines(Driver& driver, std::initializer_list<const char*> lines) {
    for (const char* line : lines)
        driver.match().run_line(line);
    driver.settle();
}

void play_to_the_end(Driver& driver, const char* line) {
    while (!driver.match().over())
        driver.match().run_line(line);
    driver.settle();
    driver.finish_loading();
    driver.wait(10, 1);
}

/// This and the next are in English.
RivalStatus status_against(Driver& driver) {
    set_language("en");
    driver.finish_loading();
    REQUIRE(driver.shell().rival().rival());
    return rival_status(driver.shell().rival(), driver.runner().game(), driver.match());
}

RivalVerdict verdict_against(Driver& driver) {
    set_language("en");
    return rival_verdict(driver.shell().rival(), driver.runner().game(), driver.match()).value();
}

/// A friend's game of Lines, which scores.
MatchPtr friends_game() {
    static const MatchPtr played =
        tested_catalog().game_of(*find_kind("lines")).rivalry(lines_deal).computer(Strength::easy, Cancel());
    MatchPtr game = played->copy();
    MatchInfo info = game->info();
    info.player = "Аня {}";
    info.started = 1;
    game->set_info(info);
    return game;
}

void accept_challenge(Driver& driver, const MatchPtr& replay) {
    open_saved_game(replay, "shared.igroteka", driver.shell());
    driver.finish_loading();
    driver.click(key_of("same game"));
    driver.finish_loading();
}

bool share_room(const Rect& a, const Rect& b) {
    const Rect both = a.clipped_to(b);
    return both.w > 0.5F && both.h > 0.5F;
}

/// Returns the result that was sent.
std::int64_t send_snake_challenge(Driver& driver) {
    paste_code(driver, "snake", short_snake);
    driver.match().run_line("start");
    play_to_the_end(driver, "step");
    const std::int64_t own = driver.match().standing().value;
    copy_code(driver.match(), true, true, driver.shell());
    return own;
}

} // namespace

TEST_CASE("A friend's replay stays beside the player move by move, through undo and a restart of the program") {
    const TempFolder folder;
    const MatchPtr theirs = friends_game();
    const auto score_after = [&](int turns) {
        const MatchPtr earlier = theirs->copy();
        earlier->go_to_turn(turns);
        return earlier->standing().value;
    };
    REQUIRE(score_after(14) > 0);
    {
        Driver driver({find_kind("snake")}, folder.path(), {1280, 720});
        accept_challenge(driver, theirs);
        CHECK_FALSE(driver.match().info().aided());
        for (int turn = 1; turn <= 15; ++turn) {
            play_lines(driver, {"pass"});
            CHECK(status_against(driver).note == "Had " + std::to_string(score_after(turn)) + " at this move");
        }
        driver.key(SDLK_z, Modifiers::command);
        CHECK(driver.shell().rival().game()->shown().turns() == 14);
        CHECK(driver.shows(key_of("rival board")));
    }
    Driver driver({.kind = find_kind("lines"), .resume = LaunchRequest::Resume::any}, folder.path());
    const RivalStatus status = status_against(driver);
    CHECK(status.name == "Аня {}");
    CHECK(status.verified);
    CHECK(status.result == std::to_string(theirs->standing().value));
    CHECK(status.lead == driver.match().standing().value - score_after(14));
}

TEST_CASE("A defeat is not cheered as a record, and the answer goes back with a name and a result") {
    Driver driver({find_kind("snake")});
    driver.shell().set_teaching(true);
    paste_code(driver, "lines", lines_deal, Rival{.name = "Bo", .result = 210});
    CHECK(status_against(driver).note == "Claimed, not verified");
    CHECK_FALSE(status_against(driver).verified);
    const Json good_start = parse_json(friends_game()->capture()()).at("log").at("commands");
    for (auto entry = good_start.begin(); driver.match().standing().value == 0; ++entry)
        driver.match().run_line(entry->at(1).get<std::string>());
    play_to_the_end(driver, "pass");
    const std::int64_t score = driver.match().standing().value;
    REQUIRE(driver.profile.records().is_record(driver.match()));
    CHECK(verdict_against(driver).headline == "Bo wins");
    CHECK(verdict_against(driver).results[0].value == std::to_string(score));
    CHECK(verdict_against(driver).results[1].value == "210");
    CHECK(driver.shows(key_of("verdict")));
    CHECK_FALSE(driver.shows(key_of("sign record")));

    driver.click(key_of("end card", 0));
    driver.wait(1, 2);
    driver.click(key_of("name"));
    driver.send({.kind = Input::Kind::typed, .text = "Аня"});
    driver.key(SDLK_RETURN);
    REQUIRE(driver.current() == Screen::challenge);
    driver.wait(1, 2);
    driver.click(key_of("send code"));
    const SharedGame answer = parse_code(TestPlatform::clipboard, all_kinds());
    CHECK(answer.choice == lines_deal);
    CHECK(answer.claim == Rival{.name = "Аня", .result = score});
}

TEST_CASE("A friend's answer tells the challenger who has won") {
    Driver driver({find_kind("snake")});
    const std::int64_t own = send_snake_challenge(driver);
    set_language("en");
    paste_code(driver, "snake", short_snake, Rival{.name = "Bo", .result = own + 2});
    CHECK(std::ranges::count(driver.shell().notices().waiting(), "Bo wins\nYou had " + std::to_string(own) +
                                                                     ", and they had " + std::to_string(own + 2) +
                                                                     ".") == 1);
}

TEST_CASE("One's own code is not taken for a friend's draw") {
    const bool is_own = GENERATE(true, false);
    Driver driver({find_kind("snake")});
    const std::int64_t own = send_snake_challenge(driver);
    set_language("en");
    paste_code(driver, "snake", short_snake, Rival{.name = is_own ? "" : "Bo", .result = own});
    const std::string result = std::to_string(own);
    CHECK(std::ranges::count(driver.shell().notices().waiting(),
                             is_own ? "This is the result that you sent: " + result + "."
                                    : "A draw\nYou had " + result + ", and they had " + result + ".") == 1);
}

TEST_CASE("A friend's speed is for their deal alone") {
    Driver driver({find_kind("snake")});
    paste_code(driver, "snake", {"walls", {{"speed", "turbo"}}, 1}, Rival{.result = 3});
    REQUIRE(driver.match().choice().options.contains("speed"));
    driver.shell().emit(actions::new_game);
    driver.settle();
    CHECK_FALSE(driver.match().choice().options.contains("speed"));
}

TEST_CASE("The example game has rivals with no code of its own") {
    const MatchPtr theirs = find_kind("example")->start({"small", {}, 3}, 0);
    Random dice(1);
    while (!theirs->over())
        make_random_move(*theirs, dice);
    Driver driver({find_kind("lines")});
    accept_challenge(driver, theirs);
    CHECK(status_against(driver).verified);
    for (Random same(1); !driver.match().over();)
        make_random_move(driver.match(), same);
    driver.settle();
    CHECK(verdict_against(driver).headline == "A draw");
}

TEST_CASE("A second try at a deal is ranked with undo and hints, however the deal came back") {
    const TempFolder folder;
    std::optional<Driver> driver(std::in_place, LaunchRequest{find_kind("sokoban")}, folder.path());
    SECTION("a code, after a restart") {
        paste_code(*driver, "lines", lines_deal);
        paste_code(*driver, "lines", lines_deal);
        CHECK_FALSE(driver->match().info().aided());
        play_lines(*driver, {"pass"});
        driver.emplace(LaunchRequest{find_kind("sokoban")}, folder.path());
        paste_code(*driver, "lines", lines_deal);
    }
    SECTION("one's own code") {
        driver->launch({find_kind("lines")});
        driver->key(SDLK_k, Modifiers::command);
        play_lines(*driver, {"pass"});
        CHECK_FALSE(driver->match().info().aided());
        driver->key(SDLK_v, Modifiers::command);
    }
    SECTION("a race that was restarted, and left no save") {
        paste_code(*driver, "blocks", {"sprint", {}, 1});
        play_lines(*driver, {"drop"});
        driver->key(SDLK_n, Modifiers::command);
        CHECK_FALSE(driver->match().info().aided());
        paste_code(*driver, "blocks", {"sprint", {}, 1});
    }
    SECTION("one's own replay") {
        driver->launch({find_kind("lines")});
        play_lines(*driver, {"pass"});
        driver->show(Screen::replay);
        driver->click(key_of("same game"));
    }
    SECTION("a friend's replay that was watched") {
        open_saved_game(friends_game(), "shared.igroteka", driver->shell());
        driver->finish_loading();
        driver->key(SDLK_END);
        driver->click(key_of("same game"));
    }
    SECTION("the end card of a defeat") {
        paste_code(*driver, "snake", short_snake, Rival{.result = 50});
        play_to_the_end(*driver, "step");
        driver->click(key_of("end card", 1));
        CHECK(driver->match().info().rival.value().result == 50);
    }
    driver->finish_loading();
    CHECK_FALSE(driver->match().begun());
    CHECK(driver->match().info().retried);
    CHECK(driver->match().info().aided());
}

TEST_CASE("A friend's replay stops before it has given its deal away") {
    Driver driver({find_kind("snake")});
    open_saved_game(friends_game(), "shared.igroteka", driver.shell());
    driver.finish_loading();
    driver.wait(20, 4);
    CHECK(driver.replay().shown().turns() > 0);
    CHECK_FALSE(driver.replay().is_playing());
    const bool watches_on = GENERATE(false, true);
    if (watches_on)
        driver.key(SDLK_SPACE);
    driver.wait(1, 4);
    driver.click(key_of("same game"));
    driver.finish_loading();
    CHECK(driver.match().info().aided() == watches_on);
}

TEST_CASE("Playing on from a friend's replay gives its deal away") {
    Driver driver({find_kind("snake")});
    open_saved_game(friends_game(), "shared.igroteka", driver.shell());
    driver.finish_loading();
    driver.click(key_of("play on"));
    driver.finish_loading();
    accept_challenge(driver, friends_game());
    CHECK(driver.match().info().retried);
}

TEST_CASE("A hint before the first move of a daily game is not forgotten by leaving") {
    Driver driver({find_kind("example")}, {}, {1120, 800});
    for (const bool is_first : {true, false}) {
        driver.key(SDLK_F4);
        driver.finish_loading();
        driver.click(key_of("daily", "lines"));
        driver.finish_loading();
        CHECK(driver.match().info().aided() != is_first);
        driver.click(key_of("hint"));
        driver.finish_loading();
    }
}

TEST_CASE("Watching one's own daily game, and going on with it, is no second try") {
    const TempFolder folder;
    Driver driver({find_kind("example")}, folder.path(), {1120, 800});
    const auto play_todays = [&] {
        driver.key(SDLK_F4);
        driver.finish_loading();
        driver.click(key_of("daily", "lines"));
        driver.finish_loading();
    };
    play_todays();
    play_lines(driver, {"pass", "pass", "pass"});
    driver.show(Screen::replay);
    driver.key(SDLK_END);
    REQUIRE(driver.replay().shown().turns() == 3);
    driver.key(SDLK_ESCAPE);
    play_todays();
    CHECK(driver.match().turns() == 3);
    CHECK_FALSE(driver.match().info().aided());
}

TEST_CASE("A level may be played again unaided, and keeps its rival when it is restarted") {
    const Choice level{"classic", {{"board", "######|#    #|#@$ .#|######"}}};
    Driver driver({find_kind("lines")});
    for (int time = 0; time < 2; ++time) {
        paste_code(driver, "sokoban", level, Rival{.result = 4});
        play_lines(driver, {"move u"});
        driver.key(SDLK_n, Modifiers::command);
        CHECK(driver.match().info().rival.value().result == 4);
        play_lines(driver, {"move RR"});
        CHECK(verdict_against(driver).outcome == Outcome::win);
        CHECK_FALSE(driver.match().info().aided());
    }
}

TEST_CASE("A friend's link that is opened again leads back to the game under way") {
    Driver driver({find_kind("sokoban")});
    paste_code(driver, "lines", lines_deal, Rival{.result = 10});
    play_lines(driver, {"pass"});
    driver.launch({find_kind("snake")});
    paste_code(driver, "lines", lines_deal, Rival{.result = 30});
    CHECK(driver.match().turns() == 1);
    CHECK_FALSE(driver.match().info().aided());
    CHECK(status_against(driver).result == "30");
}

TEST_CASE("The computer joins a game under way, is saved with it, and stays for the next") {
    const TempFolder folder;
    Driver driver({find_kind("lines"), "squares", {}, 4}, folder.path(), {1120, 800});
    play_lines(driver, {"pass", "pass"});
    driver.choose_from_menu("rivals");
    driver.wait(1, 2);
    driver.click(key_of("rival", "easy"));
    CHECK(status_against(driver).result == std::to_string(friends_game()->standing().value));
    CHECK(driver.shell().rival().game()->shown().turns() == 2);
    CHECK_FALSE(driver.match().info().aided());
    driver.profile.flush();
    const MatchPtr saved =
        Profile(folder_storage(folder.path())).games(*find_kind("lines")).wait_for_unfinished(1).at(0);
    CHECK(RivalGame::open(saved->info().rival.value(), saved->kind(), saved->choice()));

    driver.key(SDLK_n, Modifiers::command);
    driver.finish_loading();
    CHECK(driver.match().choice().seed != 4);
    CHECK(driver.match().info().rival.value().kind == Rival::Kind::easy);
    CHECK(driver.shell().rival().game());
    driver.key(SDLK_F6);
    driver.wait(1, 2);
    driver.click(key_of("no rival"));
    CHECK_FALSE(driver.shows(key_of("rival")));
}

TEST_CASE("One's own best is a rival on its own deal") {
    const SampleFolder folder;
    Driver driver({find_kind("lines"), "standard"}, folder.path(), {1120, 800});
    driver.key(SDLK_F6);
    driver.wait(1, 2);
    driver.click(key_of("rival", "best"));
    CHECK(status_against(driver).result == "340");
    CHECK(driver.shell().rival().game());
    CHECK(driver.match().info().retried);
}

TEST_CASE("A released save with a rival opens whole") {
    const MatchPtr game = open_save_file(sample("rival-v1.igroteka"), all_kinds());
    const Rival& rival = game->info().rival.value();
    CHECK(game->verification() == Verification::agrees);
    CHECK(game->info().retried);
    CHECK(rival.name == "Аня");
    CHECK(RivalGame::open(rival, game->kind(), game->choice()));
}

TEST_CASE("A replay's file is named after its player, unless that name could mean something else") {
    const TempFolder folder;
    Driver driver({find_kind("lines")});
    driver.platform.downloads = folder.path();
    const auto [name, start] =
        GENERATE(std::pair("Аня K", "lines Аня K 20"), std::pair("../a", "lines 20"), std::pair("a\\b:c", "lines 20"));
    driver.profile.settings().set(preferences::player, std::string(name));
    driver.key(SDLK_n, Modifiers::command);
    play_lines(driver, {"pass"});
    export_replay(driver.match(), true, driver.shell());
    driver.finish_loading();
    CHECK(utf8_of(folder.files(".igroteka").at(0).lexically_relative(folder.path())).starts_with(start));
}

TEST_CASE("The rival's card covers nothing and fits its words, in every game, mode and language") {
    const Cell size = GENERATE(Cell{480, 360}, Cell{360, 640}, Cell{1120, 800});
    for (const Game* game : all_games()) {
        for (const std::string_view mode : game->kind().modes) {
            const MatchPtr theirs = game->kind().start(small_game(game->kind(), mode, 2), 0);
            Random dice(1);
            for (int move = 0; move < 6; ++move)
                make_random_move(*theirs, dice);
            INFO(game->kind().name << " " << mode << " " << size.x << "x" << size.y);
            Driver driver({find_kind("example")}, {}, size);
            play_against(*theirs, false, driver.shell());
            driver.finish_loading();
            driver.runner().run_at_once();
            driver.wait(0);
            REQUIRE(driver.shows(key_of("rival")) == game->rivalry(theirs->choice()).possible);
            if (!driver.shows(key_of("rival")))
                continue;
            const Rect card = driver.box_of(key_of("rival"));
            CHECK(card.clipped_to(driver.screen.canvas().bounds()).h > card.h - 1);
            for (const Id other : {key_of("board"), key_of("figure", 0), key_of("figure", 1), key_of("new"),
                                   key_of("pause"), key_of("remark"), key_of("back")})
                CHECK_FALSE(share_room(card, driver.app.ui().box_of(other).value_or(Rect())));
            for (const Language& language : languages()) {
                set_language(language.code);
                driver.wait(0);
                const std::string heading = driver.runner().board().status(driver.app.ui(), driver.shell()).heading;
                // A level's title may be too long in any case.
                std::erase(driver.app.ui().clipped_labels(), heading);
                CHECK(driver.app.ui().clipped_labels().empty());
            }
        }
    }
}

TEST_CASE("The verdict fits the smallest end card, in every language") {
    const Cell size = GENERATE(Cell{480, 360}, Cell{360, 640});
    const Rival rival =
        GENERATE(Rival{.name = "Alexandra", .result = 99'000}, Rival{.result = 0},
                 Rival{.kind = Rival::Kind::best, .result = 99'000}, Rival{.kind = Rival::Kind::par, .result = 99'000},
                 Rival{.kind = Rival::Kind::hard, .result = 99'000});
    for (const auto& [game, mode, line] :
         {std::tuple("lines", "standard", "pass"), {"blocks", "sprint", "drop"}, {"blocks", "timed", "drop"}}) {
        INFO(game << " " << mode << " " << size.x);
        Driver driver({find_kind("example")}, {}, size);
        driver.shell().launch_against(LaunchRequest::exactly(*find_kind(game), {mode, {}, 1}), {rival});
        driver.settle();
        play_to_the_end(driver, line);
        CHECK(driver.shows(key_of("verdict")));
        CHECK_FALSE(share_room(driver.box_of(key_of("end card")), driver.box_of(key_of("new"))));
        for (const Language& language : languages()) {
            set_language(language.code);
            driver.wait(0);
            INFO(driver.clipped_labels());
            CHECK(driver.clipped_labels().empty());
        }
    }
}

TEST_CASE("Each game's par is the same in every version and on every machine") {
    std::string pars;
    const Day day = day_of(std::chrono::year(2026) / 12 / 25);
    for (const Game* game : tested_catalog().round_of(day))
        pars.append(game->kind().name)
            .append(" ")
            .append(std::to_string(find_par(*game, day, Cancel()).rival.result.value_or(-1)))
            .append("\n");
    CHECK(pars == content_of(sample("pars-2026-12-25.txt")));
}

TEST_CASE("A day's results are a few lines, which own up to a second try") {
    set_language("en");
    const Day day = day_of(std::chrono::year(2026) / 12 / 25);
    DailyLog log;
    log.note("lines", {.value = 250, .counts = true}, {.started = 1, .daily = day});
    log.note("lines", {.value = 90, .counts = true}, {.started = 2, .daily = day, .retried = true});
    log.note("sokoban", {.value = 50, .lower_is_better = true, .counts = true}, {.started = 3, .daily = day});
    log.note("sokoban", {.value = 41, .lower_is_better = true, .counts = true},
             {.started = 4, .daily = day, .retried = true});
    log.note("blocks", {.lower_is_better = true}, {.started = 5, .daily = day});
    CHECK(log.games_finished(day) == 3);
    std::vector<DailyResult> results;
    for (const auto& [name, result, is_race] :
         {std::tuple("lines", 250, false), {"sokoban", 40, true}, {"snake", 9, false}, {"blocks", 61'500, true}}) {
        const DailyPar par{{.kind = Rival::Kind::par, .result = result}, {.lower_is_better = is_race}};
        results.emplace_back(tested_catalog().game_of(*find_kind(name)), day, log, &par);
    }
    CHECK(round_as_text(day, results, 2, "https://example.org/") == "Igroteka 2026-12-25 · 3/4\n"
                                                                    "🟩 Lines: 250 · par 250\n"
                                                                    "🟨 Sokoban: 41 moves † · par 40 moves\n"
                                                                    "🟨 Blocks: — · par 1:01.50\n"
                                                                    "† with undo, hints or a second try\n"
                                                                    "Streak: 2 days\n"
                                                                    "https://example.org/");
}

TEST_CASE("A daily game is played against its par, and the page then copies the result") {
    Driver driver({find_kind("example")}, {}, {1120, 800});
    driver.key(SDLK_F4);
    driver.finish_loading();
    driver.wait(1, 2);
    driver.click(key_of("daily", "blocks"));
    play_to_the_end(driver, "drop");
    const std::string par = status_against(driver).result;
    CHECK(verdict_against(driver).headline == "Short of par");
    driver.click(key_of("end card", 0));
    driver.wait(1, 2);
    driver.click(key_of("copy results"));
    CHECK(mentions(TestPlatform::clipboard, " · 1/6\n🟨 Blocks: "));
    CHECK(mentions(TestPlatform::clipboard, " · par " + par + "\n"));
    driver.click(key_of("daily", "blocks"));
    CHECK(driver.match().info().retried);
}

TEST_CASE("More repeats nothing that the header shows") {
    Driver driver({find_kind("lines")}, {}, {1280, 800});
    driver.key(SDLK_F9);
    for (const char* name : {"records", "settings", "help", "sound", "modes"})
        CHECK_FALSE(driver.shows(key_of("menu", name)));
    CHECK(driver.shows(key_of("menu", "saved")));
    Driver phone({find_kind("lines")}, {}, {360, 640});
    phone.key(SDLK_F9);
    for (const char* name : {"records", "settings", "help", "sound"})
        CHECK(phone.box_of(key_of("menu", name)).bottom() < phone.screen.canvas().bounds().bottom());
}

TEST_CASE("A defeat by the computer in Lines still leads to the review") {
    Driver driver({find_kind("lines"), lines_deal.mode, {}, lines_deal.seed}, {}, {900, 700});
    driver.runner().set_rival(Rival{Rival::Kind::easy});
    driver.finish_loading();
    while (!driver.match().over())
        driver.key(SDLK_m);
    driver.finish_loading();
    driver.wait(10, 1);
    REQUIRE(verdict_against(driver).outcome == Outcome::loss);
    driver.click(key_of("end card", 1));
    driver.finish_loading();
    CHECK((driver.current() != Screen::game && driver.match().over()));
}

} // namespace igroteka::test
