#pragma once

#include "engine/play/services.hpp"
#include "game/lines/rules/review.hpp"

namespace igroteka::lines {

/// Goes through a finished game, move by move, once the coach has been over it.
std::unique_ptr<GamePage> make_review(const Recording<Rules>& game, Services& services);

/// A card with the score and the danger by move, the mistakes, and the turn `shown`. Returns the turn under the
/// pointer while it is held down. The review must have a turn.
std::optional<int> review_chart(Ui& ui, const Rect& box, const Review& review, int shown);

} // namespace igroteka::lines
