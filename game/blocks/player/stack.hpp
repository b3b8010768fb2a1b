#pragma once

// The modern field as the search sees it: a word of bits for each column, so that a piece is tried at every height
// at once. Here y counts upwards from the floor.

#include "game/blocks/rules/pieces.hpp"

#include <vector>

namespace igroteka::blocks {

/// A set of rows; bit y stands for row y.
using RowSet = std::uint32_t;

/// On baseline x86-64 std::popcount is a library call, too slow for the innermost loop.
constexpr int count_bits(std::uint32_t bits) {
    bits -= bits >> 1U & 0x55555555U;
    bits = (bits & 0x33333333U) + (bits >> 2U & 0x33333333U);
    return static_cast<int>(((bits + (bits >> 4U)) & 0x0f0f0f0fU) * 0x01010101U >> 24U);
}

constexpr RowSet rows_below(int y) {
    return static_cast<RowSet>((std::uint64_t{1} << y) - 1);
}

/// Where a piece locks.
struct Placement {
    Shape shape = Shape::i;
    std::uint8_t turns = 0;
    std::uint8_t x = 0; ///< Its leftmost column.
    std::uint8_t y = 0; ///< Its lowest row.
    Spin spin = Spin::none;
    bool tucked = false; ///< It must be lowered and then moved, where a plain drop would be quicker.
};

Placement placement_of(Piece piece, Spin spin, bool tucked);

/// Rows above the 32nd are left out: a game is lost long before they matter.
struct Stack {
    static constexpr int width = 10;
    static constexpr int visible_rows = 20;

    std::array<RowSet, width> columns{};

    /// Fixes the piece, and removes the rows that it completes, which are returned.
    RowSet place(Placement placement);
    RowSet occupied_rows() const;

    friend bool operator==(const Stack&, const Stack&) = default;
};

Stack stack_of(const Well& well);

/// Lists the places that a new piece can reach by shifts, quarter turns and descents, each once and with its best spin.
/// There are none if it has no room to appear. The stack stands on `lift` more rows.
void find_placements(const Stack& stack, int lift, Shape shape, std::vector<Placement>& placements);

} // namespace igroteka::blocks
