#pragma once

#include "game/blocks/rules/pieces.hpp"

#include <algorithm>
#include <bit>

namespace igroteka::blocks {

/// Further turns only repeat the outlines of these.
constexpr int distinct_turns(Shape shape) {
    if (shape == Shape::o)
        return 1;
    return shape == Shape::i || shape == Shape::s || shape == Shape::z ? 2 : full_turn;
}

/// The tops of a well's columns, which alone decide where a piece dropped from above comes to rest.
class Skyline {
public:
    explicit Skyline(const Well& well) : width_(well.width()) {
        tops_.fill(well.height());
        Well::Row covered = 0;
        for (int y = well.top(); y < well.height(); ++y) {
            for (Well::Row tops = well.row(y) & ~covered; tops != 0; tops &= tops - 1)
                tops_[std::countr_zero(tops)] = y;
            covered |= well.row(y);
        }
    }

    /// Visits every distinct piece that a straight drop of `shape` leaves wholly inside the field.
    template <class Visit>
    void for_each_drop(System system, Shape shape, Visit visit) const {
        for (int turns = 0; turns < distinct_turns(shape); ++turns) {
            const Outline& form = outline(system, shape, turns);
            for (int x = -form.least.x; x + form.most.x < width_; ++x) {
                int y = Well::max_height;
                for (const Cell cell : form.cells)
                    y = std::min(y, tops_[x + cell.x] - 1 - cell.y);
                if (y + form.least.y >= 0)
                    visit(Piece{shape, turns, {x, y}});
            }
        }
    }

private:
    std::array<int, Well::max_width> tops_{};
    int width_;
};

} // namespace igroteka::blocks
