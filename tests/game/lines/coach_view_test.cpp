#include "engine/language/language.hpp"
#include "game/lines/rules/puzzles.hpp"
#include "game/lines/view/modes.hpp"
#include "game/lines/view/words.hpp"
#include "tests/game/lines/player.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/helpers.hpp"

namespace igroteka::lines {
namespace {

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
    CHECK(move_text(sight.board, Move{{0, 2}, {2, 0}}) + loss_text(2350) == "a1 → c3−2.4");
    set_language("ru");
    CHECK(explanation(sight, Move{{0, 2}, {2, 0}}) == "Собирает четыре красных.");
}

TEST_CASE("The coach plays Lines until the player takes over") {
    Player player;
    player.choose_from_menu("watch");
    player.key(SDLK_EQUALS);
    CHECK(player.runner().computer()->speed() == 2);
    player.wait_until([&] { return player.match().turns() >= 3; });
    player.key(SDLK_F5);
    const int turns = player.match().turns();
    player.wait(2, 5);
    player.move();
    CHECK(player.match().turns() == turns + 1);
    CHECK(player.match().info().unranked);
}

TEST_CASE("Watch and replays go as slowly as a quarter of their speed") {
    Player player;
    player.move();
    player.move();
    player.show(Screen::replay);
    for (int press = 0; press < 3; ++press)
        player.key(SDLK_MINUS);
    CHECK_FALSE(player.replay().state_of(actions::slower).enabled);
    // At the usual speed, four clicks with no time between them take 1.6 s.
    player.wait(4, 240);
    CHECK(player.replay().shown().turns() == 1);
    player.wait(2.5, 240);
    CHECK(player.replay().shown().turns() == 2);
    player.key(SDLK_ESCAPE);
    player.key(SDLK_F5);
    player.key(SDLK_MINUS);
    CHECK(player.runner().computer()->speed() == 0.5);
}

TEST_CASE("Enter plays the hint on show, unless the cursor has moved since") {
    Player player;
    player.key(SDLK_h);
    player.wait_for_hint();
    player.key(SDLK_RETURN);
    CHECK(player.match().turns() == 1);
    player.key(SDLK_h);
    player.wait_for_hint();
    player.key(SDLK_LEFT);
    player.key(SDLK_RETURN);
    CHECK(player.match().turns() == 1);
}

TEST_CASE("Settings hide the next balls, and slow a ball down") {
    Player player;
    CHECK(player.shows(key_of("figure", 1)));
    player.profile.settings().set("lines.show_next", false);
    player.profile.settings().set("lines.ball_speed", 25);
    player.move();
    CHECK_FALSE(player.shows(key_of("figure", 1)));
    player.wait(0.6);
    CHECK_FALSE(player.is_still());
}

TEST_CASE("Only the first record asks for a name") {
    Player player("custom", {{"width", "5"}, {"height", "5"}, {"line", "3"}, {"colours", "4"}});
    player.shell().set_teaching(true);
    player.score();
    player.pass_to_the_end();
    player.wait(2, 5);
    player.click(key_of("sign record"));
    REQUIRE(player.current() == Screen::name);
    SECTION("which then goes on it") {
        player.send({.kind = Input::Kind::typed, .text = "Ada"});
        player.key(SDLK_RETURN);
        CHECK(player.match().info().player == "Ada");
    }
    SECTION("even if none is given") {
        player.launch({&kind(), "custom", {{"width", "6"}, {"height", "5"}, {"line", "3"}, {"colours", "4"}}, 5});
        player.score();
        player.pass_to_the_end();
    }
    player.wait(2, 5);
    CHECK(player.shows(key_of("end card", 0)));
    CHECK_FALSE(player.shows(key_of("sign record")));
}

TEST_CASE("The puzzles have a grid that starts them, and one page of records") {
    const test::TempFolder folder;
    Player player(folder.path());
    for (const int puzzle : {1, 2}) {
        player.launch(request_for_puzzle(puzzle));
        while (!player.match().over())
            player.move();
    }
    set_language("en");
    CHECK(puzzles_solved(player.profile.records()) == "Solved: 2 of 48");
    player.key(SDLK_F3);
    player.finish_loading();
    CHECK(player.shows(key_of("result", 2)));
    CHECK_FALSE(player.shows(key_of("category after")));
    player.key(SDLK_ESCAPE);
    player.key(SDLK_o, Modifiers::command);
    player.wait(1, 2);
    player.click(key_of("puzzle", 9));
    CHECK((player.game().board == puzzles()[8].board));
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
