#pragma once

#include "engine/play/game.hpp"

namespace igroteka {

class Shell;

/// Null once the game's tips are over.
const Tip* tip_on_show(Shell& shell, const Game& game);
void show_tips_again(Shell& shell);

/// Teaches a game in a few steps, on a strip above its board. A step ends when the player has done what it says.
class TipStrip {
public:
    /// Cuts the strip off the area; nothing once the tips are over.
    Rect cut_strip(Ui& ui, Rect& area, Shell& shell) const;
    void frame(Ui& ui, const Rect& strip, Shell& shell);
    /// Rings the button that this frame's tip speaks of. Call once all are laid out.
    void point(Ui& ui);

private:
    bool is_done(const Tip& tip, Shell& shell);

    /// What the tip on show began with.
    std::pair<const Tip*, int> begun_for_;
    int turns_then_ = 0;
    bool over_then_ = false;
    std::string_view target_;
};

} // namespace igroteka
