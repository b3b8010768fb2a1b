#include "game/blocks/player/features.hpp"

#include <bit>

namespace igroteka::blocks {
namespace {

using Row = Well::Row;

constexpr auto bits_in_byte = [] {
    std::array<std::uint8_t, 256> counts{};
    for (unsigned byte = 0; byte < counts.size(); ++byte)
        counts[byte] = static_cast<std::uint8_t>(std::popcount(byte));
    return counts;
}();

/// For the player's innermost loop: on a row this short, a table is faster than the search's `count_bits`.
int count(Row cells) {
    return bits_in_byte[cells & 0xffU] + bits_in_byte[cells >> 8U];
}

/// Finds the steps between neighbouring columns, given row by row, downwards, the columns whose top is in that row.
class Steps {
public:
    void add_row(Row tops) {
        level_ |= tops & tops << 1U;
        down_one_ |= tops & one_above_ << 1U;
        up_one_ |= tops & one_above_ >> 1U;
        down_two_ |= tops & two_above_ << 1U;
        up_two_ |= tops & two_above_ >> 1U;
        two_above_ = one_above_;
        one_above_ = tops;
    }

    int kinds() const { return (level_ != 0) + (down_one_ != 0) + (up_one_ != 0) + (down_two_ != 0) + (up_two_ != 0); }

private:
    Row one_above_ = 0;
    Row two_above_ = 0;
    Row level_ = 0;
    Row down_one_ = 0;
    Row up_one_ = 0;
    Row down_two_ = 0;
    Row up_two_ = 0;
};

/// The lengths, summed, of the empty runs that start in the given columns of row `y` and go down.
int empty_runs(const Well& well, Row columns, int y) {
    int total = 0;
    while (columns != 0) {
        total += count(columns);
        columns = ++y < well.height() ? columns & ~well.row(y) : 0;
    }
    return total;
}

int hole_depth(const Well& well, Row columns) {
    int depth = 0;
    Row empty_below = 0;
    for (int y = well.height() - 1; y >= well.top(); --y) {
        depth += count(well.row(y) & empty_below);
        empty_below |= columns & ~well.row(y);
    }
    return depth;
}

} // namespace

Landing lock(System system, Well& well, Piece piece) {
    const Outline& shape = outline(system, piece.shape, piece.turns);
    for (const Cell cell : shape.cells)
        well.fill(piece.box + cell);
    int cleared_cells = 0;
    for (const Cell cell : shape.cells)
        cleared_cells += well.row(piece.box.y + cell.y) == well.full_row() ? 1 : 0;
    const int lines = cleared_cells > 0 ? well.clear_full_rows() : 0;
    const int rows_under_box_top = well.height() - 1 - piece.box.y;
    return {.lines = lines,
            .eroded_cells = lines * cleared_cells,
            .half_rows_up = 2 * rows_under_box_top - shape.least.y - shape.most.y};
}

Features measure(const Well& well) {
    const Row columns = well.full_row();
    Features features;
    Steps steps;
    int gaps = well.top(); // Runs of empty cells along rows: one in each row above the stack.
    int overhangs = 0;     // Filled cells right above an empty one.
    Row above = 0;
    Row covered = 0;
    for (int y = well.top(); y < well.height(); ++y) {
        const Row filled = well.row(y);
        const Row empty = filled ^ columns;
        const Row gap_starts = empty & ~(empty << 1U);
        const Row holes = empty & covered;
        gaps += count(gap_starts);
        overhangs += count(empty & above);
        features.holes += count(holes);
        features.rows_with_holes += holes != 0 ? 1 : 0;
        features.wells += empty_runs(well, gap_starts & ~(empty >> 1U), y);
        steps.add_row(filled & ~covered);
        covered |= filled;
        above = filled;
    }
    steps.add_row(columns & ~covered); // The floor is the top of an empty column.

    // A gap has two ends. A column changes once at its top and twice more for each overhang.
    features.row_transitions = 2 * gaps;
    features.column_transitions = well.width() + 2 * overhangs;
    features.hole_depth = features.holes > 0 ? hole_depth(well, columns) : 0;
    features.diversity = steps.kinds();
    return features;
}

} // namespace igroteka::blocks
