#pragma once

#include "game/blocks/rules/pieces.hpp"

namespace igroteka::blocks {

// The measures are Dellacherie's, with hole depth and rows with holes from Thiery and Scherrer (2009) and diversity
// from Gabillon, Ghavamzadeh and Scherrer (2013).

/// What locking one piece did.
struct Landing {
    int lines = 0;
    int eroded_cells = 0; ///< Lines times the piece's own cells in them.
    int half_rows_up = 0; ///< How far the piece's middle lay above the bottom row, before the clear.
};

/// How untidy a stack is. Walls and floor count as filled.
struct Features {
    int row_transitions = 0;    ///< Changes between filled and empty along the rows.
    int column_transitions = 0; ///< The same down the columns, coming from empty space.
    int holes = 0;              ///< Empty cells with a filled one somewhere above.
    int wells = 0;              ///< For each empty cell between two filled ones, the empty run from it downwards.
    int hole_depth = 0;         ///< Filled cells with an empty one somewhere below.
    int rows_with_holes = 0;
    int diversity = 0; ///< How many of the steps -2 to 2 occur between neighbouring columns.

    friend bool operator==(const Features&, const Features&) = default;
};

/// What one unit of each measure is worth to a player.
struct Weights {
    int half_rows_up = 0;
    int eroded_cells = 0;
    int row_transitions = 0;
    int column_transitions = 0;
    int holes = 0;
    int wells = 0;
    int hole_depth = 0;
    int rows_with_holes = 0;
    int diversity = 0;
};

/// Fixes a piece that fits into the well, and clears the rows that it completes.
Landing lock(System system, Well& well, Piece piece);

Features measure(const Well& well);

constexpr int worth(const Landing& landing, const Weights& weights) {
    return landing.half_rows_up * weights.half_rows_up + landing.eroded_cells * weights.eroded_cells;
}

constexpr int worth(const Features& features, const Weights& weights) {
    return features.row_transitions * weights.row_transitions +
           features.column_transitions * weights.column_transitions + features.holes * weights.holes +
           features.wells * weights.wells + features.hole_depth * weights.hole_depth +
           features.rows_with_holes * weights.rows_with_holes + features.diversity * weights.diversity;
}

} // namespace igroteka::blocks
