#pragma once

#include "engine/core/grid.hpp"

#include <cstdint>
#include <vector>

namespace igroteka::lines {

/// 1 to 9, `joker` or `no_ball`.
using BallColour = std::uint8_t;
using Board = Grid<BallColour>;

inline constexpr BallColour no_ball = 0;
inline constexpr int most_colours = 9;
/// Matches any colour.
inline constexpr BallColour joker = most_colours + 1;

struct Ball {
    Cell cell;
    BallColour colour = no_ball;
};

struct Move {
    Cell from;
    Cell to;

    friend bool operator==(Move, Move) = default;

    static void fields(auto& self, auto&& field) {
        field("from", self.from);
        field("to", self.to);
    }
};

int count_balls(const Board& board);

/// From rows of '.', digits and '*', all of one length and divided by '/'.
Board drawn_board(std::string_view rows);

inline constexpr int out_of_reach = -1;

/// The number of steps over empty cells from `start` to each cell.
Grid<int> distances_from(const Board& board, Cell start);

/// Whether a ball can roll that way. The cells may be anywhere.
bool is_legal(const Board& board, Move move);

/// A shortest path with both its ends, going straight where it can. Empty if there is none.
std::vector<Cell> find_path(const Board& board, Cell from, Cell to);

} // namespace igroteka::lines
