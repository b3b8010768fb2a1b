#pragma once

// The parts of the panel that every game has.

#include "engine/ui/game.hpp"

namespace igroteka {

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

inline constexpr std::string_view no_best = "—";

struct ScoreCard {
    std::string_view caption;
    std::string value;
    std::string best{no_best};
    /// Towards the best, or the goal of a race: 0 to 1.
    float progress = 0;
};

/// `usual`, unless the match can set no record.
std::string_view caption_of(const AnyMatch& match, std::string_view usual);
std::string time_played(const AnyMatch& match);
/// For a game that counts points; `shown` may lag behind the match's score.
ScoreCard points_card(const AnyMatch& match, const Records& records, std::int64_t shown);
void score_card(Ui& ui, const Rect& box, const ScoreCard& card);

void progress_bar(Ui& ui, Id id, const Rect& track, float part, Colour colour);
/// What is being waited for, how far it has got, and a button. True if that was pressed to cancel.
bool progress_strip(Ui& ui, Rect box, std::string_view text, float part);
/// The same on a card in the middle of the room, once work that began at `since` has taken a moment.
bool waiting_card(Ui& ui, const Rect& room, std::string_view text, double since, float part);
/// As large as fits.
void big_number(Ui& ui, const Rect& box, std::string_view text, Colour colour);

/// Draws a card with a caption, and returns the room beneath that.
Rect captioned_card(Ui& ui, const Rect& box, std::string_view caption);

void undo_buttons(Ui& ui, Rect box, float gap, AnyMatch& match, Host& host);
/// Draws nothing, and returns false, unless an unfinished game is on offer.
bool continue_button(Ui& ui, const Rect& box, Host& host);
/// True if a hint was asked for.
bool hint_button(Ui& ui, const Rect& box, AnyMatch& match, Host& host, bool accented);
void new_game_button(Ui& ui, const Rect& box, Host& host);

/// "Ctrl+Z", or "⌘Z" on macOS.
std::string shortcut(std::string_view key);
/// A tooltip that ends in the name of a key: "Undo (Ctrl+Z)".
std::string with_key(std::string_view text, std::string_view key);

} // namespace igroteka
