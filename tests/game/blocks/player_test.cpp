#include "game/blocks/player/planner.hpp"

#include "engine/core/random.hpp"
#include "game/blocks/player/features.hpp"
#include "game/blocks/player/routes.hpp"
#include "game/blocks/rules/scoring.hpp"
#include "tests/game/blocks/drawn_well.hpp"
#include "tests/support/catch.hpp"

#include <algorithm>

namespace igroteka::blocks {
namespace {

Sight sight_of(System system, Shape shape, const std::vector<std::string_view>& rows = {}) {
    Sight sight;
    sight.system = system;
    sight.well = drawn_well(system, rows);
    sight.piece = spawn(system, shape);
    return sight;
}

/// Plays one move, which must be legal.
Piece after(const Sight& sight, Piece piece, Move move) {
    switch (move) {
    case Move::left: return shifted(piece, {-1, 0});
    case Move::right: return shifted(piece, {1, 0});
    case Move::down: return shifted(piece, {0, 1});
    case Move::drop: return dropped(sight.system, sight.well, piece);
    case Move::hold: {
        REQUIRE(sight.can_hold);
        const Piece incoming = spawn(sight.system, sight.held ? *sight.held : sight.next.at(0));
        return fits(sight.system, sight.well, shifted(incoming, {0, 1})) ? shifted(incoming, {0, 1}) : incoming;
    }
    case Move::rotate:
    case Move::rotate_half:
    case Move::rotate_back: break;
    }
    const std::optional<Turned> turn = turned(sight.system, sight.well, piece, move);
    REQUIRE(turn);
    return turn.value_or(Turned{}).piece;
}

/// The best plan, having checked that its moves lead to its target.
Plan checked_plan(const Sight& sight, const Cancel& cancel = {}) {
    const std::optional<Plan> found = best_plan(sight, cancel, quick_skill);
    REQUIRE(found);
    Plan plan = found.value_or(Plan{});
    REQUIRE(plan.moves.empty() == (sight.system == System::research));
    Piece piece = plan.moves.empty() ? dropped(sight.system, sight.well, plan.target) : sight.piece;
    for (const Move move : plan.moves) {
        piece = after(sight, piece, move);
        REQUIRE(fits(sight.system, sight.well, piece));
    }
    REQUIRE(piece == plan.target);
    REQUIRE(std::ranges::count(plan.moves, Move::hold) == (plan.holds ? 1 : 0));
    REQUIRE((plan.moves.empty() || plan.moves.back() == Move::drop));
    return plan;
}

int lines_cleared(Sight sight) {
    return lock(sight.system, sight.well, checked_plan(sight).target).lines;
}

struct Played {
    Well well;
    int lines = 0;
    int sent = 0;
    int spins = 0;
};

/// Plays from bags in modern, and from uniform draws in the other systems.
Played play(Sight sight, int pieces) {
    const bool modern = sight.system == System::modern;
    Random random(1);
    std::vector<Shape> queue;
    while (std::ssize(queue) < pieces + 7) {
        auto bag = all_shapes;
        random.shuffle(bag);
        queue.insert(queue.end(), bag.begin(), modern ? bag.end() : bag.begin() + 1);
    }
    Played played;
    sight.can_hold = modern;
    for (auto next = queue.begin(); pieces > 0; --pieces) {
        sight.piece = spawn(sight.system, *next++);
        sight.next.assign(next, next + (modern ? 5 : 0));
        const Plan plan = checked_plan(sight);
        if (plan.holds) {
            next += sight.held ? 0 : 1;
            sight.held = sight.piece.shape;
        }
        const int lines = lock(sight.system, sight.well, plan.target).lines;
        const bool difficult = lines == 4 || plan.spin != Spin::none;
        sight.combo = lines > 0 ? sight.combo + 1 : -1;
        played.sent +=
            rows_sent(lines, plan.spin, difficult && sight.back_to_back, sight.combo, sight.well.stack_height() == 0);
        sight.back_to_back = lines == 0 ? sight.back_to_back : difficult;
        played.lines += lines;
        played.spins += lines > 0 && plan.spin == Spin::full ? 1 : 0;
    }
    played.well = sight.well;
    return played;
}

} // namespace

TEST_CASE("blocks: features of small stacks") {
    CHECK(measure(empty_well(System::research)) ==
          Features{.row_transitions = 20, .column_transitions = 10, .diversity = 1});
    const Well well = drawn_well(System::research, {".##.......", ".#.#....#.", ".#.##..##."});
    CHECK(measure(well) == Features{.row_transitions = 7 * 2 + 4 + 8 + 8,
                                    .column_transitions = 12,
                                    .holes = 2,
                                    .wells = 6 + 3 + 3,
                                    .hole_depth = 1,
                                    .rows_with_holes = 2,
                                    .diversity = 4});
}

TEST_CASE("blocks: locking reports the clear and the height") {
    Well well = drawn_well(System::research, {"#########.", "########..", "#########."});
    const Landing landing = lock(System::research, well, {Shape::i, 1, {7, 6}});
    CHECK(landing.lines == 2);
    CHECK(landing.eroded_cells == 4);
    CHECK(landing.half_rows_up == 3);
    CHECK(well == drawn_well(System::research, {".........#", "########.#"}));
}

TEST_CASE("blocks: a plan turns, shifts and drops, in that order") {
    const Sight sight = sight_of(System::modern, Shape::i, {"#######.##", "#######.##", "#######.##", "#######.##"});
    CHECK(checked_plan(sight).moves == std::vector{Move::rotate, Move::right, Move::right, Move::drop});
}

TEST_CASE("blocks: the player holds for a better piece, when it may") {
    Sight sight = sight_of(System::modern, Shape::s, {"#########.", "#########.", "#########.", "#########."});
    sight.can_hold = true;
    SECTION("from the hold") {
        sight.held = Shape::i;
    }
    SECTION("from the previews") {
        sight.next = {Shape::i};
    }
    CHECK(checked_plan(sight).holds);
    CHECK(lines_cleared(sight) == 4);
    sight.can_hold = false;
    CHECK_FALSE(checked_plan(sight).holds);
}

TEST_CASE("blocks: the player tucks and kicks") {
    const Sight ledge = sight_of(System::classic, Shape::o, {"##...........", ".............", "....#########"});
    CHECK(checked_plan(ledge).target == Piece{Shape::o, 0, {-1, 16}});
    CHECK(lines_cleared(sight_of(System::modern, Shape::t,
                                 {"....##....", ".....#....", "####.#####", "###..#####", "####.#####"})) == 3);
}

TEST_CASE("blocks: there is no plan without a legal placement") {
    const std::vector<std::string_view> brim(9, "#########.");
    CHECK_FALSE(best_plan(sight_of(System::research, Shape::o, brim), {}));
    // This one would fit once its rows had cleared, which is not enough.
    CHECK_FALSE(best_plan(sight_of(System::research, Shape::s, brim), {}));
    CHECK(lines_cleared(sight_of(System::research, Shape::i, brim)) == 4);
    CHECK_FALSE(best_plan(sight_of(System::modern, Shape::o, std::vector<std::string_view>(21, "#########.")), {}));
}

TEST_CASE("blocks: a cancelled search still gives a legal plan") {
    Sight sight = sight_of(System::modern, Shape::t);
    sight.next = {Shape::i, Shape::o, Shape::s, Shape::z, Shape::j};
    Cancel cancel;
    cancel.request();
    CHECK(checked_plan(sight, cancel).target.shape == Shape::t);
}

TEST_CASE("blocks: the player survives without previews") {
    CHECK(play(sight_of(System::research, Shape::i), 2000).lines > 780);
    CHECK(play(sight_of(System::classic, Shape::i), 300).lines > 85);
}

TEST_CASE("blocks: the modern player follows its aim") {
    Sight sight = sight_of(System::modern, Shape::i);
    const Played attacking = play(sight, 140);
    CHECK(attacking.spins >= 12);
    CHECK(attacking.sent >= 98);
    sight.aim = Sight::Aim::lines;
    CHECK(play(sight, 30).lines >= 10);
    sight.aim = Sight::Aim::dig;
    sight.well = drawn_well(System::modern, {"##.#######", "#######.##", ".#########", "#####.####", "########.#"});
    CHECK(measure(play(sight, 15).well).holes == 0);
}

TEST_CASE("blocks: the player digs out of a high heap of garbage") {
    std::vector<std::string_view> rows;
    for (const std::string_view row : {"##.#######", "#######.##", ".#########", "#####.####", "########.#"})
        rows.insert(rows.end(), 3, row);
    CHECK(play(sight_of(System::modern, Shape::s, rows), 60).well.stack_height() <= 9);
}

TEST_CASE("blocks: the player clears a row to hold off the rows that would end its game") {
    std::vector<std::string_view> rows(13, "#########.");
    rows.insert(rows.begin(), "..########");
    Sight sight = sight_of(System::modern, Shape::o, rows);
    sight.next = {Shape::s, Shape::z};
    sight.waiting = 8;
    CHECK(lines_cleared(sight) == 1);
}

TEST_CASE("blocks: a route uses the half turn") {
    const Well well = empty_well(System::modern);
    const Piece start = entering(well, Shape::j);
    const Piece target = dropped(System::modern, well, {Shape::j, 2, start.box});
    CHECK(find_route(well, start, target, Spin::none).value_or(Route{}).moves ==
          std::vector{Move::rotate_half, Move::drop});
    CHECK_FALSE(find_route(well, start, shifted(target, {0, -1}), Spin::none));
}

} // namespace igroteka::blocks
