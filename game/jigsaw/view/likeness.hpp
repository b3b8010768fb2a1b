#pragma once

// Which pieces a person would put together.

#include "engine/picture/mipmap.hpp"
#include "game/jigsaw/view/cut.hpp"

namespace igroteka::jigsaw {

/// The largest first. Within each the pieces keep the order that they were given in.
using Piles = std::vector<std::vector<int>>;

/// Up to a dozen. Colours that are hard to tell apart stay in one.
Piles piles_by_colour(const std::vector<int>& pieces, const Setup& setup, const Mipmap& picture);
/// By which sides have tabs and which are flat; whichever way up, if the pieces can be turned.
Piles piles_by_shape(const std::vector<int>& pieces, const Cut& cut);
/// Those of nearly the same colour as `model`.
std::vector<int> pieces_like(int model, const std::vector<int>& pieces, const Setup& setup, const Mipmap& picture);

} // namespace igroteka::jigsaw
