#pragma once

#include "game/blocks/view/controls.hpp"
#include "game/blocks/view/effects.hpp"
#include "game/blocks/view/gestures.hpp"

namespace igroteka::blocks {

/// The well with its pieces, hold, previews and hint.
class WellView final : public BoardViewOf<Rules> {
public:
    using BoardViewOf::BoardViewOf;

    BoardShape shape() const override { return {WellLayout::aspect(setup().system())}; }
    void frame(Ui& ui, const Rect& box, Services& services) override;
    Status status(Ui& ui, Services& services) override;
    Ending ending(Ui& ui, Services& services) override;

    void act(const ActionEvent& event, Ui& /*ui*/, Services& /*services*/) override { controls_.act(event); }
    ActionState state_of(const Action& action) const override { return {.hidden = !controls_.allows(action)}; }
    void tick(const Settings& settings) override { controls_.tick(settings); }
    void interrupt() override { controls_.release_all(); }

private:
    struct Suggestion {
        Piece target;
        bool holds = false;
    };

    void on_events(const Events& events, int speed, Ui& ui, Services& services) override;
    void on_jump(Ui& /*ui*/) override { effects_.cancel(); }
    Figure main_figure(Ui& ui, const Records& records);
    std::optional<Suggestion> suggestion() const;
    void draw_stack(Ui& ui, const WellLayout& layout) const;
    void draw_falling(Ui& ui, const WellLayout& layout) const;
    void draw_sides(Ui& ui, const WellLayout& layout) const;

    Controls controls_{match(), commands()};
    Gestures gestures_{match(), commands()};
    Effects effects_;
    CountUp score_{state().score};
    double ended_at_ = -Ui::never;
    std::optional<Suggestion> suggestion_;
};

/// "m:ss.hh".
std::string race_time(std::int64_t milliseconds);

} // namespace igroteka::blocks
