#pragma once

#include "engine/picture/shapes.hpp"
#include "game/jigsaw/rules/state.hpp"

namespace igroteka::jigsaw {

/// A bit for each Direction.
using Sides = std::uint8_t;
inline constexpr Sides all_sides = 15;

/// The outlines of the pieces, where they lie in the finished picture. Each edge follows from the seed and its place,
/// so both its pieces get the very same curve. The rules know nothing of it.
class Cut {
public:
    explicit Cut(Setup setup);

    const Setup& setup() const { return setup_; }
    /// From a corner of the grid, one cell right or down; each cubic is cut into `steps` lines.
    Shape edge(Cell corner, Direction way, int steps) const;
    /// Clockwise. The `bleeding` sides are moved outwards by `bleed`.
    Shape outline(int piece, int steps, Sides bleeding = 0, float bleed = 0) const;
    /// Every edge between two pieces, from 0 to 1 across and down the picture.
    std::vector<Shape> lines() const;
    const Rect& bounds(int piece) const { return bounds_[piece]; }
    /// The whole picture.
    Rect picture() const;

private:
    Point corner_at(Cell corner) const;

    Setup setup_;
    std::vector<Rect> bounds_;
};

} // namespace igroteka::jigsaw
