#pragma once

#include "game/sokoban/player/board/maze.hpp"

namespace igroteka::sokoban::solving {

/// How a layout differs from one on the solution's way: by as many extra boxes as missing ones.
class Difference {
public:
    static constexpr int capacity = 9;

    int size() const { return extra_.count; }
    std::span<const Square> extra() const { return {extra_.squares.data(), extra_.count}; }
    std::span<const Square> missing() const { return {missing_.squares.data(), missing_.count}; }

    /// Each adds one at most, for which there must be room.
    void move_own(Square from, Square to) { move(extra_, missing_, from, to); }
    void move_solutions(Square from, Square to) { move(missing_, extra_, from, to); }

private:
    struct Few {
        std::array<Square, capacity> squares{};
        std::uint16_t count = 0;

        void add(Square square) { squares[count++] = square; }
        bool remove(Square square) {
            for (int index = 0; index < count; ++index) {
                if (squares[index] == square) {
                    squares[index] = squares[--count];
                    return true;
                }
            }
            return false;
        }
    };

    static void move(Few& movers, Few& others, Square from, Square to) {
        if (!movers.remove(from))
            others.add(from);
        if (!others.remove(to))
            movers.add(to);
    }

    Few extra_;
    Few missing_;
};

} // namespace igroteka::sokoban::solving
