#include "engine/language/language.hpp"
#include "game/lines/rules/puzzles.hpp"
#include "game/lines/view/words.hpp"
#include "tests/game/lines/player.hpp"
#include "tests/support/catch.hpp"

#include <thread>

namespace igroteka::lines {
namespace {

/// Frames go on being drawn while another thread works.
template <class Condition>
void wait_until(Player& player, Condition condition) {
    for (int frame = 0; frame < 100'000 && !condition(); ++frame) {
        player.wait(0.05, 20);
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    REQUIRE(condition());
}

void choose_mode(Player& player, std::string_view mode) {
    player.click(key_of("modes"));
    player.key(mode == "custom" ? SDLK_END : SDLK_HOME);
    player.wait(1, 2);
    player.click(key_of("mode", mode));
    player.wait(1, 2);
}

} // namespace

TEST_CASE("A hint is explained in the player's language") {
    const Sight sight{variant_of(Mode::standard), drawn_board("11.1...../........./1........")};
    set_language("en");
    CHECK(explanation(sight, Move{{0, 2}, {2, 0}}) == "Makes four reds.");
    set_language("ru");
    CHECK(explanation(sight, Move{{0, 2}, {2, 0}}) == "Собирает четыре красных.");
}

TEST_CASE("The coach plays Lines until the player takes over") {
    Player player;
    player.choose_from_menu("watch");
    player.key(SDLK_EQUALS);
    CHECK(player.runner().computer()->speed() == 2);
    wait_until(player, [&] { return player.match().turns() >= 3; });
    player.key(SDLK_F5);
    const int turns = player.match().turns();
    player.wait(2, 5);
    player.move();
    CHECK(player.match().turns() == turns + 1);
    CHECK(player.match().info().unranked);
}

TEST_CASE("The review goes through a lost game, and plays on from the move on show") {
    const Cell size = GENERATE(Cell{480, 360}, Cell{360, 480});
    Player player("custom", {{"width", "5"}, {"height", "5"}, {"line", "4"}}, size);
    player.key(SDLK_m);
    player.key(SDLK_m);
    const State second = player.game();
    player.pass_to_the_end();
    player.wait(1, 5);
    player.click(key_of("end card", 1));
    wait_until(player, [&] { return player.shows(key_of("review chart")); });
    CHECK(player.clipped_labels().empty());
    for (int step = 0; step < 12; ++step)
        player.key(SDLK_LEFT);
    player.key(SDLK_RIGHT);
    player.key(SDLK_RIGHT);
    player.wait(2, 5);
    CHECK(player.is_still());
    player.click(key_of("play on"));
    CHECK((player.game() == second));
    CHECK(player.shows(key_of("board")));
}

TEST_CASE("Leaving the review, even before it is ready, keeps the finished game") {
    Player player;
    player.pass_to_the_end();
    player.key(SDLK_r);
    REQUIRE(player.current() == Screen::chooser);
    player.key(SDLK_ESCAPE);
    CHECK(player.match().over());
    CHECK(player.shows(key_of("board")));
}

TEST_CASE("Custom rules come from the settings, and do not follow the player to another mode") {
    Player player;
    player.profile.settings().set("lines.width", 12);
    choose_mode(player, "custom");
    CHECK(player.game().board.width() == 12);
    player.move();
    choose_mode(player, "1992");
    CHECK(player.game().board.width() == 9);
    CHECK(count_balls(player.game().board) == 5);
}

TEST_CASE("A solved puzzle leads to the next, which is remembered") {
    Player player("puzzle", {{"puzzle", "3"}});
    while (!player.match().over())
        player.move();
    player.wait(1, 5);
    CHECK(player.profile.records().best_for(player.match()).has_value());
    player.key(SDLK_RETURN);
    CHECK((player.game().board == puzzles()[3].board));
    CHECK(player.profile.settings().number("lines.puzzle", 0, 0, 99) == 4);
    player.wait(1, 5);
    player.choose_from_menu("previous puzzle");
    CHECK((player.game().board == puzzles()[2].board));
}

TEST_CASE("The clock of a blitz waits for the first click, and stops in a pause") {
    Player player("blitz", Options{});
    const int whole = player.game().microseconds_left;
    player.wait(2, 10);
    CHECK(player.is_still());
    player.move();
    player.wait(1, 20);
    player.key(SDLK_p);
    player.wait(5, 10);
    CHECK(player.game().microseconds_left == whole - 1'000'000);
    CHECK(player.is_still());
}

} // namespace igroteka::lines
