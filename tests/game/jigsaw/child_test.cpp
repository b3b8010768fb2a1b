#include "engine/core/lent_files.hpp"
#include "game/jigsaw/rules/rules.hpp"
#include "game/jigsaw/view/child_layout.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/driver.hpp"
#include "tests/support/helpers.hpp"
#include "tests/support/session_suite.hpp"

namespace igroteka::jigsaw {
namespace {

using namespace test;

struct Child : Driver {
    explicit Child(int pieces, Cell size = {640, 480})
        : Driver({&kind(),
                  "child",
                  {{"pieces", std::to_string(pieces)}, {"picture", lend_file(sample("pictures/plain.jpg"))}},
                  7},
                 {}, size) {
        finish_loading();
    }

    const Setup& setup() { return match_of<Rules>(match()).setup(); }
    bool has_placed(int piece) { return state<Rules>().pieces[piece].placed; }
    Point waiting(int piece) { return box_of(key_of("waiting", piece)).centre(); }
    Point place_of(int piece, Point off = {}) {
        return ChildLayout(setup(), box_of(key_of("board"))).to_window(as_point(setup().home_of(piece)) + off);
    }
    void touch(Point place) {
        for (const Input::Kind input : {Input::Kind::pointer_down, Input::Kind::pointer_up})
            send({.kind = input, .position = place * screen.canvas().scale(), .by_finger = true});
        send({Input::Kind::pointer_leave});
    }
    void finish() {
        for (int piece = 0; piece < setup().count(); ++piece)
            match().run_line(Rules::print(Move{piece, setup().home_of(piece)}));
        settle();
        wait(3, 1);
    }
};

} // namespace

TEST_CASE("A child's jigsaw passes the session suite") {
    SessionSuite<Rules>(kind(), {"child", {{"pieces", "16"}}}).run();
}

TEST_CASE("A child's jigsaw has exactly the count chosen, and takes only a piece that is near its place") {
    const auto grid = [](const char* shape, const char* pieces) {
        return Rules::configure({"child", {{"shape", shape}, {"pieces", pieces}}}).grid;
    };
    CHECK((grid("4x3", "4") == Cell{2, 2} && grid("16x9", "9") == Cell{3, 3} && grid("3x4", "12") == Cell{3, 4}));
    CHECK((grid("4x1", "16") == Cell{8, 2}));
    CHECK(refusal([&] { grid("4x3", "48"); }) == "a child's puzzle has 4, 9, 12 or 16 pieces, not " + in_quotes("48"));

    Session<Rules> game({"child", {{"pieces", "12"}}, 1});
    const Cell home = game.setup().home_of(5);
    for (const Command& command : std::vector<Command>{Move{5, home + Cell{700, 0}}, Turn{5}, Stow{1, {5}}, Spread{}})
        CHECK(game.apply(command) == Effect::ignored);
    game.apply(Move{5, home + Cell{-650, 650}});
    CHECK((game.state().pieces[5].placed && game.state().pieces[5].at == home));
}

TEST_CASE("A child's board and waiting pieces fit any table, and keep clear of each other") {
    for (const char* shape : {"4x3", "9x16", "10x1"}) {
        for (const int count : child_counts) {
            for (const Rect& table : {Rect{0, 0, 1240, 620}, Rect{0, 0, 530, 900}, Rect{0, 0, 700, 400}}) {
                INFO(shape << " " << count << " " << table.w);
                const Setup setup = Rules::configure({"child", {{"shape", shape}, {"pieces", std::to_string(count)}}});
                const ChildLayout layout(setup, table);
                std::vector<Rect> boxes = layout.waiting_places;
                REQUIRE(std::ssize(boxes) == count);
                boxes.push_back(layout.board);
                for (const Rect& box : boxes) {
                    const auto overlaps = [&](const Rect& other) {
                        const Rect both = box.inset(1).clipped_to(other);
                        return both.w * both.h > 0;
                    };
                    REQUIRE(std::ranges::count_if(boxes, overlaps) == 1);
                    REQUIRE((table.contains({box.x, box.y}) && table.contains({box.right(), box.bottom()})));
                }
                CHECK(layout.waiting_zoom > 0.59F * layout.zoom);
                CHECK((setup.picture.shape.x != 4 || layout.board.w * layout.board.h > 0.24F * table.w * table.h));
            }
        }
    }
}

TEST_CASE("A child finishes by dragging, by two clicks, by two taps and by the keys") {
    Child child(4, GENERATE(Cell{640, 480}, Cell{390, 844}));
    CHECK_FALSE((child.shows(key_of("tip")) || child.shows(key_of("undo")) || child.shows(key_of("edges"))));
    child.drag(child.waiting(0), child.place_of(3));
    CHECK_FALSE(child.match().begun());
    child.drag(child.waiting(0), child.place_of(0, {600, 500}));
    CHECK(child.has_placed(0));
    child.click(child.waiting(1));
    child.wait(1, 1);
    child.click(child.place_of(1));
    CHECK(child.has_placed(1));
    child.touch(child.waiting(3));
    child.touch(child.waiting(2));
    child.touch(child.place_of(2));
    CHECK((child.has_placed(2) && !child.has_placed(3)));
    for (const SDL_Keycode key : {SDLK_SPACE, SDLK_RIGHT, SDLK_RIGHT, SDLK_DOWN, SDLK_SPACE})
        child.key(key);
    CHECK(child.match().over());
    child.wait(7, 1);
    CHECK((child.shows(key_of("end card", 0)) && !child.shows(key_of("sign record")) && child.is_still()));
}

TEST_CASE("A finished jigsaw leads to more pieces of its picture, or to the next picture") {
    Child child(12);
    const PictureChoice first = child.setup().picture;
    child.finish();
    child.click(key_of("end card", 1));
    CHECK((child.setup().count() == 16 && child.setup().for_child && child.setup().picture == first));
    child.finish();
    child.click(key_of("end card", 1));
    CHECK((child.setup().count() == 24 && !child.setup().for_child && !child.setup().rotation));
    child.finish();
    child.click(key_of("end card", 0));
    child.settle();
    CHECK((child.setup().picture != first && !child.match().over() && !child.setup().rotation));
    CHECK(child.match().choice().options.at("pieces") == "24");
}

} // namespace igroteka::jigsaw
