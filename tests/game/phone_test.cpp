// Play by hand, at the sizes of phones.

#include "engine/core/json.hpp"
#include "game/jigsaw/rules/rules.hpp"
#include "game/jigsaw/view/scene.hpp"
#include "game/snake/rules/rules.hpp"
#include "game/sokoban/rules/rules.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/driver.hpp"
#include "tests/support/helpers.hpp"
#include "tests/support/random_play.hpp"

#include <fmt/format.h>

namespace igroteka::test {
namespace {

constexpr Cell upright{360, 640};

void check_targets(Driver& driver, std::string_view place) {
    driver.finish_loading();
    driver.wait(1.5, 2);
    const float scale = driver.screen.canvas().scale();
    std::string faults = driver.clipped_labels();
    for (const Stop& stop : driver.app.ui().stops())
        if (std::min(stop.box.w, stop.box.h) * scale < 43.5F)
            faults += fmt::format("{:.0f}x{:.0f} at {:.0f},{:.0f}; ", stop.box.w * scale, stop.box.h * scale,
                                  stop.box.x * scale, stop.box.y * scale);
    INFO(place << ": " << faults);
    CHECK(faults.empty());
}

void finger(Driver& driver, Input::Kind kind, Point place) {
    driver.send({.kind = kind, .position = place * driver.screen.canvas().scale(), .by_finger = true});
}

/// In steps, as a finger moves; it rests first for `rest` seconds.
void swipe(Driver& driver, Point from, Point to, double rest = 0) {
    constexpr int steps = 20;
    finger(driver, Input::Kind::pointer_down, from);
    driver.wait(rest, 10);
    for (int step = 1; step <= steps; ++step) {
        driver.point_at(mix(from, to, static_cast<float>(step) / steps));
        driver.wait(0.004);
    }
    finger(driver, Input::Kind::pointer_up, to);
}

void pinch(Driver& driver, float spread) {
    driver.send({.kind = Input::Kind::pinch,
                 .position = driver.box_of(key_of("board")).centre() * driver.screen.canvas().scale(),
                 .spread = spread});
}

/// Between the board and the buttons.
Point beneath_board(Driver& driver) {
    return {driver.screen.canvas().bounds().centre().x, driver.box_of(key_of("board")).bottom() + 30};
}

} // namespace

TEST_CASE("On a phone every control is as large as a thumb, and no label is cut short") {
    const Cell size = GENERATE(Cell{360, 640}, Cell{640, 360}, Cell{430, 932}, Cell{932, 430});
    for (const GameKind* kind : all_kinds()) {
        const SampleFolder folder;
        for (const std::string_view mode : kind->modes) {
            INFO(kind->name << " " << mode << " " << size.x << "x" << size.y);
            Driver driver({kind, std::string(mode)}, folder.path(), size);
            driver.shell().set_teaching(true);
            check_targets(driver, "game");
            driver.key(SDLK_F5);
            check_targets(driver, "watch");
            driver.key(SDLK_F5);
            if (mode != kind->modes[0])
                continue;
            driver.key(SDLK_F9);
            check_targets(driver, "menu");
            for (const std::string_view name : names_of(Screen{})) {
                driver.show(parse_name<Screen>(name, "screen"));
                check_targets(driver, name);
            }
        }
    }
}

TEST_CASE("The pages of levels and pictures, and the end card, suit a thumb too") {
    const Cell size = GENERATE(Cell{360, 640}, Cell{640, 360});
    INFO(size.x);
    const TempFolder folder;
    Driver driver({find_kind("sokoban")}, folder.path(), size);
    for (int step = 0; step < 3; ++step)
        driver.key(SDLK_RIGHT);
    driver.finish_loading();
    driver.wait(1, 4);
    check_targets(driver, "end card");
    driver.launch({find_kind("sokoban"), {}, {{"board", "#####|#   #|#@$ #|#  .#|#####"}}});
    driver.key(SDLK_RIGHT);
    check_targets(driver, "stuck");
    TestPlatform::clipboard = "#####\n#@$.#\n#####";
    driver.key(SDLK_v, Modifiers::command);
    driver.show(Screen::chooser);
    check_targets(driver, "my levels");
    driver.key(SDLK_ESCAPE);
    check_targets(driver, "collections");
    driver.click(key_of("editor"));
    check_targets(driver, "editor");
    driver.drop(sample("pictures/plain.jpg"));
    check_targets(driver, "new puzzle");
    driver.key(SDLK_ESCAPE);
    check_targets(driver, "pictures");
    driver.click(key_of("add picture"));
    check_targets(driver, "picker");
}

TEST_CASE("On an upright phone a square board takes the whole width, with the controls beneath it") {
    const Cell size = GENERATE(Cell{360, 640}, Cell{430, 932});
    for (const char* game : {"lines", "snake", "sliding", "jigsaw", "sokoban"}) {
        INFO(game);
        Driver driver({find_kind(game)}, {}, size);
        driver.finish_loading();
        const Rect board = driver.box_of(key_of("board"));
        CHECK(board.w > 0.9F * driver.screen.canvas().bounds().w);
        CHECK(driver.box_of(key_of(game == std::string("snake") ? "pause" : "hint")).y > board.bottom());
    }
}

TEST_CASE("A finger that has lifted leaves nothing hovered, and one that stays gets the tooltip") {
    Driver driver({all_kinds()[0]}, {}, upright);
    const Point pass = driver.box_of(key_of("pass")).centre();
    finger(driver, Input::Kind::pointer_down, pass);
    driver.wait(1, 4);
    CHECK(driver.app.ui().tooltip().has_value());
    finger(driver, Input::Kind::pointer_up, pass);
    driver.wait(1, 4);
    CHECK_FALSE((driver.app.ui().tooltip() || driver.app.ui().pointer()));
}

TEST_CASE("Sokoban walks by swipe and by tap, and a box that the finger rests on is dragged") {
    Driver driver({find_kind("sokoban"), {}, {{"board", "#######|#@    #|# $   #|#    .#|#######"}}}, {}, upright);
    const auto player = [&] { return driver.state<sokoban::Rules>().player; };
    const auto at = [&](Cell cell) { return driver.box_of(key_of("board")).row(cell.y, 5).column(cell.x, 7).centre(); };
    swipe(driver, beneath_board(driver), beneath_board(driver) + Point{50, 0});
    CHECK((player() == Cell{2, 1}));
    swipe(driver, at({2, 2}), at({2, 2}) + Point{215, 0});
    CHECK((player() == Cell{5, 1} && driver.state<sokoban::Rules>().pushes == 0));
    swipe(driver, at({1, 3}), at({1, 3}));
    CHECK((player() == Cell{1, 3}));
    swipe(driver, at({2, 2}), at({5, 3}), 0.4);
    CHECK(driver.match().over());
}

TEST_CASE("A large level zooms, and the view then follows the keeper") {
    std::string board(40, '#');
    for (int row = 0; row < 30; ++row)
        board += row == 15 ? "|#@" + std::string(35, ' ') + "$.#" : "|#" + std::string(38, ' ') + "#";
    Driver driver({find_kind("sokoban"), {}, {{"board", board + "|" + std::string(40, '#')}}}, {}, upright);
    const Rect whole = driver.box_of(key_of("board"));
    const auto tap_middle = [&] {
        driver.wait(3, 10);
        const Point middle = driver.box_of(key_of("board")).centre() + Point{3, 3};
        swipe(driver, middle, middle);
        return driver.state<sokoban::Rules>().player.x;
    };
    SECTION("by a pinch") {
        pinch(driver, 5);
        CHECK(driver.match().turns() == 0);
    }
    SECTION("from the menu") {
        for (int step = 0; step < 3; ++step) {
            driver.wait(1, 2);
            driver.choose_from_menu("zoom in");
        }
    }
    driver.key(SDLK_RIGHT);
    CHECK(tap_middle() < 8);
    pinch(driver, 0.1F);
    CHECK(driver.box_of(key_of("board")).w == whole.w);
    CHECK(tap_middle() == 20);
}

TEST_CASE("Snake and Blocks are steered from beneath the board") {
    Driver driver({find_kind("snake"), "walls"}, {}, {400, 800});
    swipe(driver, beneath_board(driver), beneath_board(driver) + Point{0, 40});
    driver.wait(0.3);
    CHECK(driver.state<snake::Rules>().snakes[0].heading == Direction::down);

    driver.launch({find_kind("blocks"), "calm"});
    swipe(driver, beneath_board(driver), beneath_board(driver) - Point{0, 200});
    CHECK_FALSE(driver.match().describe()["held"].is_null());
}

TEST_CASE("On a phone a jigsaw has a large board and a strip that scrolls, turns and gives out its pieces") {
    const Cell size = GENERATE(Cell{400, 800}, Cell{800, 400});
    Driver driver({find_kind("jigsaw"), {}, {{"pieces", "48"}}, 3}, {}, size);
    driver.finish_loading();
    const auto& game = match_of<jigsaw::Rules>(driver.match());
    CommandQueue<jigsaw::Rules> unsent;
    jigsaw::Scene scene(game, unsent);
    scene.use_strip(true);
    scene.camera.set_window(driver.box_of(key_of("board")));
    CHECK(scene.camera.zoom() * jigsaw::piece_side * driver.screen.canvas().scale() > 40);
    CHECK_FALSE(driver.match().begun());

    const std::vector<int> order = scene.pieces_in(1);
    REQUIRE(order.size() == 48);
    const auto place = [&](int piece) { return driver.box_of(key_of("in strip", piece)).centre(); };
    const Point along = size.y > size.x ? Point{-150, 0} : Point{0, -150};
    const int piece = order[8];
    const Point before = place(piece);
    swipe(driver, before, before + along * 0.5F);
    finger(driver, Input::Kind::pointer_down, driver.box_of(key_of("strip")).centre());
    driver.send({Input::Kind::focus_lost});
    driver.send({Input::Kind::focus_gained});
    CHECK(length_of(place(piece) - before) > 50);
    CHECK_FALSE(driver.match().begun());

    do
        swipe(driver, place(piece), place(piece));
    while (game.state().pieces[piece].turn != 0 && driver.match().turns() < 6);
    scene.refresh();
    CHECK(scene.pieces_in(1) == order);
    const Point start = place(piece);
    finger(driver, Input::Kind::pointer_down, start);
    driver.point_at(start + Point{along.y, along.x} * 0.2F);
    driver.wait(0.01);
    // The piece rides above the finger.
    const Point home = scene.camera.to_window(as_point(game.setup().home_of(piece))) + Point{0, 56};
    driver.point_at(home);
    finger(driver, Input::Kind::pointer_up, home);
    CHECK(game.state().pieces[piece].placed);
    scene.refresh();
    CHECK(scene.pieces_in(1).size() == 47);
}

TEST_CASE("The strip's order does not follow the picture") {
    Driver driver({find_kind("jigsaw"), {}, {{"pieces", "300"}}, 3});
    CommandQueue<jigsaw::Rules> unsent;
    jigsaw::Scene scene(match_of<jigsaw::Rules>(driver.match()), unsent);
    scene.use_strip(true);
    const std::vector<int> order = scene.pieces_in(1);
    int neighbours = 0;
    for (std::size_t index = 1; index < order.size(); ++index)
        neighbours += std::abs(order[index] - order[index - 1]) == 1 ? 1 : 0;
    CHECK(neighbours < 10);
}

TEST_CASE("The strip shows the pieces of a small puzzle larger, and all at once") {
    const auto cell_width = [](int pieces) {
        Driver driver({find_kind("jigsaw"), "classic", {{"pieces", std::to_string(pieces)}}, 1}, {}, {390, 844});
        driver.finish_loading();
        const Rect first = driver.box_of(key_of("in strip", 0));
        for (int piece = 1; piece < pieces; ++piece)
            CHECK(driver.box_of(key_of("in strip", piece)).w > first.w - 1);
        return first.w;
    };
    CHECK(cell_width(6) > 1.4F * cell_width(12));
}

} // namespace igroteka::test
