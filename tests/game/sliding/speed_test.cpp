#include "engine/play/race.hpp"
#include "engine/storage/healing.hpp"
#include "game/sliding/player/method.hpp"
#include "game/sliding/rules/averages.hpp"
#include "game/sliding/rules/rules.hpp"
#include "tests/support/driver.hpp"
#include "tests/support/session_suite.hpp"

namespace igroteka::sliding {
namespace {

using namespace test;

LaunchRequest speed_game(const char* size = "4x4") {
    return {&kind(), "speed", {{"size", size}}, 1};
}

Cell gap_in(Driver& driver) {
    return place_of(driver.state<Rules>().board, blank);
}

Point middle_of_cell(Driver& driver, Cell cell) {
    return driver.box_of(key_of("board")).row(cell.y, 4).column(cell.x, 4).centre();
}

void make_first_move(Driver& driver) {
    driver.key(gap_in(driver).y == 0 ? SDLK_UP : SDLK_DOWN);
}

/// Solves the board so that the stopwatch shows so many more seconds.
void solve_in(Driver& driver, int seconds) {
    const std::vector<Tile> moves = solve_by_method(driver.state<Rules>().board);
    for (std::size_t index = 0; index < moves.size(); ++index) {
        driver.match().run_line(Rules::print({moves[index]}));
        if (index == 0)
            driver.match().advance(Tick{seconds} * ticks_per_second);
    }
    driver.wait(1, 2);
    REQUIRE(driver.match().over());
}

Series solves_so_far(Driver& driver) {
    driver.profile.history(kind());
    driver.settle();
    return driver.profile.history(kind()).up_to(driver.match());
}

} // namespace

TEST_CASE("Sliding's speed mode passes the session suite") {
    SessionSuite<Rules>(kind(), {"speed"}).run();
}

TEST_CASE("A race's times are cut short, and a lead has its sign") {
    CHECK(stopwatch_time(9'007) == "9.007");
    CHECK(stopwatch_time(61'050) == "1:01.050");
    CHECK(race_time(41'239) == "0:41.23");
    CHECK(lead_text(-420) == "−0.42");
    CHECK(split_row("", 1'500, 400).note == "+1.10");
    CHECK(split_row("", std::nullopt, 400).note == "0.40");
}

TEST_CASE("An average drops the best and the worst, and a second DNF spoils it") {
    constexpr SolveTime dnf;
    CHECK(trimmed_mean(Series{10'000, 1, 12'000, 99'000, 11'002}) == 11'001);
    CHECK(trimmed_mean(Series{10'000, dnf, 12'000, 9'000, 14'000}) == 12'000);
    CHECK_FALSE(trimmed_mean(Series{10'000, dnf, 12'000, dnf, 14'000}));
    CHECK(trimmed_mean(Series{10, 20, 30, 40, 50, 60, 70, 80, 90, 100, 110, dnf}) == 65);

    const Series times{50, 40, 30, 20, 10, 10, dnf, dnf};
    CHECK_FALSE(average_of(12, times).exists);
    CHECK(average_of(5, std::span(times).first(6)).is_record);
    const Average average = average_of(5, times);
    CHECK((average.exists && !average.current && average.best == 20 && !average.is_record));
}

TEST_CASE("The stopwatch runs from the first move to the last, and notes each row") {
    const auto match = kind().start({"speed"}, 0);
    match->run_line(R"(set {"tiles": [1, 2, 3, 0, 5, 6, 7, 4, 9, 10, 11, 8, 13, 14, 15, 12]})");
    for (const char* line : {"slide 3", "slide 3", "slide 4", "slide 8", "slide 12"}) {
        match->advance(121);
        match->run_line(line);
    }
    match->advance(500);
    const Json state = match->describe();
    CHECK(state["time_ms"] == 2016);
    CHECK(state["splits_ms"] == parse_json("[1008, 1512]"));
    CHECK(state["over"] == true);
    CHECK(mentions(refusal([] { kind().start({"numbers"}, 0)->run_line("pause"); }), "unknown command"));
}

TEST_CASE("Against the clock a tile moves on the press, and a sweep leads the gap round corners") {
    const bool sweeps = GENERATE(false, true);
    Driver driver(speed_game());
    driver.profile.settings().set("sliding.control", sweeps ? 1 : 0);
    const auto at = [&](Cell cell) { return middle_of_cell(driver, cell) * driver.screen.canvas().scale(); };
    driver.click(middle_of_cell(driver, {0, gap_in(driver).y}));
    driver.click(middle_of_cell(driver, {0, 3}));
    driver.send({Input::Kind::pointer_down, at({0, 0})});
    CHECK((gap_in(driver) == Cell{0, 0}));
    const int moves = driver.state<Rules>().moves;
    // No frame is drawn between these.
    for (const Cell cell : {Cell{2, 0}, Cell{2, 1}, Cell{1, 1}, Cell{3, 3}})
        driver.send({Input::Kind::pointer_move, at(cell)});
    CHECK((gap_in(driver) == (sweeps ? Cell{3, 3} : Cell{0, 0})));
    CHECK(driver.state<Rules>().moves == moves + (sweeps ? 8 : 0));
    driver.send({Input::Kind::pointer_up, at({3, 3})});
    driver.point_at(middle_of_cell(driver, {3, 0}));
    CHECK(driver.state<Rules>().moves == moves + (sweeps ? 8 : 0));
}

TEST_CASE("Hovering moves nothing until the pointer has been to the gap") {
    Driver driver(speed_game());
    driver.profile.settings().set("sliding.control", 2);
    const Cell gap = gap_in(driver);
    driver.point_at(middle_of_cell(driver, {(gap.x + 2) % 4, gap.y}));
    CHECK_FALSE(driver.match().begun());
    driver.point_at(middle_of_cell(driver, gap));
    const Cell far{(gap.x + 2) % 4, (gap.y + 1) % 4};
    driver.point_at(middle_of_cell(driver, far));
    CHECK((gap_in(driver) == far));
}

TEST_CASE("A pause shows no tiles until the clock runs again, and makes the solve a DNF; a stall is timed") {
    Driver driver(speed_game());
    driver.wait(5, 1);
    make_first_move(driver);
    driver.stall(3);
    CHECK(driver.match().standing().value == 3000);
    driver.send({Input::Kind::focus_lost});
    driver.wait(5, 1);
    CHECK_FALSE(driver.shows(key_of("board")));
    driver.send({Input::Kind::focus_gained});
    driver.wait(1);
    REQUIRE(driver.runner().clock().countdown() > 0);
    CHECK_FALSE(driver.shows(key_of("board")));
    CHECK(driver.match().standing().value == 3000);
    driver.wait(1);
    CHECK(driver.shows(key_of("board")));
    solve_in(driver, 1);
    CHECK_FALSE(driver.profile.records().best_for(driver.match()));
    CHECK((solves_so_far(driver) == Series{std::nullopt}));
    CHECK(open_save(driver.match().capture()(), all_kinds())->describe()["paused"] == true);
}

TEST_CASE("Solves and DNFs keep their order across restarts, and come back from the finished games alone") {
    constexpr SolveTime dnf;
    const Series played{dnf, 9000, 7000, dnf, dnf, 8000};
    const TempFolder folder;
    {
        Driver driver(speed_game("3x4"), folder.path());
        for (const SolveTime& time : played) {
            // A scramble that is only looked at is no attempt.
            driver.key(SDLK_SPACE);
            time ? solve_in(driver, static_cast<int>(*time / 1000)) : make_first_move(driver);
            driver.profile.flush();
            driver.key(SDLK_SPACE);
        }
        CHECK((solves_so_far(driver) == played));
    }
    CHECK(folder_storage(folder.path())->list("saves/sliding").empty());
    if (GENERATE(false, true)) {
        for (const Storage::Entry& file : folder_storage(folder.path())->list({}))
            if (utf8_of(file.name).starts_with("records"))
                std::filesystem::remove(folder.path() / file.name);
        for (const char* lost : {"index", "best"})
            std::filesystem::remove_all(folder / lost);
        heal({folder_storage(folder.path()), all_kinds(), {}}, Cancel());
    }
    Driver driver(speed_game("3x4"), folder.path());
    CHECK((solves_so_far(driver) == played));
    const Records::Best best = driver.profile.records().best_for(driver.match()).value_or(Records::Best{});
    CHECK((best.value == 7000 && best.splits.size() == 2));
    CHECK(driver.profile.records().attempts_in("sliding", "speed-3x4") == 3);
    CHECK(driver.shell().catalog().game_of(kind()).result_text("speed-3x4", best) == "7.000");
}

TEST_CASE("No label is cut short in a long run of solves") {
    const Cell window = GENERATE(Cell{480, 360}, Cell{360, 480}, Cell{360, 640}, Cell{1280, 720});
    const TempFolder folder;
    Driver driver(speed_game(), folder.path(), window);
    const auto check_labels = [&] {
        for (const Language& language : languages()) {
            set_language(language.code);
            driver.finish_loading();
            INFO(driver.clipped_labels());
            CHECK(driver.clipped_labels().empty());
        }
    };
    for (int solve = 0; solve < 5; ++solve) {
        driver.key(SDLK_SPACE);
        solve_in(driver, 200 - solve);
    }
    REQUIRE((driver.shows(key_of("end card", 0)) && driver.shows(key_of("table"))));
    check_labels();
    driver.show(Screen::records);
    check_labels();
    driver.show(Screen::game);
    driver.key(SDLK_PAGEUP);
    CHECK(driver.match().standing().category == "speed-5x5");
    check_labels();
}

TEST_CASE("A size chosen above the modes goes to the mode that is chosen next") {
    Driver driver({&kind(), "numbers"}, {}, {900, 700});
    const auto change_to = [&](std::string_view mode, std::optional<int> columns) {
        driver.show(Screen::modes);
        if (columns)
            driver.click(key_of(key_of("sliding.columns"), *columns - shortest_side));
        driver.click(key_of("mode", mode));
        return match_of<Rules>(driver.match()).setup().size.x;
    };
    const int usual = match_of<Rules>(driver.match()).setup().size.x;
    CHECK(change_to("speed", 7) == 7);
    CHECK(change_to("numbers", std::nullopt) == usual);
    CHECK(change_to("speed", std::nullopt) == 7);
}

} // namespace igroteka::sliding
