#pragma once

#include "engine/core/grid.hpp"
#include "game/jigsaw/rules/state.hpp"

#include <algorithm>
#include <optional>

namespace igroteka::jigsaw {

/// Room for a tab on each side.
inline constexpr int tab_room = 640;
/// Pieces are scattered in a ring of the shape of a screen.
inline constexpr Cell screen_shape{17, 10};

inline int pitch_of(const Setup& setup) {
    return std::max(setup.cell.x, setup.cell.y) + tab_room;
}

/// The table as a lattice of places that a piece fits in whichever way it is turned.
class Slots {
public:
    explicit Slots(const Setup& setup);

    void block(Cell at);

    std::vector<Cell> nearest(Cell point, std::size_t count) const;

    std::optional<Cell> take_near(Cell point);

    /// A block as near square and as near the point as the room allows, with a gap round it; failing that, a blob.
    std::vector<Cell> take_pile(Cell point, int count);

    /// The middle of the nearest free room for pieces whose centres span so much.
    std::optional<Cell> take_room(Cell point, Cell span);

private:
    /// Marks a piece in `taken_`, where the picture's place is 1.
    static constexpr std::uint8_t piled = 2;

    Grid<std::uint8_t> with_gap(int gap) const;

    std::vector<Cell> block_among(const Grid<std::uint8_t>& barred, Cell point, int count) const;

    /// It grows from the far end of the first stretch of room that holds it, so that what is left stays in one piece.
    std::vector<Cell> blob_among(Grid<std::uint8_t> barred, Cell point, int count) const;

    Cell centre_of(Cell slot) const { return (slot - half_) * pitch_ + Cell{pitch_ / 2, pitch_ / 2}; }
    Cell slot_at(Cell at) const;

    int pitch_;
    Cell half_;
    Grid<std::uint8_t> taken_;
};

} // namespace igroteka::jigsaw
