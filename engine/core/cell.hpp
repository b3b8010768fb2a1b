#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace igroteka {

/// A place on a board, counted from the top left; also the offset between two places.
struct Cell {
    int x = 0;
    int y = 0;

    friend constexpr bool operator==(Cell, Cell) = default;
    friend constexpr Cell operator+(Cell a, Cell b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Cell operator-(Cell a, Cell b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Cell operator*(Cell a, int times) { return {a.x * times, a.y * times}; }
};

/// By steps along rows and columns, with nothing in the way.
constexpr int steps_apart(Cell a, Cell b) {
    return (a.x < b.x ? b.x - a.x : a.x - b.x) + (a.y < b.y ? b.y - a.y : a.y - b.y);
}

enum class Direction : std::uint8_t { up, right, down, left };

constexpr std::array<std::string_view, 4> names_of(Direction /*tag*/) {
    return {"up", "right", "down", "left"};
}

inline constexpr std::array all_directions{Direction::up, Direction::right, Direction::down, Direction::left};

constexpr Cell offset(Direction direction) {
    constexpr std::array<Cell, 4> offsets{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
    return offsets[static_cast<int>(direction)];
}

constexpr Direction opposite(Direction direction) {
    return static_cast<Direction>((static_cast<int>(direction) + 2) % 4);
}

} // namespace igroteka
