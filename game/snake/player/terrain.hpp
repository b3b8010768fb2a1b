#pragma once

#include "engine/core/grid.hpp"

#include <cstdint>
#include <optional>

namespace igroteka::snake {

/// A snake that enters either end comes out of the other, heading the same way.
using Portal = std::array<Cell, 2>;

/// The part of a field that never changes.
struct Terrain {
    int size = 0;
    bool walls = false;
    /// Nonzero is blocked. So are the ends of portals, on which nothing ever lies.
    Grid<std::uint8_t> obstacles;
    std::vector<Portal> portals;

    /// If `cell` is one end of a portal, the other.
    std::optional<Cell> other_end(Cell cell) const {
        for (const Portal& ends : portals)
            if (cell == ends[0] || cell == ends[1])
                return ends[cell == ends[0] ? 1 : 0];
        return std::nullopt;
    }

    /// The cell a step away. Beyond a wall it is off the field.
    Cell beside(Cell cell, Direction direction) const {
        const Cell next = cell + offset(direction);
        if (const std::optional<Cell> end = other_end(next))
            return *end + offset(direction);
        return walls ? next : Cell{(next.x + size) % size, (next.y + size) % size};
    }

    bool is_open(Cell cell) const { return obstacles.contains(cell) && obstacles[cell] == 0; }

    /// The way from a cell to its neighbour, if they are neighbours.
    std::optional<Direction> way_between(Cell from, Cell to) const {
        for (const Direction direction : all_directions)
            if (beside(from, direction) == to)
                return direction;
        return std::nullopt;
    }

    friend bool operator==(const Terrain&, const Terrain&) = default;
};

/// Where a snake's head starts, with its body straight behind it.
struct StartPlace {
    Cell head;
    Direction heading = Direction::right;
};

/// Spikes that rise and sink. A snake that already lies on them is safe.
struct Spikes {
    static constexpr int period = 32;
    static constexpr int steps_down = 20;

    Cell cell;
    /// How far into its period it is when the game begins.
    int lead = 0;

    /// `steps` are those that the game has taken.
    int phase(std::int64_t steps) const { return static_cast<int>((steps + lead) % period); }
    /// How many steps must pass before a head may enter; 0 if it may on the next.
    int wait(std::int64_t steps) const { return phase(steps) < steps_down ? 0 : period - phase(steps); }
};

} // namespace igroteka::snake
