#pragma once

#include "game/snake/player/field.hpp"

#include <optional>

namespace igroteka::snake {

/// A closed walk round a field of odd size, on which the lanes do not fit.
///
/// Across open edges it takes in every cell. Within walls it cannot: coloured as a chessboard, the field has one more
/// cell of its corners' colour, and a walk alternates. So one cell is left *spare*. Along the sides the tour zigzags,
/// and at each bend of the zigzag it can go through either of two cells. By taking the earlier each time, the snake
/// carries the spare cell along just ahead of it, and so the last free cells lie in a row, as they must to be eaten.
class OddTour {
public:
    /// Nothing unless the field is odd, and its obstacles are made of 2x2 blocks.
    static std::optional<OddTour> of(const Field& field);

    bool leads(Spot from, Spot to) const { return slots_[to] == (slots_[from] + 1) % length(); }
    /// A route to the food after which the snake can go on round the tour. There is none from a position that strays
    /// too far from it.
    std::optional<Route> route_to_food(const Field& field, const Position& position) const;

private:
    int length() const { return static_cast<int>(spots_.size()); }
    int slot_of_head(const Position& position) const;
    std::optional<Route> shortcut(const Field& field, const Position& position) const;
    std::optional<Route> walk(const Field& field, const Position& position, int steps, int margin) const;

    /// The tour while the spare cell is the first of the zigzag.
    std::vector<Spot> spots_;
    /// For each slot at a bend, the earlier cell that may be taken instead; elsewhere the wall.
    std::vector<Spot> earlier_;
    /// Each spot's place in `spots_`. The spare cell shares that of the first bend.
    std::vector<int> slots_;
    /// With so few cells free, the game will end within the zigzag.
    int endgame_ = 0;
};

} // namespace igroteka::snake
