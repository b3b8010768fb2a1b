#pragma once

#include "engine/play/services.hpp"
#include "engine/ui/page.hpp"
#include "game/lines/rules/review.hpp"

namespace igroteka::lines {

/// Goes through a game move by move, while the coach grades it.
std::unique_ptr<GamePage> make_review(const AnyMatch& match, bool own, Services& services);

// The whole game at a glance. The review must have a turn, and `shown` is a place among its turns.

/// A card with the accuracy, the balls on the board by move, and the poor moves. Returns the place under the pointer
/// while it is held down.
std::optional<int> review_chart(Ui& ui, const Rect& box, const Review& review, int shown);
/// How many moves have each grade.
void grade_counts(Page& page, const Review& review);
/// A row for each turn, of which the one `shown` is scrolled to if `reveals`. Returns the place that was clicked.
std::optional<int> turn_list(Page& page, Scroll& scroll, const Review& review, int shown, bool reveals);

} // namespace igroteka::lines
