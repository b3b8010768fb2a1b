#include "game/blocks/player/rival.hpp"

#include "engine/core/json.hpp"
#include "game/blocks/player/duel.hpp"
#include "game/blocks/player/finesse.hpp"
#include "game/blocks/player/routes.hpp"
#include "game/blocks/subcommands.hpp"
#include "tests/game/blocks/drawn_well.hpp"
#include "tests/support/catch.hpp"

#include <cstdlib>
#include <sstream>

namespace igroteka::blocks {
namespace {

Sight rival_sight(Shape shape, const std::vector<std::string_view>& rows) {
    Sight sight;
    sight.well = drawn_well(System::modern, rows);
    sight.piece = entering(sight.well, shape);
    return sight;
}

struct Keyed {
    Piece landed;
    Move last_before_drop = Move::drop;
    Tick ticks = 0;
};

/// Plays a turn, in which every key must work, while the piece falls a row every so many ticks.
Keyed keyed(const Sight& sight, RivalTurn turn, Tick ticks_per_row) {
    Keyed result{sight.piece};
    Piece& piece = result.landed;
    for (; result.ticks < 10 * ticks_per_second; ++result.ticks) {
        const std::optional<Move> move = turn.tick(piece);
        if (move == Move::drop)
            break;
        if (move) {
            const std::optional<Turned> moved = after_move(System::modern, sight.well, piece, *move);
            REQUIRE(moved);
            piece = moved.value_or(Turned{}).piece;
            result.last_before_drop = *move;
        }
        if (result.ticks % ticks_per_row == 0)
            piece = after_move(System::modern, sight.well, piece, Move::down).value_or(Turned{piece}).piece;
    }
    REQUIRE(result.ticks < 10 * ticks_per_second);
    piece = dropped(System::modern, sight.well, piece);
    return result;
}

std::vector<Key> keys_for(Shape shape, int turns, int leftmost) {
    const Piece target{shape, turns, {leftmost - outline(System::modern, shape, turns).least.x, 30}};
    const auto keys = fewest_keys(target);
    REQUIRE(keys);
    return keys.value_or(std::vector<Key>{});
}

} // namespace

TEST_CASE("blocks: a rival makes its T-spin however the piece falls meanwhile") {
    const Sight sight = rival_sight(Shape::t, {"##........", "#...######", "##.#######"});
    for (const Tick ticks_per_row : {240, 20, 5}) {
        const Keyed spin = keyed(sight, plan_turn(sight, strongest_rival, 1, {}), ticks_per_row);
        CHECK(spin.landed == Piece{Shape::t, 2, {1, 37}});
        CHECK((spin.last_before_drop == Move::rotate || spin.last_before_drop == Move::rotate_back));
    }
}

TEST_CASE("blocks: a rival whose piece has fallen behind a wall finds another place") {
    std::vector<std::string_view> rows(8, ".......##.");
    rows.insert(rows.end(), 4, "#########.");
    const Sight sight = rival_sight(Shape::i, rows);
    const Plan plan = best_plan(sight, {}).value_or(Plan{});
    CHECK(cells(System::modern, keyed(sight, {sight, plan, 60, 10}, 240).landed).begin()->x == 9);
    CHECK(cells(System::modern, keyed(sight, {sight, plan, 60, 10}, 1).landed).begin()->x < 7);
}

TEST_CASE("blocks: each strength keeps its pace, and only the weak miss a plain placement") {
    constexpr int turns = 60;
    const Sight sight = rival_sight(Shape::i, std::vector<std::string_view>(4, "#######.##"));
    std::vector<int> misses;
    for (int strength = 1; strength <= strongest_rival; ++strength) {
        Tick ticks = 0;
        misses.push_back(0);
        for (int seed = 0; seed < turns; ++seed) {
            const Keyed turn = keyed(sight, plan_turn(sight, strength, seed, {}), ticks_per_second);
            ticks += turn.ticks;
            misses.back() += cells(System::modern, turn.landed).begin()->x == 7 ? 0 : 1;
        }
        const Tick expected = turns * 60 * ticks_per_second / pieces_a_minute(strength);
        CHECK(std::abs(ticks - expected) < expected / 15);
        CHECK((strength == 1 || pieces_a_minute(strength) > pieces_a_minute(strength - 1)));
    }
    CHECK(misses.front() >= 2);
    CHECK(misses.back() == 0);
}

TEST_CASE("blocks: the stronger rival wins a duel from either side, and a seed repeats it") {
    const Duel duel = play_duel({6, 2}, 5);
    CHECK(duel.players[0].won);
    CHECK_FALSE(duel.players[1].won);
    CHECK(duel.players[0].sent > duel.players[1].sent);
    CHECK(play_duel({6, 2}, 5).microseconds == duel.microseconds);
    CHECK(play_duel({2, 6}, 5).players[1].won);
}

TEST_CASE("blocks: duel plays a strength against the one below, and reports both") {
    Invocation given;
    given.numbers = {{"--strength", 6}, {"--games", 2}};
    std::istringstream in;
    std::ostringstream out;
    std::ostringstream progress;
    subcommands().front().run(given, {in, out, progress});
    const Json players = parse_json(out.str())["players"];
    CHECK(players[0]["won"] == 2);
    CHECK(players[1]["won"] == 0);
    CHECK(players[1]["strength"] == 5);
    CHECK(std::abs(players[0]["pieces_a_minute"].get<int>() - pieces_a_minute(6)) < 8);
}

TEST_CASE("blocks: the fewest keys for a placement") {
    CHECK(keys_for(Shape::t, 0, 3).empty());
    CHECK(keys_for(Shape::o, 0, 0) == std::vector{Key::left_to_wall});
    CHECK(keys_for(Shape::o, 0, 1) == std::vector{Key::left_to_wall, Key::right});
    CHECK(keys_for(Shape::i, 1, 9) == std::vector{Key::rotate, Key::right_to_wall});
    CHECK(keys_for(Shape::j, 2, 3) == std::vector{Key::rotate, Key::rotate});
    // The other turn covers the same cells, a column to the left.
    CHECK(keys_for(Shape::s, 1, 3) == std::vector{Key::rotate_back});
    CHECK_FALSE(fewest_keys({Shape::o, 0, {9, 30}}));

    // Any column is two shifts away at most.
    for (const Shape shape : all_shapes) {
        for (int turns = 0; turns < full_turn; ++turns) {
            const Outline& form = outline(System::modern, shape, turns);
            for (int x = 0; x + form.most.x - form.least.x < 10; ++x)
                CHECK(std::ssize(keys_for(shape, turns, x)) <= 2 + (turns == 3 ? 1 : turns));
        }
    }
}

TEST_CASE("blocks: a tuck is no straight drop") {
    const Well well = drawn_well(System::modern, {"##........", "..........", ".........."});
    CHECK_FALSE(is_straight_drop(well, {Shape::o, 0, {1, 38}}));
    CHECK(is_straight_drop(well, {Shape::o, 0, {2, 38}}));
}

} // namespace igroteka::blocks
