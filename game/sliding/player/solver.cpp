#include "game/sliding/player/solver.hpp"

#include "game/sliding/player/method.hpp"
#include "game/sliding/player/searches.hpp"

namespace igroteka::sliding {
namespace {

/// Work is counted in positions and not in time, so that every machine gives the same answer.
constexpr std::int64_t most_with_small_tables = 12'000'000;

} // namespace

Solution solve_without_tables(const Board& board, const Cancel& cancel) {
    Solution solution{beam_towards_goal(board, cancel)};
    Board rest = board;
    for (const Tile tile : solution.tiles)
        slide(rest, tile);
    for (const Tile tile : solve_by_method(rest))
        solution.tiles.push_back(tile);
    solution.optimal = std::ssize(solution.tiles) == distance_from_home(board);
    return solution;
}

std::optional<Solution> solve(const Board& board, const Path& cache, const Cancel& cancel, Patience patience) {
    if (!is_solvable(board))
        return std::nullopt;
    if (is_solved(board))
        return Solution{{}, true};
    if (!is_solved_optimally({board.width(), board.height()}))
        return solve_without_tables(board, cancel);
    std::optional<std::vector<Tile>> tiles;
    if (patience != Patience::for_many)
        tiles = solve_optimally(board, Tables::small, cache, cancel, most_with_small_tables);
    if (!tiles && patience != Patience::little)
        tiles = solve_optimally(board, Tables::large, cache, cancel);
    return tiles ? Solution{*tiles, true} : solve_without_tables(board, cancel);
}

} // namespace igroteka::sliding
