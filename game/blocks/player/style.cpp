#include "game/blocks/player/style.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>

namespace igroteka::blocks {
namespace {

constexpr int high_stack = 8;
constexpr int peak_stack = 14;
constexpr int deepest_cover = 6;
constexpr int most_slot_gaps = 12;
constexpr int most_slots = 2;

/// The heights of a stack's columns, between walls that are two columns thick.
class Contour {
public:
    explicit Contour(const Stack& stack) {
        for (int x = 0; x < Stack::width; ++x)
            heights_[x + 2] = static_cast<int>(std::bit_width(stack.columns[x]));
    }

    int operator[](int x) const { return heights_[x + 2]; }
    /// How far a column lies under the lower of its neighbours.
    int depth(int x) const { return std::min((*this)[x - 1], (*this)[x + 1]) - (*this)[x]; }

private:
    static constexpr int wall = 64;

    std::array<int, Stack::width + 4> heights_{wall, wall, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, wall, wall};
};

constexpr int squared_excess(int value, int limit) {
    return value > limit ? (value - limit) * (value - limit) : 0;
}

int danger_worth(const Style& style, const Contour& heights, int lift) {
    const int middle = std::max({heights[3], heights[4], heights[5], heights[6]}) + lift;
    const int top =
        std::max(middle, std::max({heights[0], heights[1], heights[2], heights[7], heights[8], heights[9]}) + lift);
    return top * style.height + squared_excess(top, high_stack) * style.high_squared +
           squared_excess(middle, peak_stack) * style.peak_squared;
}

int well_worth(const Style& style, const Stack& stack, const Contour& heights, int well) {
    const int depth = heights.depth(well);
    if (depth == 0)
        return 0;
    RowSet others = ~RowSet{0};
    for (int x = 0; x < Stack::width; ++x)
        others &= x == well ? ~RowSet{0} : stack.columns[x];
    const int ready = std::countr_one(others >> heights[well]);
    return style.well_place[std::min(well, Stack::width - 1 - well)] + std::min(ready, 4) * style.ready_row +
           (depth - ready) * style.unready_row;
}

int notch_worth(const Style& style, const Contour& heights, int x) {
    const auto backs = [&](int side) {
        const int step = heights[x + 2 * side] - heights[x + side];
        return step == 1 || step == 2;
    };
    return backs(-1) || backs(1) ? style.backed_notch : style.notch;
}

int surface_worth(const Style& style, const Stack& stack, const Contour& heights) {
    int well = 0;
    for (int x = 1; x < Stack::width; ++x)
        well = heights[x] < heights[well] ? x : well;
    const std::array steps{0, style.step[0], style.step[1], style.step[2]};
    const std::array pits{0, 0, style.pit[0], style.pit[1]};
    int worth = well_worth(style, stack, heights, well);
    int previous = heights[well == 0 ? 1 : 0];
    int notch = 0;
    for (int x = 0; x < Stack::width; ++x) {
        if (heights[x - 1] == heights[x + 1] && heights[x] < heights[x + 1])
            notch = std::max(notch, notch_worth(style, heights, x));
        const int height = x == well ? previous : heights[x];
        const int step = std::abs(height - previous);
        worth += steps[std::min(step, 3)] + std::max(step - 3, 0) * style.cliff_row +
                 pits[x == well ? 0 : std::clamp(heights.depth(x), 0, 3)];
        previous = height;
    }
    return worth + notch;
}

int holes_worth(const Style& style, const Stack& stack, const Contour& heights) {
    int worth = 0;
    RowSet rows = 0;
    int top_cover = 0;
    for (int x = 0; x < Stack::width; ++x) {
        const RowSet holes = ~stack.columns[x] & rows_below(heights[x]);
        if (holes == 0)
            continue;
        const int open_from =
            std::min({std::max(heights[x - 1], heights[x - 2]), std::max(heights[x + 1], heights[x + 2]), heights[x]});
        worth += count_bits(holes & rows_below(open_from)) * style.cavity +
                 count_bits(holes & ~rows_below(open_from)) * style.overhang;
        int cover = 0;
        for (RowSet run_tops = holes & ~(holes >> 1U); run_tops != 0; run_tops &= run_tops - 1) {
            cover = std::min(heights[x] - 1 - std::countr_zero(run_tops), deepest_cover);
            worth += style.hole_run + cover * style.cover;
        }
        top_cover = holes > rows ? cover : top_cover;
        rows |= holes;
    }
    return worth + count_bits(rows) * style.hole_row + top_cover * style.top_cover;
}

/// Whether a column's cells from row `y` upwards are as the low bits of `pattern`, for `rows` rows.
bool matches(RowSet column, int y, int rows, RowSet pattern) {
    return (column >> y & rows_below(rows)) == pattern;
}

struct Slot {
    Placement spin;
    int roofed_column = 0;
    int rows = 0;
};

/// Looks for these two, and for their mirror images. Column x is open to the sky.
///
///     . . #        . . #
///     t t t        . . .
///     # t #          # t
///     x              t t
///                    # t
///                    x
std::optional<Slot> find_slot(const Stack& stack, const Contour& heights) {
    const auto t_at = [](int turns, int x, int y) {
        return Placement{Shape::t, static_cast<std::uint8_t>(turns), static_cast<std::uint8_t>(x),
                         static_cast<std::uint8_t>(y), Spin::full};
    };
    for (int x = 0; x < Stack::width; ++x) {
        const int y = heights[x];
        if (y > Stack::visible_rows || stack.columns[x] == 0)
            continue;
        for (const int side : {-1, 1}) {
            const int far = x + 2 * side;
            if (far >= 0 && far < Stack::width && heights[x + side] < y && matches(stack.columns[far], y - 1, 3, 0b101))
                return Slot{t_at(2, std::min(x, far), y - 1), far, 2};
            if (y >= 3 && heights[x - side] <= y && heights[x + side] < 2 * Stack::visible_rows &&
                matches(stack.columns[x], y - 3, 3, 0b101) && matches(stack.columns[x + side], y - 3, 5, 0b10000))
                return Slot{t_at(side > 0 ? 3 : 1, std::min(x, x + side), y - 3), x + side, 3};
        }
    }
    return std::nullopt;
}

/// The cells that the other columns lack up to the top of a slot for two rows; nothing if one of them is covered.
std::optional<int> slot_gaps(const Stack& stack, const Contour& heights, Placement spin) {
    const RowSet rows = RowSet{0b11} << spin.y;
    int gaps = 0;
    for (int x = 0; x < Stack::width; ++x) {
        if (x >= spin.x && x <= spin.x + 2)
            continue;
        if ((~stack.columns[x] & rows_below(heights[x]) & rows) != 0)
            return std::nullopt;
        gaps += std::max(0, spin.y + 2 - heights[x]);
    }
    return std::min(gaps, most_slot_gaps);
}

/// Plays a T into each slot that is ready, so that the stack is judged by what the spins will leave, and their roofs
/// are not taken for holes.
int take_slots(const Style& style, Stack& stack, Contour& heights) {
    int worth = 0;
    for (int taken = 0; taken < most_slots; ++taken) {
        const std::optional<Slot> slot = find_slot(stack, heights);
        if (!slot)
            break;
        Stack after = stack;
        const int lines = count_bits(after.place(slot->spin));
        if (lines < 2) {
            const std::optional<int> gaps = slot->rows == 2 ? slot_gaps(stack, heights, slot->spin) : std::nullopt;
            if (gaps)
                stack.columns[slot->roofed_column] |= RowSet{0b10} << slot->spin.y;
            return worth + (gaps ? style.roofed_slot + *gaps * style.slot_gap : 0);
        }
        worth += lines == 2 ? style.double_slot : style.triple_slot;
        stack = after;
        heights = Contour(stack);
    }
    return worth;
}

} // namespace

Style without_slots(Style style) {
    style.notch = style.backed_notch = style.double_slot = style.spare_t = style.wasted_t = 0;
    return style;
}

int stack_worth(const Style& style, Stack stack, int lift) {
    Contour heights(stack);
    int worth = danger_worth(style, heights, lift);
    const bool has_holes =
        std::any_of(stack.columns.begin(), stack.columns.end(), [](RowSet rows) { return (rows & (rows + 1)) != 0; });
    if (has_holes) {
        if (style.double_slot != 0)
            worth += take_slots(style, stack, heights);
        worth += holes_worth(style, stack, heights);
    }
    return worth + surface_worth(style, stack, heights);
}

} // namespace igroteka::blocks
