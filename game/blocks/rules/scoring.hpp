#pragma once

#include "game/blocks/rules/state.hpp"

#include <algorithm>

namespace igroteka::blocks {

/// The rows that a clear sends to a rival. `back_to_back` is whether it earns that bonus; `combo` counts from 0.
constexpr int rows_sent(int lines, Spin spin, bool back_to_back, int combo, bool perfect) {
    constexpr std::array<std::array<int, 5>, 3> by_spin{{{0, 0, 1, 2, 4}, {0, 0, 1, 6, 6}, {0, 2, 4, 6, 6}}};
    constexpr std::array by_combo{0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5};
    constexpr int for_empty_field = 10;
    if (lines == 0 || perfect)
        return lines == 0 ? 0 : for_empty_field;
    return by_spin[static_cast<int>(spin)][std::min(lines, 4)] + (back_to_back ? 1 : 0) +
           by_combo[std::clamp(combo, 0, static_cast<int>(by_combo.size()) - 1)];
}

/// Scores a locked piece, and brings the lines, speed, combo and back-to-back chain up to date.
Clear score_piece(const Setup& setup, Side& side, int lines, Spin spin, bool field_is_empty);

int microseconds_per_row(const Setup& setup, const Side& side);

} // namespace igroteka::blocks
