#pragma once

// The parts of the panel for games with many modes, a clock, or a computer player to watch.

#include "engine/ui/end_card.hpp"
#include "engine/ui/panel.hpp"
#include "engine/ui/stage.hpp"

namespace igroteka {

/// The places of the buttons: four rows beside the board, or two beneath it.
struct LiveRows {
    Rect mode;
    Rect pause;
    Rect computer;
    Rect last;
};
LiveRows live_rows(const Stage& stage);

/// Returns the speed, which − and + halve and double.
int speed_stepper(Ui& ui, Rect box, int speed);

/// Names the mode, and opens the list of them.
void mode_button(Ui& ui, const Rect& box, std::string_view title, Host& host);

/// Pause or Continue, with P.
void pause_button(Ui& ui, const Rect& box, const AnyMatch& match, Host& host, std::optional<Colour> face = {});

/// The number counting down to the end of a pause. Draw it beneath what is in play.
void draw_countdown(Ui& ui, const Rect& field, const Host& host);

/// Hint and Watch or, while the computer plays, its speed and the way to take over. True if a hint was asked for.
bool computer_buttons(Ui& ui, Rect box, float gap, AnyMatch& match, Host& host, bool accents_hint = false);
/// The same for a puzzle, with Solve for Watch, and with progress and Cancel while a long search goes on.
void solver_buttons(Ui& ui, const Rect& box, float gap, AnyMatch& match, Host& host);

/// The play time, which asks for a frame at each second while it runs.
std::string running_clock(Ui& ui, const AnyMatch& match, const Host& host);

/// Returns the controls to the player, after a countdown.
void take_over(AnyMatch& match, Host& host);

/// While an unfinished game is on offer, cuts a button for it off the score card's box, if that leaves enough.
void offer_button(Ui& ui, Rect& box, float gap, Host& host);

inline constexpr float tall_window_card_height = 160;

/// The end card of a game whose final position should stay in view: over the panel or, in a tall window, in
/// `tall_room`.
void live_end_card(Ui& ui, const Stage& stage, const Rect& tall_room, EndCard card, const ScoreCard& score, Host& host);

} // namespace igroteka
