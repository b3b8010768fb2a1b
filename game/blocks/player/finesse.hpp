#pragma once

// Finesse: placing a piece with the fewest keys.

#include "game/blocks/rules/pieces.hpp"

#include <optional>
#include <vector>

namespace igroteka::blocks {

/// One press. A key that is held until the piece reaches the wall counts once.
enum class Key : std::uint8_t { left, right, left_to_wall, right_to_wall, rotate, rotate_back, rotate_half };

/// The fewest keys that bring a new modern piece above the cells of `target`, on an empty field, the drop not counted.
/// They have no half turn, so that nobody is faulted for lacking that key. Nothing if `target` crosses a wall.
std::optional<std::vector<Key>> fewest_keys(Piece target);

/// Whether nothing lies above any cell of `target`. Tucks and spins need more keys, and are not judged.
bool is_straight_drop(const Well& well, Piece target);

} // namespace igroteka::blocks
