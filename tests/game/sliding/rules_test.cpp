#include "game/sliding/player/method.hpp"
#include "game/sliding/player/patterns.hpp"
#include "game/sliding/player/searches.hpp"
#include "game/sliding/rivalry.hpp"
#include "game/sliding/rules/rules.hpp"
#include "tests/support/driver.hpp"
#include "tests/support/session_suite.hpp"

#include <set>

namespace igroteka::sliding {
namespace {

using namespace test;

Board shuffled(const char* size, std::uint64_t seed) {
    return Session<Rules>({.options = {{"size", size}}, .seed = seed}).state().board;
}

bool solves(Board board, const std::vector<Tile>& tiles) {
    for (const Tile tile : tiles) {
        if (tiles_sliding_with(board, tile).size() != 1)
            return false;
        slide(board, tile);
    }
    return is_solved(board);
}

/// The boards at each distance from the goal, by breadth-first search.
std::vector<std::vector<Board>> boards_by_distance(Cell size, int farthest) {
    std::vector<std::vector<Board>> layers{{solved_board(size)}};
    std::set<std::string> seen{{layers[0][0].begin(), layers[0][0].end()}};
    while (std::ssize(layers) <= farthest) {
        std::vector<Board> next;
        for (const Board& board : layers.back()) {
            for (const Direction way : all_directions) {
                Board moved = board;
                if (const Cell cell = place_of(board, blank) + offset(way); board.contains(cell))
                    slide(moved, board[cell]);
                if (seen.emplace(moved.begin(), moved.end()).second)
                    next.push_back(moved);
            }
        }
        layers.push_back(next);
    }
    return layers;
}

} // namespace

TEST_CASE("Sliding passes the session suite") {
    const char* size = GENERATE(as<const char*>(), "3x3", "8x8", "10x10");
    SessionSuite<Rules>(kind(), {.options = {{"size", size}}}).run();
}

TEST_CASE("Every shuffle is whole, solvable and not solved") {
    for (const char* size : {"3x3", "4x4", "3x8", "7x4", "8x8", "10x10"}) {
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            const Board board = shuffled(size, seed);
            REQUIRE((is_whole(board) && is_solvable(board) && !is_solved(board)));
        }
    }
    CHECK(mentions(refusal([] { shuffled("11x3", 1); }), "from 3 to 10"));
}

TEST_CASE("A tile slides with those between it and the blank, and each counts") {
    const auto match = kind().start({}, 0);
    match->run_line(R"(set {"tiles": [1, 2, 3, 4, 5, 6, 0, 7, 8]})");
    match->run_line("slide 5");
    CHECK(match->describe()["moves"] == 0);
    match->run_line("slide 8");
    CHECK(match->describe()["moves"] == 2);
    CHECK(match->over());
    CHECK(mentions(refusal([&] { match->run_line(R"(set {"tiles": [2, 1, 3, 4, 5, 6, 7, 8, 0]})"); }),
                   "cannot be solved"));
}

TEST_CASE("Small boards are solved in the fewest moves") {
    for (const Cell size : {Cell{3, 3}, Cell{4, 3}, Cell{3, 4}}) {
        const auto layers = boards_by_distance(size, 14);
        for (std::size_t moves = 0; moves < layers.size(); ++moves) {
            for (std::size_t index = 0; index < layers[moves].size(); index += 97) {
                const Solution solution = solve(layers[moves][index], {}, Cancel()).value_or(Solution{});
                REQUIRE(solution.tiles.size() == moves);
                REQUIRE((solution.optimal && solves(layers[moves][index], solution.tiles)));
            }
        }
    }
}

TEST_CASE("Large boards are solved, and far sooner than line by line") {
    const Board board = shuffled(GENERATE(as<const char*>(), "6x5", "10x10"), 1);
    const Solution solution = solve(board, {}, Cancel()).value_or(Solution{});
    CHECK(solves(board, solution.tiles));
    CHECK(solution.tiles.size() < solve_by_method(board).size() * 4 / 5);
    CHECK_FALSE(solution.optimal);
}

TEST_CASE("A 4x4 hint is the shortest where the small tables show it soon, and otherwise says that it may not be") {
    const auto board_of = [](const char* tiles) {
        Session<Rules> game({.options = {{"size", "4x4"}}});
        game.apply(Edit{std::string(R"({"tiles": [)") + tiles + "]}"});
        return game.state().board;
    };
    // The second is one of the boards that need 80 moves, the most there are.
    const Board usual = board_of("1,6,10,8,14,12,4,2,13,11,3,5,9,7,15,0");
    const Board hardest = board_of("0,12,9,13,15,11,10,14,3,7,2,5,4,8,6,1");
    const Solution proven = solve(usual, {}, Cancel(), Patience::little).value_or(Solution{});
    CHECK((proven.optimal && solves(usual, proven.tiles)));
    CHECK(proven.tiles.size() <= solve_without_tables(usual, Cancel()).tiles.size());
    CHECK_FALSE(solve_optimally(usual, Tables::small, {}, Cancel(), 10));
    const Solution unproven = solve(hardest, {}, Cancel(), Patience::little).value_or(Solution{});
    CHECK((!unproven.optimal && solves(hardest, unproven.tiles)));
    CHECK(unproven.tiles.size() <= 90);

    const auto layers = boards_by_distance({4, 4}, 10);
    for (std::size_t moves = 0; moves < layers.size(); ++moves)
        for (std::size_t index = 0; index < layers[moves].size(); index += 97)
            REQUIRE(solve(layers[moves][index], {}, Cancel()).value_or(Solution{}).tiles.size() == moves);
}

TEST_CASE("The method solves every size, and no step disturbs a finished row") {
    std::set<std::pair<MethodStep::Aim, bool>> taught;
    for (int width = shortest_side; width <= longest_side; ++width) {
        for (int height = shortest_side; height <= longest_side; ++height) {
            for (std::uint64_t seed = 0; seed < (width * height <= 20 ? 40U : 1U); ++seed) {
                Board board = shuffled(size_text({width, height}).c_str(), seed);
                for (int steps = 0; !is_solved(board); ++steps) {
                    const MethodStep step = next_step(board);
                    const int finished = std::min(tiles_in_order(board) / width, height - 2) * width;
                    REQUIRE((steps < 3 * board.size() && !step.moves.empty() &&
                             *std::min_element(step.moves.begin(), step.moves.end()) > finished));
                    for (const Tile tile : step.moves)
                        slide(board, tile);
                    REQUIRE(board[step.target] == step.tile);
                    taught.emplace(step.aim, step.in_column);
                }
                const Board again = shuffled(size_text({width, height}).c_str(), seed);
                REQUIRE((seed > 0 || solves(again, solve_by_method(again))));
            }
        }
    }
    // Four for each kind of pair, and the two that have none.
    CHECK(taught.size() == 10);
}

TEST_CASE("A pattern table is kept, and built again if its file is damaged") {
    const TempFolder folder;
    const auto make = [&] { return Pattern({3, 3}, {1, 2, 3, 4, 5}, folder.path(), Cancel()); };
    make();
    const Path file = folder.files(".v1").at(0);
    const std::string sound = content_of(file);
    Cancel no_building;
    no_building.request();
    CHECK_NOTHROW(Pattern({3, 3}, {1, 2, 3, 4, 5}, folder.path(), no_building));
    for (const std::string& damaged : {sound.substr(0, 1000), "x" + sound.substr(1), sound + "x"}) {
        overwrite(file, damaged);
        make();
        CHECK((content_of(file) == sound));
    }
}

TEST_CASE("Sliding is played by click, drag, arrows and Solve") {
    Driver driver({&kind(), "numbers", {}, 3});
    driver.match().run_line(R"(set {"tiles": [1, 2, 3, 4, 5, 6, 0, 7, 8]})");
    driver.wait(0.5);
    const Rect board = driver.app.ui().box_of(key_of("board")).value_or(Rect{});
    const auto centre = [&](int x, int y) { return board.row(y, 3).column(x, 3).centre(); };
    const auto hole = [&] { return place_of(driver.state<Rules>().board, blank); };
    driver.click(centre(0, 0));
    CHECK((hole() == Cell{0, 0}));
    driver.drag(centre(1, 0), centre(0, 0));
    CHECK((hole() == Cell{1, 0}));
    driver.drag(centre(1, 1), centre(1, 2));
    CHECK((hole() == Cell{1, 0}));
    driver.key(SDLK_UP);
    driver.key(SDLK_LEFT);
    CHECK((hole() == Cell{2, 1}));
    driver.key(SDLK_F5);
    while (!driver.match().over())
        driver.wait(0.1);
    driver.wait(2, 2);
    CHECK(driver.shows(key_of("end card", 0)));
    CHECK(driver.clipped_labels().empty());
}

TEST_CASE("The lesson leads to the end whatever the player has done meanwhile, and counts as a hint") {
    const Cell window = GENERATE(Cell{480, 360}, Cell{360, 480}, Cell{360, 640});
    Driver driver({&kind(), "numbers", {{"size", "4x4"}}, 5}, {}, window);
    driver.key(SDLK_h);
    driver.wait_for_hint();
    driver.click(key_of("teach"));
    CHECK_FALSE(match_of<Rules>(driver.match()).hint());
    Random dice(1);
    for (int moves = 0; !driver.match().over(); ++moves) {
        REQUIRE(moves < 60);
        if (moves < 8)
            driver.key(dice.pick(std::array{SDLK_UP, SDLK_LEFT, SDLK_DOWN, SDLK_RIGHT}));
        for (const Language& language : languages()) {
            set_language(language.code);
            driver.wait(0);
            INFO(driver.clipped_labels());
            REQUIRE((driver.shows(key_of("remark")) && driver.clipped_labels().empty()));
        }
        const MethodStep step = next_step(driver.state<Rules>().board);
        for (const Tile tile : step.moves) {
            const Cell cell = place_of(driver.state<Rules>().board, tile);
            driver.click(driver.box_of(key_of("board")).row(cell.y, 4).column(cell.x, 4).centre());
        }
    }

    driver.key(SDLK_n, Modifiers::command);
    CHECK_FALSE(driver.match().info().hinted);
    driver.key(SDLK_t);
    CHECK(driver.match().info().hinted);
    driver.key(SDLK_ESCAPE);
    CHECK((driver.current() == Screen::game && !driver.shows(key_of("remark"))));
}

TEST_CASE("Playing with numbers asks for no picture") {
    const char* mode = GENERATE(as<const char*>(), "numbers", "speed");
    Driver driver({all_kinds()[0]});
    driver.profile.settings().set("sliding.mode", mode);
    driver.show(Screen::shelf);
    driver.click(key_of("shelf", "sliding"));
    CHECK(driver.current() == Screen::game);
    CHECK(driver.match().choice().mode == mode);
    CHECK_FALSE(driver.match().choice().options.contains("picture"));
}

TEST_CASE("The computer solves a scramble as a rival, the sooner the stronger") {
    const Choice choice{GENERATE(as<const char*>(), "numbers", "speed"), {{"size", "4x4"}}, 1};
    std::int64_t weaker = std::numeric_limits<std::int64_t>::max();
    for (const Strength strength : {Strength::easy, Strength::medium, Strength::hard}) {
        const Standing result = rivalry_on(choice).computer(strength, Cancel())->standing();
        CHECK((result.counts && result.value < weaker));
        weaker = result.value;
    }
}

} // namespace igroteka::sliding
