#pragma once

#include "engine/play/board_view.hpp"
#include "engine/ui/sparks.hpp"
#include "engine/ui/swipe.hpp"
#include "game/snake/rules/rules.hpp"
#include "game/snake/view/fixtures.hpp"

namespace igroteka::snake {

/// The field in motion, with its sounds and the hinted route. It is steered by actions and by swipes.
class FieldView final : public BoardViewOf<Rules> {
public:
    using BoardViewOf::BoardViewOf;

    BoardShape shape() const override { return {1}; }
    void frame(Ui& ui, const Rect& box, Services& services) override;
    Status status(Ui& ui, Services& services) override;
    Ending ending(Ui& ui, Services& services) override;
    void act(const ActionEvent& event, Ui& ui, Services& services) override;
    ActionState state_of(const Action& action) const override;
    void interrupt() override { guiding_ = false; }

private:
    static constexpr double seconds_to_burrow = 0.6;

    Ending level_ending(Services& services) const;
    void go_to_level(const Action& action, Services& services) const;
    void on_events(const Events& events, int speed, Ui& ui, Services& services) override;
    void on_jump(Ui& /*ui*/) override { sparks_.clear(); }
    void on_meal(const Ate& ate, Ui& ui, Services& services);
    void on_appearance(const Appeared& appeared, Ui& ui, Services& services);
    void on_phase(Phase phase, Services& services);
    void on_end(Ui& ui, Services& services);
    void take_swipes(Ui& ui, const FieldLayout& layout);
    void turn(Direction way, int person);
    void follow_hint(Services& services);
    float glided(Ui& ui) const;
    FixtureMotion fixture_motion(Ui& ui) const;
    void draw_snakes(Ui& ui, const FieldLayout& layout, const Palette& palette) const;
    void draw_overlays(Ui& ui, const FieldLayout& layout, Services& services) const;

    Sparks sparks_;
    /// The food that the head is still gliding onto, and the step that took it.
    Cell meal_;
    std::int64_t meal_step_ = -1;
    double ate_at_ = -Ui::never;
    double unlocked_at_ = -Ui::never;
    double cherries_at_ = -Ui::never;
    double mushroom_at_ = -Ui::never;
    /// When the key or the burrow appeared.
    double goal_at_ = -Ui::never;
    std::array<double, most_snakes> crashed_at_{-Ui::never, -Ui::never, -Ui::never, -Ui::never};
    double ended_at_ = -Ui::never;
    /// As the records stood in the last frame.
    int last_open_level_ = 0;

    /// After a hint a route stays on show, following the snake, until the next food is eaten.
    bool guiding_ = false;
    std::vector<Cell> route_;

    Swipe swipe_;
    /// When several play, each swipes on the part of the field where their snake starts.
    int swiper_ = 0;
};

} // namespace igroteka::snake
