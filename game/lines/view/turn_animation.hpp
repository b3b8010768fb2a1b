#pragma once

#include "engine/play/board_view.hpp"
#include "engine/ui/sparks.hpp"
#include "game/lines/rules/state.hpp"
#include "game/lines/view/look.hpp"

namespace igroteka::lines {

/// Acts out a turn that the rules have already finished: a ball rolls, new ones grow, lines pop. It holds nothing
/// up, and dropping it at any moment leaves the true board.
class TurnAnimation {
public:
    /// New balls grow from this size.
    explicit TurnAnimation(float seed_size) : seed_size_(seed_size) {}

    /// Finishes the turn before, and schedules this one with its sounds.
    void begin(Ui& ui, const Events& events, Services& services, bool is_record);
    void finish();
    /// Also removes the sparks still flying.
    void cancel();

    /// Whether the ball that the rules have in this cell is drawn here.
    bool shows(Cell cell) const;
    void draw(Ui& ui, const BoardLayout& layout, const BallPainter& balls);

    const std::vector<BallColour>& colours_added() const { return colours_added_; }
    double balls_added_at() const { return balls_added_at_; }
    double scored_at() const { return scored_at_; }
    double ends_at() const { return ends_at_; }

private:
    struct Actor {
        BallColour colour;
        std::vector<Cell> path;
        double rolls_at = -Ui::never;
        double roll_seconds = 0;
        double grows_at = -Ui::never;
        double pops_at = Ui::never;
    };

    void roll(const Moved& move, Services& services, double now);
    void grow(const Ball& ball, Services& services, double now);
    void pop(const Cleared& lines, Services& services, double now);
    void draw_actor(Ui& ui, const BoardLayout& layout, const BallPainter& balls, const Actor& actor) const;

    float seed_size_;
    std::vector<Actor> actors_;
    Sparks sparks_;
    std::vector<BallColour> colours_added_;
    double balls_added_at_ = -Ui::never;
    double scored_at_ = -Ui::never;
    double ends_at_ = -Ui::never;
};

} // namespace igroteka::lines
