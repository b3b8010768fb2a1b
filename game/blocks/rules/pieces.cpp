#include "game/blocks/rules/pieces.hpp"

#include <algorithm>
#include <string_view>

namespace igroteka::blocks {
namespace {

/// An unturned shape: two rows of its square box, which is as wide as they are.
struct Drawing {
    std::string_view upper;
    std::string_view lower;
};

using Drawings = std::array<Drawing, all_shapes.size()>;
using Outlines = std::array<std::array<Outline, full_turn>, all_shapes.size()>;

// clang-format off
constexpr Drawings classic_drawings{{
    {"#####",
     "....."},
    {".##..",
     ".##.."},
    {".###.",
     "..#.."},
    {"..##.",
     ".##.."},
    {".##..",
     "..##."},
    {".###.",
     "...#."},
    {".###.",
     ".#..."},
}};
constexpr Drawings modern_drawings{{
    {"....",
     "####"},
    {"##",
     "##"},
    {".#.",
     "###"},
    {".##",
     "##."},
    {"##.",
     ".##"},
    {"#..",
     "###"},
    {"..#",
     "###"},
}};
// clang-format on

constexpr Outline trace(Drawing drawing, int upper_y, int turns) {
    const int side = static_cast<int>(drawing.upper.size());
    Outline traced{.cells = {}, .least = {side, side}, .most = {0, 0}};
    for (int index = 0; index < side * side; ++index) {
        const Cell cell{index % side, index / side};
        Cell unturned = cell;
        for (int turn = 0; turn < turns; ++turn)
            unturned = {unturned.y, side - 1 - unturned.x};
        if ((unturned.y == upper_y && drawing.upper[unturned.x] == '#') ||
            (unturned.y == upper_y + 1 && drawing.lower[unturned.x] == '#')) {
            traced.cells.push_back(cell);
            traced.least = {std::min(traced.least.x, cell.x), std::min(traced.least.y, cell.y)};
            traced.most = {std::max(traced.most.x, cell.x), std::max(traced.most.y, cell.y)};
        }
    }
    return traced;
}

constexpr Outlines trace_all(const Drawings& drawings, int upper_y) {
    Outlines outlines{};
    for (std::size_t shape = 0; shape < drawings.size(); ++shape)
        for (int turns = 0; turns < full_turn; ++turns)
            outlines[shape][turns] = trace(drawings[shape], upper_y, turns);
    return outlines;
}

constexpr Outlines classic_outlines = trace_all(classic_drawings, 2);
constexpr Outlines modern_outlines = trace_all(modern_drawings, 0);

constexpr int kick_count = 5;
using Kicks = std::array<std::array<Cell, kick_count>, full_turn>;

// The SRS shifts for a clockwise turn out of each state, with y growing downwards (published tables have it
// upwards). The turn that undoes one tries the same shifts negated.
constexpr Kicks usual_kicks{{
    {{{0, 0}, {-1, 0}, {-1, -1}, {0, 2}, {-1, 2}}},
    {{{0, 0}, {1, 0}, {1, 1}, {0, -2}, {1, -2}}},
    {{{0, 0}, {1, 0}, {1, -1}, {0, 2}, {1, 2}}},
    {{{0, 0}, {-1, 0}, {-1, 1}, {0, -2}, {-1, -2}}},
}};
constexpr Kicks bar_kicks{{
    {{{0, 0}, {-2, 0}, {1, 0}, {-2, 1}, {1, -2}}},
    {{{0, 0}, {-1, 0}, {2, 0}, {-1, -2}, {2, 1}}},
    {{{0, 0}, {2, 0}, {-1, 0}, {2, -1}, {-1, 2}}},
    {{{0, 0}, {1, 0}, {-2, 0}, {1, 2}, {-2, -1}}},
}};

constexpr Kicks turning_back(const Kicks& clockwise) {
    Kicks back{};
    for (int turns = 0; turns < full_turn; ++turns)
        for (int kick = 0; kick < kick_count; ++kick)
            back[(turns + 1) % full_turn][kick] = clockwise[turns][kick] * -1;
    return back;
}

constexpr Kicks usual_kicks_back = turning_back(usual_kicks);
constexpr Kicks bar_kicks_back = turning_back(bar_kicks);

// SRS has no half turn. Ours first tries a step the way the piece pointed, which keeps it on the floor or by the wall.
constexpr std::array<std::array<Cell, 4>, full_turn> half_kicks{{
    {{{0, 0}, {0, -1}, {1, -1}, {-1, -1}}},
    {{{0, 0}, {1, 0}, {1, -1}, {0, -1}}},
    {{{0, 0}, {0, 1}, {-1, 1}, {1, 1}}},
    {{{0, 0}, {-1, 0}, {-1, -1}, {0, -1}}},
}};

} // namespace

int Well::clear_full_rows() {
    int cleared = 0;
    for (int y = height_ - 1; y >= top_; --y) {
        if (row(y) == full_row())
            ++cleared;
        else
            rows_[y + cleared] = rows_[y];
    }
    std::fill_n(rows_.begin() + top_, cleared, std::uint16_t{0});
    while (top_ < height_ && row(top_) == 0)
        ++top_;
    return cleared;
}

Well empty_well(System system) {
    if (system == System::classic)
        return {13, 20};
    return {10, system == System::modern ? 40 : 10};
}

const Outline& outline(System system, Shape shape, int turns) {
    assert(turns >= 0 && turns < full_turn);
    return (system == System::classic ? classic_outlines : modern_outlines)[static_cast<int>(shape)][turns];
}

Cells cells(System system, Piece piece) {
    Cells placed;
    for (const Cell cell : outline(system, piece.shape, piece.turns).cells)
        placed.push_back(piece.box + cell);
    return placed;
}

bool fits(System system, const Well& well, Piece piece) {
    return std::ranges::none_of(outline(system, piece.shape, piece.turns).cells,
                                [&](Cell cell) { return well.filled(piece.box + cell); });
}

Piece spawn(System system, Shape shape) {
    if (system == System::classic)
        return {shape, 0, {4, 0}};
    // Centred, rounding left; a modern piece lies in the two rows just above the visible ones.
    return {shape, 0, {shape == Shape::o ? 4 : 3, system == System::modern ? modern_hidden_rows - 2 : 0}};
}

Piece dropped(System system, const Well& well, Piece piece) {
    while (fits(system, well, shifted(piece, offset(Direction::down))))
        ++piece.box.y;
    return piece;
}

std::span<const Cell> kicks(Shape shape, int turns, Move turn) {
    if (turn == Move::rotate_half)
        return half_kicks[turns];
    if (turn == Move::rotate)
        return (shape == Shape::i ? bar_kicks : usual_kicks)[turns];
    return (shape == Shape::i ? bar_kicks_back : usual_kicks_back)[turns];
}

std::optional<Turned> turned(System system, const Well& well, Piece piece, Move turn) {
    if ((system == System::classic && turn != Move::rotate) || (system != System::modern && turn == Move::rotate_half))
        return std::nullopt;
    const int quarters = turn == Move::rotate ? 1 : turn == Move::rotate_half ? 2 : 3;
    const Piece in_place{piece.shape, (piece.turns + quarters) % full_turn, piece.box};
    const std::span<const Cell> shifts = kicks(piece.shape, piece.turns, turn);
    const int tries = system == System::modern ? static_cast<int>(shifts.size()) : 1;
    for (int kick = 0; kick < tries; ++kick) {
        const Piece kicked = shifted(in_place, shifts[kick]);
        if (fits(system, well, kicked))
            return Turned{kicked, kick};
    }
    return std::nullopt;
}

Spin spin_of(const Well& well, Piece piece, int kick) {
    if (piece.shape != Shape::t)
        return Spin::none;
    // The box's corners in clockwise order, so that corners `turns` and `turns + 1` flank the nub.
    constexpr std::array<Cell, full_turn> corners{{{0, 0}, {2, 0}, {2, 2}, {0, 2}}};
    const auto filled = [&](int corner) {
        return well.filled(piece.box + corners[(piece.turns + corner) % full_turn]) ? 1 : 0;
    };
    const int front = filled(0) + filled(1);
    const int back = filled(2) + filled(3);
    if (front + back < 3)
        return Spin::none;
    return front == 2 || kick == kick_count - 1 ? Spin::full : Spin::mini;
}

} // namespace igroteka::blocks
