#include "engine/platform/system.hpp"
#include "tests/game/progress/played_folders.hpp"
#include "tests/support/catch.hpp"

#include <cstdlib>

namespace igroteka::test::progress {

// Windows takes its zone from the system, not from such rules.
#ifndef _WIN32

/// The player's time zone, for a while.
class Zone {
public:
    explicit Zone(const char* rule) {
        if (const char* before = std::getenv("TZ"))
            before_ = before;
        move_to(rule);
    }
    ~Zone() { before_ ? setenv("TZ", before_->c_str(), 1) : unsetenv("TZ"); }
    Zone(const Zone&) = delete;
    Zone& operator=(const Zone&) = delete;

    static void move_to(const char* rule) {
        workers().wait_until_idle();
        setenv("TZ", rule, 1);
    }

private:
    std::optional<std::string> before_;
};

// A whole day apart, so that going from one to the other is the same as a night passing.
constexpr const char* far_west = "WWW12";
constexpr const char* far_east = "EEE-12";

TEST_CASE("The Daily page follows the date overnight, and Play then starts the new day's game") {
    const Zone zone(far_west);
    Driver driver({find_kind("lines")}, {}, {1000, 800});
    const Day yesterday = local_day(milliseconds_since_1970());
    driver.show(Screen::daily);
    Zone::move_to(far_east);
    driver.click(key_of("daily", "lines"));
    CHECK(driver.match().info().daily == yesterday + 1);
    CHECK(driver.match().info().day_begun() == yesterday + 1);
}

TEST_CASE("A daily game that is begun in one zone and finished in another is on time") {
    const Zone zone(far_west);
    const TempFolder folder;
    const Day day = local_day(milliseconds_since_1970());
    {
        Driver driver({find_kind("lines")}, folder.path());
        driver.launch(LaunchRequest::exactly(*find_kind("sokoban"), room_game({}, "")->choice(), day));
        driver.match().run_line("move R");
    }
    Zone::move_to(far_east);
    go_on(folder.path(), "move R");
    CHECK(stored_at(folder.path()).daily.kept(day));
    fs::remove(folder / "daily.json");
    CHECK(heal(data_folder_at(folder.path()), Cancel()).summary.daily.kept(day));
}

TEST_CASE("Days of 23 and 25 hours neither break a streak nor count twice") {
    using namespace std::chrono;
    struct Change {
        const char* rule;
        Day day;
        /// Its beginning, in hours from midnight UTC, and its length.
        int begins;
        int hours;
    };
    constexpr const char* prague = "CET-1CEST,M3.5.0,M10.5.0/3";
    // There the clocks change at midnight.
    constexpr const char* havana = "CST5CDT,M3.2.0/0,M11.1.0/1";
    for (const Change& change :
         {Change{prague, day_of(2026y / 3 / 29), -1, 23}, Change{prague, day_of(2026y / 10 / 25), -2, 25},
          Change{havana, day_of(2026y / 3 / 8), 5, 23}, Change{havana, day_of(2026y / 11 / 1), 4, 25}}) {
        const Zone zone(change.rule);
        const std::int64_t first = (change.day * 24LL + change.begins) * 3'600'000;
        const std::int64_t last = first + change.hours * 3'600'000LL - 1;
        DailyLog log;
        for (const auto& [started, day] : {std::pair(first - 1, change.day - 1), std::pair(first, change.day),
                                           std::pair(last, change.day), std::pair(last + 1, change.day + 1)}) {
            CHECK(local_day(started) == day);
            log.note(*room_game({.started = started, .daily = day}, "RR"));
        }
        CHECK(log.streak(change.day + 1) == 3);
    }
}

#endif

} // namespace igroteka::test::progress
