#pragma once

// Cards, numbers and progress, for the game screen and the pages.

#include "engine/ui/labels.hpp"
#include "engine/ui/widgets.hpp"

namespace igroteka {

/// 0 in the smallest window, 1 from the usual size up: how generous margins and buttons can be.
float roominess(const Rect& window);
float window_margin(const Rect& window);

/// A number that counts up to its value, and drops to a lower one at once.
class CountUp {
public:
    explicit CountUp(std::int64_t value) : from_(value), to_(value) {}

    /// A rise begins at time `start`, or now if that is later.
    std::int64_t shown(Ui& ui, std::int64_t value, double start = 0);

private:
    std::int64_t from_;
    std::int64_t to_;
    double start_ = -Ui::never;
};

/// Stands for a number that there is not.
inline constexpr std::string_view no_value = "—";
inline constexpr float caption_height = 22;

/// Draws a card, and returns the room inside it.
Rect card_face(Ui& ui, const Rect& box);
/// Draws a card with a caption, and returns the room beneath that.
Rect captioned_card(Ui& ui, const Rect& box, std::string_view caption);
/// As large as fits.
void big_number(Ui& ui, const Rect& box, std::string_view text, Colour colour);

void progress_bar(Ui& ui, Id id, const Rect& track, float part, Colour colour);
/// What is being waited for, how far it has got, and a button. True if that was pressed to cancel.
bool progress_strip(Ui& ui, Rect box, std::string_view text, float part);
/// The same on a card in the middle of the room, once work that began at `since` has taken a moment.
bool waiting_card(Ui& ui, const Rect& room, std::string_view text, double since, float part);

} // namespace igroteka
