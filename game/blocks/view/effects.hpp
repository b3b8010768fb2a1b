#pragma once

#include "engine/play/board_view.hpp"
#include "engine/ui/sparks.hpp"
#include "game/blocks/view/look.hpp"

namespace igroteka::blocks {

/// The sounds and motion that follow what the rules have done on one side. Play never waits for them.
class Effects {
public:
    /// The computer's side makes no sound.
    Effects(const Setup& setup, int player)
        : setup_(setup), player_(player), audible_(player == 0 || setup.rival == 0) {}

    void hear(Ui& ui, const Events& events, Services& services);
    void cancel() { *this = Effects(setup_, player_); }

    /// How many rows above its true place a row is drawn, while it slides into a gap or is pushed up.
    float lift_of_row(Ui& ui, int y) const;
    void draw_beneath(Ui& ui, const WellLayout& layout, const Palette& palette) const;
    void draw_above(Ui& ui, const WellLayout& layout);
    /// Names the last clear, as far as there is room: a spin, a combo and so on.
    void draw_callouts(Ui& ui, Rect room, float pitch, const Palette& palette) const;
    /// The last attack, on its way from the rows that made it to the rival's meter.
    void draw_attack(Ui& ui, const WellLayout& own, const WellLayout& rival) const;

private:
    void locked(Ui& ui, const Locked& lock, Services& services);
    void play(Services& services, const Sound& sound) const;

    Setup setup_;
    int player_;
    bool audible_;
    Sparks sparks_;
    Dropped drop_{};
    double dropped_at_ = -Ui::never;
    Locked lock_{};
    double locked_at_ = -Ui::never;
    Clear feat_;
    int feat_row_ = 0;
    double feat_at_ = -Ui::never;
    int risen_ = 0;
    double risen_at_ = -Ui::never;
};

} // namespace igroteka::blocks
