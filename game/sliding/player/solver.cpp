#include "game/sliding/player/solver.hpp"

#include "game/sliding/player/searches.hpp"

namespace igroteka::sliding {

std::optional<Solution> solve(const Board& board, const Path& cache, const Cancel& cancel) {
    if (!is_solvable(board))
        return std::nullopt;
    if (is_solved(board))
        return Solution{{}, true};
    if (is_solved_optimally({board.width(), board.height()}))
        return Solution{solve_optimally(board, cache, cancel), true};
    Solution solution{beam_towards_goal(board, cancel)};
    Board rest = board;
    for (const Tile tile : solution.tiles)
        slide(rest, tile);
    for (const Tile tile : solve_by_lines(rest))
        solution.tiles.push_back(tile);
    return solution;
}

} // namespace igroteka::sliding
