#include "game/example/rules.hpp"
#include "tests/support/driver.hpp"
#include "tests/support/session_suite.hpp"

namespace igroteka::example {
namespace {

using namespace test;

struct WithClock : Rules {
    static constexpr RuleParts parts{.clock = true};
    static bool has_clock(const Setup& setup);
    static bool running(const State& state);
};

struct Ticking : WithClock {
    static Effect tick(const Setup& setup, State& state, int microseconds, std::vector<Event>& events);
};

struct MistypedTick : WithClock {
    static Effect tick(const Setup& setup, State& state, std::vector<Event>& events);
};

struct UndeclaredClock : Ticking {
    static constexpr RuleParts parts{};
};

struct MissingAdviser : Rules {
    static constexpr RuleParts parts{.adviser = true};
};

static_assert(GameRules<Rules> && GameRules<Ticking>);
static_assert(!GameRules<MistypedTick> && !GameRules<UndeclaredClock> && !GameRules<MissingAdviser>);

} // namespace

TEST_CASE("The example game passes the session suite") {
    for (const std::string_view mode : Rules::modes)
        SessionSuite<Rules>(*find_kind("example"), {std::string(mode)}).run();
}

TEST_CASE("The example game gets undo, saves, records, replays and its own keys from the shell") {
    const TempFolder folder;
    // Pressing twice is as not pressing, so the presses that made the board also solve it.
    Random deal(3);
    std::vector<Cell> solution;
    while (solution.size() < 6)
        solution.push_back(Grid<int>(3, 3).cell_at(deal.below(9)));
    {
        Driver driver({find_kind("example"), "small", {}, 3}, folder.path());
        driver.runner().keys().bind(driver.profile.settings(), actions::undo, 0, SDL_SCANCODE_U);
        driver.click(key_of("lamp", solution[0]));
        driver.click(key_of("lamp", Cell{1, 1}));
        driver.key(SDLK_u);
        CHECK(driver.state<Rules>().moves == 1);
        CHECK_FALSE(driver.shows(key_of("hint")));
    }
    Driver driver({all_kinds()[0]}, folder.path(), {1120, 1000});
    driver.click(key_of("back"));
    driver.click(key_of("shelf", "example"));
    for (std::size_t move = 1; move < solution.size() && !driver.match().over(); ++move) {
        driver.wait(1, 2);
        driver.click(key_of("lamp", solution[move]));
    }
    REQUIRE(driver.match().over());
    CHECK(driver.profile.records().is_record(driver.match()));

    driver.wait(1, 4);
    driver.click(key_of("end card", 1));
    driver.wait(10, 4);
    CHECK(driver.replay().shown().over());
}

TEST_CASE("Rules with no edit of their own are set by their fields") {
    const MatchPtr match = find_kind("example")->start({"small"}, 0);
    match->run_line(R"(set {"lamps": ["11.", "1..", "..."]})");
    CHECK(mentions(refusal([&] { match->run_line(R"(set {"lamp": 1})"); }), "lamp"));
    match->run_line("press 0 0");
    CHECK(match->describe() == parse_json(R"({"lamps": ["...", "...", "..."], "moves": 1, "over": true})"));
}

} // namespace igroteka::example
