#pragma once

#include "game/sokoban/player/solver.hpp"

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace igroteka::sokoban::solving {

/// An index into a maze, in reading order. Square 0 is always wall, so it also stands for "none".
using Square = std::uint16_t;
using Squares = std::vector<Square>;
using Key = std::uint64_t;

/// Play goes forward by pushing, or backward from the goals by pulling.
enum class Way : std::uint8_t { push, pull };

constexpr Way reversed(Way way) {
    return way == Way::push ? Way::pull : Way::push;
}

/// Sides and directions are numbered as `Direction` is.
constexpr int side_count = 4;
constexpr int ring_size = 8;

constexpr int across(int side) {
    return side ^ 2;
}

/// All that never changes in a problem, on a grid with a border of walls.
struct Maze {
    explicit Maze(const Problem& problem);
    /// Whether every square can be named by a `Square`.
    static bool fits(const Problem& problem);

    Square square_of(Cell cell) const { return static_cast<Square>((cell.y + 1) * width + cell.x + 1); }
    Cell cell_of(int square) const { return {square % width - 1, square / width - 1}; }
    Key key_of(std::span<const Square> boxes) const;

    /// How far a box goes in one step when the player is on that side of it.
    int travel(Way way, int side) const { return way == Way::push ? -step[side] : step[side]; }
    /// Effort is a measure of time that is the same on every machine, in units of a few nanoseconds.
    int effort_of_flood() const { return 20 + size / 6; }
    /// Where the boxes begin and end when play goes that way.
    const Squares& sources(Way way) const { return way == Way::push ? starts : goals; }
    const Squares& targets(Way way) const { return sources(reversed(way)); }

    int width;
    int size;
    std::array<int, side_count> step;
    /// The eight neighbours, clockwise from the one above.
    std::array<int, ring_size> ring;
    std::vector<std::uint8_t> wall;
    Squares floor;
    /// Walls that touch, even at a corner, belong to one island.
    std::vector<int> island;
    int island_count = 0;
    /// A position's key is the exclusive or of its boxes' keys and the player's.
    std::vector<Key> box_key;
    std::vector<Key> player_key;

    Squares starts;
    Squares goals;
    Square player = 0;
    /// Where the player must be able to go at the end; 0 for anywhere.
    Square exit = 0;

private:
    void find_islands();
};

/// One box taken any distance, and where that leaves the player.
struct Haul {
    Square from = 0;
    Square to = 0;
    Square player = 0;
};

} // namespace igroteka::sokoban::solving
