#pragma once

#include "game/blocks/view/effects.hpp"

namespace igroteka::blocks {

/// Where a hint would put the piece.
struct Suggestion {
    Piece target;
    bool holds = false;
};

/// One player's well, with its pieces, hold, previews, meter and figures.
class SideView {
public:
    SideView(const Setup& setup, const State& state, int player)
        : setup_(setup), state_(state), player_(player), effects_(setup, player) {}

    /// With `quiet`, when the computer plays fast, only the end is acted out.
    void hear(Ui& ui, const Events& events, Services& services, bool quiet);
    void forget_motion();
    void draw(Ui& ui, const WellLayout& layout, const Settings& settings, const std::optional<Suggestion>& suggestion);
    const Effects& effects() const { return effects_; }

private:
    const Side& side() const { return state_.side(player_); }
    bool has_lost() const;

    void draw_stack(Ui& ui, const WellLayout& layout, const BrickPainter& painter) const;
    void draw_falling(Ui& ui, const WellLayout& layout, const BrickPainter& painter,
                      const std::optional<Suggestion>& suggestion) const;
    void draw_columns(Ui& ui, const WellLayout& layout, const BrickPainter& painter, bool suggests_hold,
                      bool with_figures) const;
    void draw_meter(Ui& ui, const WellLayout& layout) const;
    void draw_plate(Ui& ui, Rect box) const;
    void draw_interval(Ui& ui, const WellLayout& layout) const;

    const Setup& setup_;
    const State& state_;
    int player_;
    Effects effects_;
    double ended_at_ = -Ui::never;
};

} // namespace igroteka::blocks
