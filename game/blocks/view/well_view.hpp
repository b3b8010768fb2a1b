#pragma once

#include "game/blocks/view/controls.hpp"
#include "game/blocks/view/fault_notes.hpp"
#include "game/blocks/view/figures.hpp"
#include "game/blocks/view/gestures.hpp"
#include "game/blocks/view/position_editor.hpp"
#include "game/blocks/view/side_view.hpp"

namespace igroteka::blocks {

/// The board of Blocks: a well for each player, and all that steers them.
class WellView final : public BoardViewOf<Rules> {
public:
    using BoardViewOf::BoardViewOf;

    BoardShape shape() const override;
    void frame(Ui& ui, const Rect& box, Services& services) override;
    Status status(Ui& ui, Services& services) override;
    Ending ending(Ui& ui, Services& services) override;

    std::vector<Rect> countdown_places(const Rect& /*box*/) const override { return countdown_places_; }

    void act(const ActionEvent& event, Ui& ui, Services& services) override;
    ActionState state_of(const Action& action) const override;
    bool cancel() override;
    bool paste(const std::string& text, Services& services) override;
    void tick(const Settings& settings) override;
    void interrupt() override;

    ReplayStops replay_stops(const AnyMatch& whole) override { return fault_notes_.stops(whole); }
    void show_stop(std::optional<std::size_t> index) override { fault_notes_.show(index); }

private:
    void on_events(const Events& events, int speed, Ui& ui, Services& services) override;
    void on_jump(Ui& ui) override;
    void steer(const Steer& move);
    bool teaches_keys(const WellLayout& well, int player) const;
    std::optional<Suggestion> suggestion() const;

    std::array<SideView, 2> sides_{{{setup(), state(), 0}, {setup(), state(), 1}}};
    std::array<Controls, 2> controls_{{{match(), 0}, {match(), 1}}};
    Gestures gestures_{match(), commands()};
    Scoreboard scoreboard_{match()};
    FaultNotes fault_notes_;
    std::vector<Rect> countdown_places_;
    /// While a position is being set up.
    std::optional<PositionEditor> editor_;
    double ended_at_ = -Ui::never;
};

} // namespace igroteka::blocks
