#include "game/blocks/rules/pieces.hpp"

#include "tests/game/blocks/drawn_well.hpp"
#include "tests/support/catch.hpp"

#include <algorithm>
#include <vector>

namespace igroteka::blocks {
namespace {

std::vector<Cell> listed(System system, Piece piece) {
    const Cells covered = cells(system, piece);
    return {covered.begin(), covered.end()};
}

/// A modern well that is full except where the piece lies.
Well mould_of(Piece piece) {
    Well well = empty_well(System::modern);
    const std::vector<Cell> hollow = listed(System::modern, piece);
    for (int y = 0; y < well.height(); ++y)
        for (int x = 0; x < well.width(); ++x)
            if (std::ranges::count(hollow, Cell{x, y}) == 0)
                well.fill({x, y});
    return well;
}

/// The shift of each kick, found by offering the turn one hollow at a time.
std::vector<std::optional<Cell>> kicks_of(Shape shape, int from, int to) {
    const Piece start{shape, from, {3, 20}};
    std::vector<std::optional<Cell>> kicks(5);
    for (int y = -2; y <= 2; ++y) {
        for (int x = -2; x <= 2; ++x) {
            const Well well = mould_of({shape, to, start.box + Cell{x, y}});
            if (const auto turn = turned(System::modern, well, start,
                                         to == (from + 1) % full_turn ? Move::rotate : Move::rotate_back))
                kicks[turn->kick] = turn->piece.box - start.box;
        }
    }
    return kicks;
}

} // namespace

TEST_CASE("blocks: pieces appear where the rules say") {
    const auto appears = [](System system, Shape shape) { return listed(system, spawn(system, shape)); };
    CHECK(appears(System::modern, Shape::i) == std::vector<Cell>{{3, 19}, {4, 19}, {5, 19}, {6, 19}});
    CHECK(appears(System::modern, Shape::o) == std::vector<Cell>{{4, 18}, {5, 18}, {4, 19}, {5, 19}});
    CHECK(appears(System::modern, Shape::j) == std::vector<Cell>{{3, 18}, {3, 19}, {4, 19}, {5, 19}});
    CHECK(appears(System::classic, Shape::i) == std::vector<Cell>{{4, 2}, {5, 2}, {6, 2}, {7, 2}, {8, 2}});
    CHECK(appears(System::classic, Shape::s) == std::vector<Cell>{{6, 2}, {7, 2}, {5, 3}, {6, 3}});
}

TEST_CASE("blocks: a classic piece turns clockwise about the centre of its box") {
    for (const Shape shape : all_shapes) {
        for (int turns = 0; turns < full_turn; ++turns) {
            std::vector<Cell> expected;
            for (const Cell cell : cells(System::classic, {shape, turns, {}}))
                expected.push_back({4 - cell.y, cell.x});
            const std::vector<Cell> actual = listed(System::classic, {shape, (turns + 1) % full_turn, {}});
            CHECK(std::is_permutation(actual.begin(), actual.end(), expected.begin(), expected.end()));
        }
    }
}

TEST_CASE("blocks: classic has no kicks and no turning back") {
    const Well well = empty_well(System::classic);
    const Piece bar_at_wall{Shape::i, 1, {-2, 5}};
    CHECK(fits(System::classic, well, bar_at_wall));
    CHECK_FALSE(turned(System::classic, well, bar_at_wall, Move::rotate));
    CHECK(turned(System::classic, well, spawn(System::classic, Shape::i), Move::rotate));
    CHECK_FALSE(turned(System::classic, well, spawn(System::classic, Shape::i), Move::rotate_back));
}

TEST_CASE("blocks: turning back tries the same kicks negated") {
    for (const Shape shape : {Shape::i, Shape::t, Shape::s, Shape::z, Shape::j, Shape::l}) {
        for (int from = 0; from < full_turn; ++from) {
            const int to = (from + 1) % full_turn;
            const auto back = kicks_of(shape, to, from);
            int kick = 0;
            for (const std::optional<Cell> shift : kicks_of(shape, from, to)) {
                REQUIRE(shift);
                CHECK(back[kick++] == shift.value_or(Cell{}) * -1);
            }
        }
    }
}

TEST_CASE("blocks: kicks are those of SRS, with y downwards") {
    using Shifts = std::vector<std::optional<Cell>>;
    CHECK(kicks_of(Shape::t, 0, 1) == Shifts{Cell{0, 0}, Cell{-1, 0}, Cell{-1, -1}, Cell{0, 2}, Cell{-1, 2}});
    CHECK(kicks_of(Shape::i, 0, 3) == Shifts{Cell{0, 0}, Cell{-1, 0}, Cell{2, 0}, Cell{-1, -2}, Cell{2, 1}});
}

TEST_CASE("blocks: the last kick makes a T-spin triple") {
    Well well = drawn_well(System::modern, {"....##....", ".....#....", "####.#####", "###..#####", "####.#####"});
    const Turned turn = turned(System::modern, well, {Shape::t, 0, {2, 35}}, Move::rotate_back).value_or(Turned{});
    REQUIRE(turn.kick == 4);
    CHECK(turn.piece == Piece{Shape::t, 3, {3, 37}});
    CHECK(spin_of(well, turn.piece, turn.kick) == Spin::full);
    for (const Cell cell : cells(System::modern, turn.piece))
        well.fill(cell);
    CHECK(well.clear_full_rows() == 3);
    CHECK(well == drawn_well(System::modern, {"....##....", ".....#...."}));
}

TEST_CASE("blocks: a spin needs three corners, and is mini without both front ones") {
    const Well well = drawn_well(System::modern, {".#########"});
    const Piece at_wall{Shape::t, 1, {-1, 37}};
    CHECK(spin_of(well, at_wall, 1) == Spin::mini);
    CHECK(spin_of(well, at_wall, 4) == Spin::full);
    CHECK(spin_of(well, {Shape::j, 1, {-1, 37}}, 1) == Spin::none);
    CHECK(spin_of(well, {Shape::t, 0, {3, 37}}, 4) == Spin::none);
}

TEST_CASE("blocks: a dropped piece stops on the first thing under it") {
    const Well well = drawn_well(System::modern, {"....#.....", "..........", ".........."});
    CHECK(dropped(System::modern, well, spawn(System::modern, Shape::o)).box == Cell{4, 35});
    CHECK(dropped(System::modern, well, {Shape::o, 0, {0, 18}}).box == Cell{0, 38});
}

} // namespace igroteka::blocks
