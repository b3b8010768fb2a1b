#pragma once

// Positions to practise on, without end.

#include "game/lines/player/coach.hpp"

namespace igroteka::lines {

struct Problem {
    Sight sight;
    /// How hard it is, on the scale of the player's rating.
    int rating = 0;
};

/// A position from a game on the classic board, as near to that rating as can soon be found. All its good moves have
/// one idea: they bring one colour to one cell, or they move one ball. Throws Cancelled.
Problem find_problem(std::uint64_t seed, int rating, const Cancel& cancel);

} // namespace igroteka::lines
