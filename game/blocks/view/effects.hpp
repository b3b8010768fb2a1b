#pragma once

#include "engine/play/board_view.hpp"
#include "engine/ui/sparks.hpp"
#include "game/blocks/view/look.hpp"

namespace igroteka::blocks {

/// The sounds and motion that follow what the rules have done. Play never waits for them.
class Effects {
public:
    /// With `quiet`, when the computer plays fast, only the end is heard.
    void hear(Ui& ui, const Events& events, System system, Services& services, bool quiet);
    void cancel() { *this = {}; }

    /// How many rows above its true place a row is drawn, while it slides into a gap.
    float lift_of_row(Ui& ui, int y) const;
    void draw_beneath(Ui& ui, const WellLayout& layout) const;
    void draw_above(Ui& ui, const WellLayout& layout);
    /// Names the last clear: a spin, a combo and so on.
    void draw_callouts(Ui& ui, Rect room, float pitch) const;

private:
    void locked(Ui& ui, const Locked& lock, System system, Services& services);

    Sparks sparks_;
    Dropped drop_{};
    double dropped_at_ = -Ui::never;
    Locked lock_{};
    double locked_at_ = -Ui::never;
    Clear feat_;
    double feat_at_ = -Ui::never;
};

} // namespace igroteka::blocks
