#include "game/shell/preferences.hpp"
#include "tests/game/lines/player.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/helpers.hpp"

namespace igroteka::lines {

using namespace test;

TEST_CASE("A click shows in the very next frame") {
    Player player;
    player.wait(1);
    const Move move = player.advice();
    for (const Cell cell : {move.from, move.to}) {
        player.point_at(player.centre_of(cell));
        const auto before = player.pixels();
        player.send({Input::Kind::pointer_down, player.centre_of(cell) * player.screen.canvas().scale()});
        CHECK((player.pixels() != before));
        player.send({Input::Kind::pointer_up, player.centre_of(cell) * player.screen.canvas().scale()});
    }
    CHECK(player.match().turns() == 1);
}

TEST_CASE("Clicks with no frame between them are all played") {
    Player player;
    for (int turn = 0; turn < 10; ++turn)
        player.move();
    CHECK(player.match().turns() == 10);
}

TEST_CASE("A ball can be dragged, or moved by keyboard alone") {
    Player dragger;
    const Move move = dragger.advice();
    const float scale = dragger.screen.canvas().scale();
    dragger.send({Input::Kind::pointer_down, dragger.centre_of(move.from) * scale});
    dragger.send({Input::Kind::pointer_up, dragger.centre_of(move.to) * scale});
    CHECK(dragger.match().turns() == 1);

    Player typist;
    typist.key(SDLK_DOWN);
    Cell cursor{4, 4};
    for (const Cell target : {move.from, move.to}) {
        for (; cursor.x != target.x; cursor.x = (cursor.x + 1) % 9)
            typist.key(SDLK_RIGHT);
        for (; cursor.y != target.y; cursor.y = (cursor.y + 1) % 9)
            typist.key(SDLK_DOWN);
        typist.key(SDLK_SPACE);
    }
    CHECK((typist.game() == dragger.game()));
}

TEST_CASE("Undo during an animation shows the earlier board at once") {
    Player player;
    player.score();
    player.key(SDLK_z, Modifiers::command);
    player.wait(2);
    const State before = player.game();
    const auto at_rest = player.board_pixels();
    for (const double delay : {0.0, 0.1, 0.3}) {
        player.move();
        player.wait(delay);
        player.key(SDLK_z, Modifiers::command);
        CHECK((player.game() == before));
        CHECK((player.board_pixels() == at_rest));
    }
}

TEST_CASE("New game during an animation leaves nothing of the old one") {
    Player hasty;
    Player patient;
    hasty.score();
    patient.score();
    hasty.wait(0.2);
    patient.wait(3);
    for (Player* player : {&hasty, &patient}) {
        player->click(key_of("new"));
        player->wait(0.1);
    }
    CHECK(hasty.game().score == 0);
    CHECK((hasty.board_pixels() == patient.board_pixels()));
}

TEST_CASE("Neither a selection nor a hint outlives its game") {
    Player player;
    player.key(SDLK_h);
    player.click_cell(player.advice().from);
    player.key(SDLK_n, Modifiers::command);
    player.wait_for_hint();
    CHECK_FALSE(player.game().selected.has_value());
    CHECK_FALSE(player.lines_match().hint().has_value());
    player.click_cell(player.game().board.cells_with(no_ball)[0]);
    CHECK(player.match().turns() == 0);
}

TEST_CASE("The hint comes from the worker, and goes with the turn") {
    Player player;
    const auto& advice = player.lines_match().hint();
    player.click(key_of("hint"));
    player.wait_for_hint();
    const Move advised = advised_move(advice.value()).value();
    CHECK_FALSE(find_path(player.game().board, advised.from, advised.to).empty());
    CHECK(player.match().info().hinted);
    player.move();
    CHECK_FALSE(advice.has_value());
}

TEST_CASE("A score of 0 is no record, and neither is a tie") {
    Player player;
    player.pass_to_the_end();
    REQUIRE(player.game().score == 0);
    CHECK_FALSE(player.profile.records().is_record(player.match()));
    CHECK(player.profile.records().table().empty());
    for (const bool first : {true, false}) {
        player.key(SDLK_n, Modifiers::command);
        player.score();
        REQUIRE(player.game().score == 10);
        CHECK(player.profile.records().is_record(player.match()) == first);
    }
}

TEST_CASE("A bare start is a new game that offers Continue, and a setting resumes at once") {
    const TempFolder folder;
    State left;
    {
        Player player(folder.path());
        player.move();
        left = player.game();
        player.click(key_of("new"));
        CHECK(player.shows(key_of("continue")));
    }
    {
        Player player(folder.path(), std::nullopt);
        CHECK(player.match().turns() == 0);
        player.click(key_of("continue"));
        CHECK((player.game() == left));
        CHECK(player.match().can_undo());
        player.profile.settings().set(preferences::resume_at_once, true);
    }
    CHECK((Player(folder.path(), std::nullopt).game() == left));
}

TEST_CASE("A mode is remembered, and going back to another offers the game that was left there") {
    const TempFolder folder;
    {
        Player player(folder.path());
        player.move();
        for (const char* mode : {"long", "standard", "long"}) {
            player.wait(1, 2);
            player.click(key_of("modes"));
            player.click(key_of("mode", mode));
            CHECK(player.match().choice().mode == mode);
            CHECK(player.shows(key_of("continue")) == (player.match().choice().mode == "standard"));
        }
    }
    Player player(folder.path(), std::nullopt);
    CHECK(player.match().choice().mode == "long");
    // A bare start may offer any mode.
    player.click(key_of("continue"));
    CHECK(player.match().choice().mode == "standard");
}

TEST_CASE("The end card waits for the last move, then starts a new game") {
    Player player;
    player.pass_to_the_end();
    player.key(SDLK_RETURN);
    CHECK(player.match().over());
    player.wait(1);
    player.click(key_of("end card", 0));
    CHECK_FALSE(player.match().over());
}

TEST_CASE("Repainting only what changed gives the same picture as repainting all") {
    Player partial;
    Player whole;
    for (int frame = 0; frame < 60; ++frame) {
        for (Player* player : {&partial, &whole}) {
            if (frame % 20 == 0)
                player->score();
            if (frame % 20 == 14)
                player->click_cell(player->advice().from);
            player->wait(0.04);
        }
        REQUIRE((partial.pixels(true) == whole.pixels(false)));
    }
}

TEST_CASE("No frames are asked for once nothing moves") {
    Player player;
    player.score();
    player.click_cell(player.advice().from);
    player.wait(2, 10);
    CHECK_FALSE(player.is_still());
    player.wait(15, 2);
    CHECK(player.is_still());

    player.profile.settings().set(preferences::reduce_motion, true);
    player.move();
    player.wait(1);
    player.click_cell(player.advice().from);
    CHECK(player.is_still());
}

} // namespace igroteka::lines
