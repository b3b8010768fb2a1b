// The search has its own board and its own moves, for speed. They must agree with the rules'.

#include "engine/core/random.hpp"
#include "game/blocks/player/beam.hpp"
#include "game/blocks/player/features.hpp"
#include "game/blocks/player/routes.hpp"
#include "tests/game/blocks/drawn_well.hpp"
#include "tests/support/catch.hpp"

#include <map>
#include <set>

namespace igroteka::blocks {
namespace {

/// Ragged, with caves, and sometimes up to where pieces appear.
Well cavernous_well(Random& dice) {
    Well well = empty_well(System::modern);
    const int base = dice.below(18);
    for (int x = 0; x < well.width(); ++x)
        for (int y = base + dice.below(6); y > 0; --y)
            if (dice.below(10) < 7)
                well.fill({x, well.height() - y});
    well.clear_full_rows();
    return well;
}

using Outcomes = std::map<std::array<RowSet, Stack::width>, Spin>;

void note_outcome(Outcomes& outcomes, Placement placement) {
    Stack alone;
    alone.place(placement);
    Spin& best = outcomes[alone.columns];
    best = std::max(best, placement.spin);
}

/// By the rules' own moves, without the half turn.
Outcomes outcomes_by_rules(const Well& well, Shape shape) {
    Outcomes outcomes;
    std::set<std::array<int, 3>> seen;
    std::vector<Turned> open{{spawn(System::modern, shape), -1}};
    while (!open.empty() && fits(System::modern, well, open.back().piece)) {
        const Turned at = open.back();
        open.pop_back();
        if (!after_move(System::modern, well, at.piece, Move::down)) {
            const Spin spin = at.kick < 0 ? Spin::none : spin_of(well, at.piece, at.kick);
            note_outcome(outcomes, placement_of(at.piece, spin, false));
        }
        if (!seen.insert({at.piece.turns, at.piece.box.x, at.piece.box.y}).second)
            continue;
        for (const Move move : {Move::left, Move::right, Move::down, Move::rotate, Move::rotate_back})
            if (const auto next = after_move(System::modern, well, at.piece, move))
                open.push_back({next->piece, next->piece.turns == at.piece.turns ? -1 : next->kick});
    }
    return outcomes;
}

int attacking_worth(const std::vector<std::string_view>& rows) {
    return stack_worth(style_for(Sight::Aim::score), stack_of(drawn_well(System::modern, rows)), 0);
}

} // namespace

TEST_CASE("blocks: the search finds just the placements and spins that the rules allow") {
    Random dice(18);
    int spins = 0;
    std::vector<Placement> placements;
    for (int trial = 0; trial < 280; ++trial) {
        const Well well = cavernous_well(dice);
        const Shape shape = trial % 2 == 0 ? Shape::t : dice.pick(all_shapes);
        find_placements(stack_of(well), 0, shape, placements);
        Outcomes found;
        for (const Placement placement : placements) {
            note_outcome(found, placement);
            spins += placement.spin != Spin::none ? 1 : 0;
        }
        CAPTURE(trial);
        REQUIRE(found.size() == placements.size());
        REQUIRE((found == outcomes_by_rules(well, shape)));
    }
    CHECK(spins > 100);
}

TEST_CASE("blocks: the search clears rows as the rules do") {
    Well well = drawn_well(System::modern, {"#.........", "#########.", "##.######.", "#########.", "#########."});
    Stack stack = stack_of(well);
    const Piece bar = dropped(System::modern, well, {Shape::i, 1, {7, 20}});
    CHECK(stack.place(placement_of(bar, Spin::none, false)) == 0b1011);
    lock(System::modern, well, bar);
    CHECK(stack == stack_of(well));
}

TEST_CASE("blocks: in the search a clear cancels waiting rows, and otherwise eight of them rise") {
    const std::vector<std::string_view> rows(5, "#########.");
    Position position{.stack = stack_of(drawn_well(System::modern, rows)),
                      .spare = {},
                      .back_to_back = true,
                      .waiting = 15,
                      .rubble = 5};
    CHECK(play_out(position, {Shape::i, 1, 9, 0}).sent == 5);
    CHECK(position.waiting == 10);
    CHECK(position.risen == 0);
    CHECK(position.rubble == 1);
    CHECK(play_out(position, {Shape::o, 0, 0, 1}).lines == 0);
    CHECK(position.waiting == 2);
    CHECK(position.risen == 8);

    std::vector<Placement> placements;
    find_placements(position.stack, 19, Shape::t, placements);
    CHECK_FALSE(placements.empty());
    find_placements(position.stack, 20, Shape::t, placements);
    CHECK(placements.empty());
}

TEST_CASE("blocks: a roof over a T-slot is worth having, either way round, and any other is not") {
    const int open = attacking_worth({"###.......", "###...####", "####.#####"});
    CHECK(attacking_worth({"####......", "###...####", "####.#####"}) > open);
    CHECK(attacking_worth({"......####", "####...###", "#####.####"}) > open);
    CHECK(attacking_worth({"####......", "###..#####", "####.#####"}) < open);

    // The slot for three rows, against the same stack with a block that bars the way into it.
    CHECK(attacking_worth({"....##....", ".....#....", "####.#####", "###..#####", "####.#####"}) >
          attacking_worth({"....##....", "..#..#....", "####.#####", "###..#####", "####.#####"}) + 300);
    CHECK(attacking_worth({"....##....", "....#.....", "#####.####", "#####..###", "#####.####"}) >
          attacking_worth({"....##....", "....#..#..", "#####.####", "#####..###", "#####.####"}) + 300);
}

} // namespace igroteka::blocks
