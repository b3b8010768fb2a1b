#pragma once

#include "engine/play/board_view.hpp"
#include "engine/ui/sparks.hpp"
#include "engine/ui/swipe.hpp"
#include "game/snake/rules/rules.hpp"
#include "game/snake/view/look.hpp"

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
    void interrupt() override { guiding_ = false; }

private:
    void on_events(const Events& events, int speed, Ui& ui, Services& services) override;
    void take_swipes(Ui& ui, const Rect& field);
    void turn(Turn turn);
    void follow_hint(Services& services);
    float glided(Ui& ui) const;
    void draw_crashes(Ui& ui, const FieldLayout& layout) const;

    Sparks sparks_;
    /// The food that the head is still gliding onto, and the step that took it.
    Cell meal_;
    std::int64_t meal_step_ = -1;
    double ate_at_ = -Ui::never;
    double ended_at_ = -Ui::never;

    /// After a hint a route stays on show, following the snake, until the next food is eaten.
    bool guiding_ = false;
    std::vector<Cell> route_;

    Swipe swipe_;
    /// When two play, each has half of the field to swipe on.
    int swiper_ = 0;
};

} // namespace igroteka::snake
