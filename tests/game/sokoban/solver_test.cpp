#include "engine/core/random.hpp"
#include "game/sokoban/player/dead_ends.hpp"
#include "game/sokoban/player/plan/direct.hpp"
#include "game/sokoban/player/polish/pushes.hpp"
#include "game/sokoban/player/search/relay.hpp"
#include "game/sokoban/player/solver.hpp"
#include "tests/support/catch.hpp"

#include <algorithm>
#include <optional>
#include <set>
#include <utility>

namespace igroteka::sokoban {
namespace {

/// Tests end by counted work, however slow the machine.
constexpr Limits ample_limits{.seconds = 1e6, .work = 1'000'000};

Problem drawn_problem(const std::vector<std::string>& rows) {
    Problem problem{.floor = {static_cast<int>(rows[0].size()), static_cast<int>(rows.size()), 0}};
    for (const Cell cell : problem.floor.cells_with(0)) {
        const char symbol = rows[cell.y][cell.x];
        problem.floor[cell] = symbol != '#' ? 1 : 0;
        if (symbol == '$' || symbol == '*')
            problem.boxes.push_back(cell);
        if (symbol == '.' || symbol == '*' || symbol == '+')
            problem.goals.push_back(cell);
        if (symbol == '@' || symbol == '+')
            problem.player = cell;
    }
    return problem;
}

/// The rules, written as plainly as they can be.
struct PlainPosition {
    std::set<int> boxes;
    int player = 0;

    explicit PlainPosition(const Problem& problem) : player(problem.floor.index_of(problem.player)) {
        for (const Cell box : problem.boxes)
            boxes.insert(problem.floor.index_of(box));
    }

    /// Whether the step pushes, or nothing if it is blocked.
    std::optional<bool> step(const Problem& problem, Direction direction) {
        const auto& floor = problem.floor;
        const auto is_floor = [&](Cell cell) { return floor.contains(cell) && floor[cell] != 0; };
        const Cell next = floor.cell_at(player) + offset(direction);
        const Cell beyond = next + offset(direction);
        if (!is_floor(next))
            return std::nullopt;
        const bool pushes = boxes.contains(floor.index_of(next));
        if (pushes && !(is_floor(beyond) && boxes.insert(floor.index_of(beyond)).second))
            return std::nullopt;
        player = floor.index_of(next);
        boxes.erase(player);
        return pushes;
    }

    bool is_solved(const Problem& problem) const {
        return std::ranges::all_of(problem.goals,
                                   [&](Cell goal) { return boxes.contains(problem.floor.index_of(goal)); });
    }
};

/// Whether the moves are legal, in the right case, and win with their last push and no sooner.
bool wins_by(const Problem& problem, const std::string& moves) {
    PlainPosition position(problem);
    bool won = false;
    for (const char move : moves) {
        const std::size_t letter = std::string_view("urdlURDL").find(move);
        const bool pushes = letter >= all_directions.size();
        if (won || position.step(problem, all_directions[letter % all_directions.size()]) != pushes)
            return false;
        won = pushes && position.is_solved(problem);
    }
    return won;
}

bool brute_force_solves(const Problem& problem) {
    std::vector open{PlainPosition(problem)};
    std::set<std::uint64_t> seen;
    while (!open.empty()) {
        const PlainPosition position = std::move(open.back());
        open.pop_back();
        for (const Direction direction : all_directions) {
            PlainPosition next = position;
            const auto pushed = next.step(problem, direction);
            if (pushed == true && next.is_solved(problem))
                return true;
            auto code = static_cast<std::uint64_t>(next.player);
            for (const int box : next.boxes)
                code = code * problem.floor.size() + box;
            if (pushed && seen.insert(code).second)
                open.push_back(std::move(next));
        }
    }
    return false;
}

/// A small room dug by a random walk. The boxes are pulled off the goals and then pushed about, so that many positions
/// can be solved and the rest are lost in all sorts of ways.
Problem random_problem(Random& random) {
    constexpr int side = 6;
    Problem problem{.floor = {side, side - 1, 0}};
    const auto is_floor = [&](Cell cell) { return problem.floor.contains(cell) && problem.floor[cell] != 0; };
    std::vector<Cell> cells;
    const int area = 14 + random.below(10);
    for (Cell digger{2, 2}; std::ssize(cells) < area;) {
        if (std::exchange(problem.floor[digger], std::uint8_t{1}) == 0)
            cells.push_back(digger);
        if (const Cell next = digger + offset(random.pick(all_directions)); problem.floor.contains(next))
            digger = next;
    }
    random.shuffle(cells);
    problem.goals.assign(cells.begin(), cells.begin() + 1 + random.below(4));
    problem.boxes = problem.goals;
    problem.player = cells.back();
    const auto box_at = [&](Cell cell) { return std::ranges::find(problem.boxes, cell); };
    const auto is_free = [&](Cell cell) { return is_floor(cell) && box_at(cell) == problem.boxes.end(); };
    for (int steps = random.below(200); steps > 0; --steps) {
        const Cell step = offset(random.pick(all_directions));
        if (!is_free(problem.player + step))
            continue;
        if (const auto box = box_at(problem.player - step); box != problem.boxes.end())
            *box = problem.player;
        problem.player = problem.player + step;
    }
    for (int shoves = random.below(3); shoves > 0; --shoves) {
        Cell& box = problem.boxes[random.below(static_cast<int>(problem.boxes.size()))];
        if (const Cell next = box + offset(random.pick(all_directions)); is_free(next) && next != problem.player)
            box = next;
    }
    if (const Cell elsewhere = random.pick(cells); is_free(elsewhere))
        problem.player = elsewhere;
    return problem;
}

Problem warehouse_problem() {
    // clang-format off
    return drawn_problem({"...  #    #    ",
                          "...  # $$ #  $ ",
                          "...      $   $ ",
                          "#    # ## ##   ",
                          "####    #  # $ ",
                          "### $ $   $    ",
                          "###   # @ #    "});
    // clang-format on
}

/// Rows of boxes, each some way from its goal.
Problem hall_problem(int side) {
    Problem problem{.floor = {side, side, 1}};
    for (int y = 2; y + 4 < side; y += 6)
        for (int x = 2; x + 4 < side; x += 6) {
            problem.boxes.push_back({x, y});
            problem.goals.push_back({x + 3, y + 2});
        }
    return problem;
}

TEST_CASE("The Sokoban solver agrees with brute force on small positions") {
    Random random(1);
    int solvable = 0;
    int subtly_lost = 0;
    for (int round = 0; round < 300; ++round) {
        const Problem problem = random_problem(random);
        const Answer answer = solve(problem, ample_limits, {});
        CAPTURE(round, answer.moves);
        if (answer.verdict == Verdict::found) {
            REQUIRE(wins_by(problem, answer.moves));
            REQUIRE(dead_boxes(problem).empty());
            ++solvable;
        } else {
            REQUIRE(answer.verdict == Verdict::impossible);
            REQUIRE_FALSE(brute_force_solves(problem));
            subtly_lost += dead_boxes(problem).empty() ? 1 : 0;
        }
    }
    CHECK(solvable > 50);
    CHECK(subtly_lost > 20);
}

TEST_CASE("The Sokoban solver packs a goal room, on one thread or several") {
    Limits limits = ample_limits;
    limits.threads = GENERATE(1, 2, 5);
    const Answer answer = solve(warehouse_problem(), limits, {});
    REQUIRE(answer.verdict == Verdict::found);
    CHECK(wins_by(warehouse_problem(), answer.moves));
}

TEST_CASE("The Sokoban solver repeats itself on one thread") {
    const Answer first = solve(warehouse_problem(), ample_limits, {});
    const Answer second = solve(warehouse_problem(), ample_limits, {});
    CHECK(first.verdict == Verdict::found);
    CHECK(first.moves == second.moves);
    CHECK(first.work == second.work);
}

TEST_CASE("A Sokoban level that starts solved needs a push") {
    const Problem roomy = drawn_problem({"     ", " @*  "});
    CHECK(solve(roomy, ample_limits, {}).moves == "RurrdL");
    CHECK(solve(drawn_problem({"@* "}), ample_limits, {}).verdict == Verdict::impossible);
    CHECK(solve(drawn_problem({"@ "}), ample_limits, {}).verdict == Verdict::impossible);
}

TEST_CASE("A relay joins its legs into one solution") {
    using namespace solving;
    const Maze maze(warehouse_problem());
    const Cancel never;
    Budget first_steps({.seconds = 1e6, .work = 40}, never);
    Team team(maze, {strategies()[0], strategies()[1]}, 1, first_steps);
    REQUIRE(team.run(1) == Verdict::unknown);
    Budget second_steps({.seconds = 1e6, .work = 40}, never);
    Team other(maze, {strategies()[1], strategies()[0]}, 1, second_steps);
    other.run(1);
    std::vector<Lead> leads = team.leads();
    std::ranges::copy(other.leads(), std::back_inserter(leads));
    REQUIRE(std::ranges::count(leads, Way::pull, &Lead::way) == 1);
    REQUIRE(std::ranges::count(leads, Way::push, &Lead::way) == 1);
    Random dice(3);
    for (const Lead& lead : leads) {
        Budget budget(ample_limits, never);
        std::optional<std::vector<Haul>> hauls;
        for (int tries = 0; tries < 20 && !hauls; ++tries)
            hauls = relay(maze, {lead}, dice, budget);
        CHECK(wins_by(warehouse_problem(), lurd_of(maze, pushes_for(maze, hauls.value_or(std::vector<Haul>())))));
    }
}

TEST_CASE("The Sokoban solver fills a huge open room without a search") {
    std::vector<std::string> rows(126, std::string(126, ' '));
    rows[0][0] = '@';
    for (int box = 0; box < 25; ++box) {
        rows[2 + 2 * (box / 5)][2 + 2 * (box % 5)] = '$';
        rows[125 - box / 5][125 - box % 5] = '.';
    }
    const solving::Maze maze(drawn_problem(rows));
    const Cancel never;
    const auto hauls =
        solving::direct_hauls(maze, solving::Budget(ample_limits, never)).value_or(std::vector<solving::Haul>());
    CHECK(wins_by(drawn_problem(rows), lurd_of(maze, pushes_for(maze, hauls))));
}

TEST_CASE("Sokoban solutions waste no pushes or moves in an open room") {
    const Problem problem = drawn_problem({"@$ .   ", "   $ . ", "     $."});
    CHECK(solve(problem, ample_limits, {}).moves == "RRdRRdR");
}

TEST_CASE("The Sokoban solver proves a large position dead from one shut corner") {
    Problem problem = hall_problem(20);
    // Either box can be pushed, but only so that it freezes.
    for (const Cell wall : {Cell{16, 19}, Cell{16, 18}, Cell{19, 17}})
        problem.floor[wall] = 0;
    problem.boxes.insert(problem.boxes.end(), {{17, 17}, {18, 17}, {17, 18}});
    problem.goals.insert(problem.goals.end(), {{0, 0}, {0, 19}, {19, 0}});
    CHECK(solve(problem, {.seconds = 1e6, .work = 2000}, {}).verdict == Verdict::impossible);
}

TEST_CASE("The Sokoban solver copes with a hall of many boxes") {
    const Problem problem = hall_problem(30);
    const Answer answer = solve(problem, ample_limits, {});
    CHECK(wins_by(problem, answer.moves));
}

TEST_CASE("The Sokoban solver answers unknown at each of its limits") {
    const Problem problem = hall_problem(128);
    Cancel cancelled;
    cancelled.request();
    CHECK(solve(problem, ample_limits, cancelled).verdict == Verdict::unknown);
    CHECK(solve(problem, {.seconds = 0}, {}).verdict == Verdict::unknown);
    CHECK(solve(warehouse_problem(), {.seconds = 1e6, .memory_mib = 0}, {}).verdict == Verdict::unknown);

    const Cancel progress;
    const Answer answer = solve(warehouse_problem(), {.seconds = 1e6, .work = 5}, progress);
    CHECK(answer.verdict == Verdict::unknown);
    CHECK(answer.work == 5);
    CHECK(progress.progress() == 1);
}

TEST_CASE("Boxes on dead squares and frozen boxes off goals are marked") {
    using Cells = std::vector<Cell>;
    CHECK(dead_boxes(drawn_problem({" $ ", "@  ", " . "})) == Cells{{1, 0}});
    CHECK(dead_boxes(drawn_problem({" $ .", "@   "})).empty());
    CHECK(dead_boxes(drawn_problem({" $* .", "@    "})) == Cells{{1, 0}});
    CHECK(dead_boxes(drawn_problem({"      ", " $$ . ", " $* . ", "@   . ", "      "})) ==
          Cells{{1, 1}, {2, 1}, {1, 2}});
    CHECK(dead_boxes(drawn_problem({"      ", " $$ . ", " $  . ", "@   . ", "      "})).empty());
}

} // namespace
} // namespace igroteka::sokoban
