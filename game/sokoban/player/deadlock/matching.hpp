#pragma once

#include "game/sokoban/player/board/course.hpp"
#include "game/sokoban/player/budget.hpp"

#include <optional>

namespace igroteka::sokoban::solving {

/// The steps that a lone box needs from each square to each target.
class DistanceTable {
public:
    /// Nothing if the budget does not stretch to it.
    static std::optional<DistanceTable> measure(const Course& course, Budget& budget);

    std::span<const Distance> from(int square) const { return {distances_.data() + square * targets_, targets_}; }

    std::int64_t bytes() const { return std::ssize(distances_) * static_cast<std::int64_t>(sizeof(Distance)); }

private:
    std::size_t targets_ = 0;
    Distances distances_;
};

/// Gives each box a target of its own at the least total distance, by the Hungarian method. The total is a lower bound
/// on the pushes left, and if there is no such matching the position is dead.
class Matching {
public:
    Matching(const DistanceTable& table, std::size_t targets);

    /// Carries on from a matching that was saved.
    void load(std::span<const Square> boxes, std::span<const int> prices);
    /// Both return false if no matching is left.
    bool add(Square box);
    bool move(Square from, Square to);

    /// The box for each target, and the target's price (its dual variable).
    const Squares& boxes() const { return boxes_; }
    const std::vector<int>& prices() const { return prices_; }
    int total() const;
    /// A move changes the total by at least the change in this.
    int potential(int square) const;

private:
    const DistanceTable& table_;
    Squares boxes_;
    std::vector<int> prices_;
    std::vector<int> costs_;
    std::vector<int> came_from_;
    std::vector<int> order_;
};

} // namespace igroteka::sokoban::solving
