#include "game/lines/rules/board.hpp"

#include "engine/core/text.hpp"

#include <algorithm>

namespace igroteka::lines {

int count_balls(const Board& board) {
    return board.size() - static_cast<int>(std::count(board.begin(), board.end(), no_ball));
}

Board drawn_board(std::string_view rows) {
    const std::vector<std::string_view> marks = split(rows, '/');
    Board board(static_cast<int>(marks[0].size()), static_cast<int>(marks.size()));
    for (int index = 0; index < board.size(); ++index) {
        const Cell cell = board.cell_at(index);
        const char mark = marks[cell.y].at(cell.x);
        board[cell] = mark == '.' ? no_ball : mark == '*' ? joker : static_cast<BallColour>(mark - '0');
    }
    return board;
}

Grid<int> distances_from(const Board& board, Cell start) {
    Grid<int> distance(board.width(), board.height(), out_of_reach);
    distance[start] = 0;
    std::vector<Cell> reached{start};
    for (std::size_t next = 0; next < reached.size(); ++next) {
        const Cell cell = reached[next];
        for (const Direction direction : all_directions) {
            const Cell beside = cell + offset(direction);
            if (board.contains(beside) && board[beside] == no_ball && distance[beside] == out_of_reach) {
                distance[beside] = distance[cell] + 1;
                reached.push_back(beside);
            }
        }
    }
    return distance;
}

std::vector<Cell> find_path(const Board& board, Cell from, Cell to) {
    const Grid<int> distance = distances_from(board, from);
    if (distance[to] <= 0)
        return {};
    std::vector<Cell> path{to};
    Direction heading = Direction::up;
    const auto leads_back = [&](Direction direction) {
        const Cell beside = path.back() + offset(direction);
        return board.contains(beside) && distance[beside] == distance[path.back()] - 1;
    };
    while (path.back() != from) {
        if (!leads_back(heading))
            heading = *std::find_if(all_directions.begin(), all_directions.end(), leads_back);
        path.push_back(path.back() + offset(heading));
    }
    std::reverse(path.begin(), path.end());
    return path;
}

bool is_legal(const Board& board, Move move) {
    return board.contains(move.from) && board.contains(move.to) && board[move.from] != no_ball &&
           board[move.to] == no_ball && distances_from(board, move.from)[move.to] != out_of_reach;
}

} // namespace igroteka::lines
