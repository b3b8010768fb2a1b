#include "game/sliding/player/patterns.hpp"
#include "game/sliding/player/searches.hpp"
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
    const char* size = GENERATE(as<const char*>(), "3x3", "8x8");
    SessionSuite<Rules>(kind(), {.options = {{"size", size}}}).run();
}

TEST_CASE("Every shuffle is whole, solvable and not solved") {
    for (const char* size : {"3x3", "4x4", "3x8", "7x4", "8x8"}) {
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            const Board board = shuffled(size, seed);
            REQUIRE((is_whole(board) && is_solvable(board) && !is_solved(board)));
        }
    }
    CHECK(mentions(refusal([] { shuffled("9x3", 1); }), "from 3 to 8"));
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
    for (const char* size : {"8x3", "3x5", "7x8"})
        CHECK(solves(shuffled(size, 1), solve_by_lines(shuffled(size, 1))));
    const Board board = shuffled("6x5", 1);
    const Solution solution = solve(board, {}, Cancel()).value_or(Solution{});
    CHECK(solves(board, solution.tiles));
    CHECK(solution.tiles.size() < solve_by_lines(board).size() * 2 / 3);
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

} // namespace igroteka::sliding
