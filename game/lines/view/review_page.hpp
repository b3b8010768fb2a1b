#pragma once

#include "engine/play/services.hpp"
#include "game/lines/rules/review.hpp"

namespace igroteka::lines {

/// Goes through a finished game, move by move, once the coach has been over it.
std::unique_ptr<GamePage> make_review(const Recording<Rules>& game, Services& services);

} // namespace igroteka::lines
