#include "game/sliding/player/board.hpp"

#include <algorithm>
#include <cstdlib>

namespace igroteka::sliding {

Board solved_board(Cell size) {
    Board board(size.x, size.y);
    for (int index = 0; index + 1 < board.size(); ++index)
        board[board.cell_at(index)] = static_cast<Tile>(index + 1);
    return board;
}

Cell place_of(const Board& board, Tile tile) {
    return board.cell_at(static_cast<int>(std::find(board.begin(), board.end(), tile) - board.begin()));
}

Cell home_of(const Board& board, Tile tile) {
    return board.cell_at((tile == blank ? board.size() : tile) - 1);
}

bool is_whole(const Board& board) {
    const Board solved = solved_board({board.width(), board.height()});
    return std::is_permutation(board.begin(), board.end(), solved.begin());
}

bool is_solvable(const Board& board) {
    // Each move is one exchange and one step of the blank, so the two counts are both even or both odd.
    const auto rank = [&](Tile tile) { return tile == blank ? board.size() : tile; };
    const Cell away = home_of(board, blank) - place_of(board, blank);
    int count = away.x + away.y;
    for (auto tile = board.begin(); tile != board.end(); ++tile)
        count +=
            static_cast<int>(std::count_if(tile, board.end(), [&](Tile later) { return rank(later) < rank(*tile); }));
    return count % 2 == 0;
}

bool is_solved(const Board& board) {
    return tiles_in_order(board) == board.size() - 1;
}

int tiles_in_order(const Board& board) {
    int count = 0;
    while (count < board.size() && board.begin()[count] == count + 1)
        ++count;
    return count;
}

int tiles_at_home(const Board& board) {
    int count = 0;
    for (int index = 0; index < board.size(); ++index)
        count += board[board.cell_at(index)] == index + 1 ? 1 : 0;
    return count;
}

int distance_from_home(const Board& board) {
    int steps = 0;
    for (int index = 0; index < board.size(); ++index) {
        const Cell cell = board.cell_at(index);
        steps += board[cell] == blank ? 0 : steps_apart(cell, home_of(board, board[cell]));
    }
    return steps;
}

void slide(Board& board, Tile tile) {
    std::swap(board[place_of(board, tile)], board[place_of(board, blank)]);
}

void drop_moves_made(Board& board, std::vector<Tile>& moves, const Board& now) {
    auto next = moves.begin();
    for (; next != moves.end() && board != now; ++next)
        slide(board, *next);
    moves.erase(moves.begin(), next);
}

} // namespace igroteka::sliding
