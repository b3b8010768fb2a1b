#include "game/blocks/rules/adviser.hpp"
#include "game/blocks/rules/contest.hpp"
#include "game/blocks/rules/garbage.hpp"
#include "game/blocks/rules/scoring.hpp"
#include "tests/game/blocks/table.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/driver.hpp"

namespace igroteka::blocks {
namespace {

void top_out(Table& game, int player) {
    while (!game.state.over && game.state.contest->interval == 0)
        game.run(player == 0 ? "drop" : "rival drop");
}

/// Lets time pass in a window, and the rival's worker keep up with it.
void play_on_for(test::Driver& driver, double seconds) {
    for (int step = 0; step < static_cast<int>(seconds * 10); ++step) {
        driver.wait(0.1, 10);
        workers().wait_until_idle();
    }
}

} // namespace

TEST_CASE("Clears send the rows of the attack table") {
    const auto plain = [](int lines, Spin spin) { return rows_sent(lines, spin, false, 0, false); };
    CHECK(std::array{plain(1, Spin::none), plain(2, Spin::none), plain(3, Spin::none), plain(4, Spin::none)} ==
          std::array{0, 1, 2, 4});
    CHECK(std::array{plain(0, Spin::full), plain(1, Spin::full), plain(2, Spin::full), plain(3, Spin::full)} ==
          std::array{0, 2, 4, 6});
    CHECK(std::array{plain(1, Spin::mini), plain(2, Spin::mini)} == std::array{0, 1});
    CHECK(rows_sent(4, Spin::none, true, 4, false) == 4 + 1 + 2);
    CHECK(rows_sent(1, Spin::none, false, 30, false) == 5);
    CHECK(rows_sent(4, Spin::none, true, 4, true) == 10);
}

TEST_CASE("An attack cancels the sender's waiting rows, and the rest wait for the rival") {
    Table game(Mode::two);
    receive_attack(game.state, 3);
    game.clear_four_rows();
    CHECK(game.state.sent == 4);
    CHECK(rows_waiting(game.state) == 0);
    CHECK(rows_waiting(game.state.side(1)) == 1);
    receive_attack(game.state, 7);
    game.clear_four_rows();
    CHECK(game.state.sent == 9);
    CHECK(rows_waiting(game.state) == 2);
    CHECK(rows_of_garbage(game.state.field) == 1);
}

TEST_CASE("Waiting rows rise eight at a time, and one attack's rows share a hole") {
    Table game(Mode::two);
    game.state.waiting = {{3, 0}, {7, 9}};
    game.play(Move::drop);
    const Well well = well_of(game.state.field);
    for (int y = 32; y < 40; ++y)
        CHECK(well.row(y) == (y < 35 ? 0x3feU : 0x1ffU));
    CHECK((game.state.waiting == std::vector<Attack>{{2, 9}}));
}

TEST_CASE("Both sides get the same pieces, whatever garbage they are sent") {
    Table game(Mode::two);
    receive_attack(game.state, 1);
    for (int piece = 0; piece < 30; ++piece) {
        REQUIRE(game.state.piece.shape == game.state.side(1).piece.shape);
        for (const int player : {0, 1})
            game.state.side(player).field = {10, 40};
        game.run("drop");
        game.run("rival drop");
    }
}

TEST_CASE("A match goes on round by round until one side has its wins") {
    Table game(Choice{"two", {{"wins", "3"}}, 1});
    for (const int loser : {0, 1, 1, 0}) {
        top_out(game, loser);
        REQUIRE_FALSE(game.state.over);
        CHECK(game.state.contest->winner == 1 - loser);
        CHECK(game.run("left") == Effect::ignored);
        CHECK_NOTHROW(Rules::validate(game.setup, game.state));
        game.wait(Tick{round_interval} * ticks_per_second / 1'000'000);
        CHECK(game.state.contest->interval == 0);
        CHECK(well_of(game.state.side(loser).field).stack_height() == 0);
        CHECK(game.state.queue == game.state.side(1).queue);
    }
    top_out(game, 1);
    CHECK((game.state.over && game.state.won));
    CHECK(game.state.contest->wins == std::vector{3, 2});
}

TEST_CASE("A round that both sides lose at once counts for neither") {
    Table game(Mode::two);
    while (game.state.contest->interval == 0)
        game.wait(1);
    CHECK_FALSE(game.state.contest->winner);
    CHECK(game.state.contest->wins == std::vector{0, 0});
    CHECK(game.state.speed > 1);
    game.run("next_round");
    CHECK(game.run("left") == Effect::changed);
}

TEST_CASE("The computer rival plays in the window, stops in a pause, and replays from its log alone") {
    test::Driver driver({&kind(), "versus", {{"rival", "8"}}, 1});
    const State& state = driver.state<Rules>();
    play_on_for(driver, 5);
    CHECK(state.side(1).tally.pieces >= 3);
    CHECK_FALSE(driver.match().begun());
    driver.tap(SDL_SCANCODE_LEFT);
    CHECK(driver.match().begun());

    driver.key(SDLK_p);
    const State paused = state;
    play_on_for(driver, 1);
    CHECK((state == paused));

    const MatchPtr opened = open_save(driver.match().capture()(), std::array{&kind()});
    CHECK(opened->verification() == Verification::agrees);
    driver.shell().resume(opened);
    driver.settle();
    driver.key(SDLK_p);
    play_on_for(driver, 3);
    CHECK(driver.state<Rules>().side(1).tally.pieces > paused.side(1).tally.pieces);
}

TEST_CASE("A win over the computer is a record, outlasts the keys still coming, and leads to the next rival") {
    test::Driver driver({&kind(), "versus", {{"rival", "2"}}, 1});
    play_on_for(driver, 2);
    while (!driver.match().over())
        driver.match().run_line("rival drop");
    for (const SDL_Keycode still_playing : {SDLK_RIGHT, SDLK_DOWN, SDLK_RIGHT, SDLK_SPACE}) {
        driver.wait(0.2, 10);
        driver.key(still_playing);
    }
    CHECK((driver.current() == Screen::game && driver.match().over()));
    driver.wait(2, 4);
    CHECK(driver.profile.records().best_in("blocks", "versus-2"));
    driver.key(SDLK_RETURN);
    CHECK(driver.match().standing().category == "versus-3");
}

TEST_CASE("Two players hold their own keys or controllers at the same time") {
    test::Driver driver({&kind(), "two", {}, 1});
    driver.runner().run_at_once();
    const State& state = driver.state<Rules>();
    const int start = state.piece.box.x;
    SECTION("on one keyboard") {
        driver.press(SDL_SCANCODE_A);
        driver.press(SDL_SCANCODE_RIGHT);
        driver.wait(0.5, 10);
        driver.tap(SDL_SCANCODE_SLASH);
    }
    SECTION("on two controllers") {
        for (const auto& [button, number] : {std::pair(Pad::left, 0), {Pad::right, 1}})
            driver.send({.kind = Input::Kind::key_down, .pad = button, .pad_number = number});
        driver.wait(0.5, 10);
        driver.send({.kind = Input::Kind::key_down, .pad = Pad::right_bumper, .pad_number = 1});
    }
    CHECK(state.piece.box.x <= start - 3);
    CHECK(state.tally.pieces == 0);
    CHECK((well_of(state.side(1).field).row(39) | well_of(state.side(1).field).row(38)) >= 1U << 9U);
}

TEST_CASE("A match of one round shows what each side has sent") {
    test::Driver driver({&kind(), "two", {{"wins", "1"}}, 1});
    auto& match = match_of<Rules>(driver.match());
    while (match.state().sent == 0)
        for (const Command& move :
             Adviser().advise(Rules::see(match.setup(), match.state()), Effort::quick, Cancel()).commands)
            match.apply(move);
    CHECK(driver.runner().board().status(driver.app.ui(), driver.shell()).figures.back().value ==
          std::to_string(match.state().sent) + "–0");
}

TEST_CASE("The rival's field is as large as the player's, but small on an upright phone") {
    test::Driver desk({&kind(), "versus"}, {}, {900, 640});
    CHECK(desk.box_of(key_of("field", 0)).w == desk.box_of(key_of("field", 1)).w);
    test::Driver phone({&kind(), "versus"}, {}, {390, 844});
    CHECK(phone.box_of(key_of("field", 0)).w > 0.6F * phone.screen.canvas().bounds().w);
    CHECK(phone.box_of(key_of("field", 1)).x > phone.box_of(key_of("field", 0)).right());
}

TEST_CASE("Two players read their keys until one of them starts") {
    test::Driver driver({&kind(), "two", {}, 1});
    driver.wait(5, 10);
    CHECK(driver.state<Rules>().time == 0);
    driver.key(SDLK_RETURN);
    driver.wait(5, 10);
    CHECK(driver.state<Rules>().time > 0);
}

} // namespace igroteka::blocks
