#pragma once

#include "game/jigsaw/view/child_layout.hpp"
#include "game/jigsaw/view/puzzle_view.hpp"
#include "game/jigsaw/view/sprite_batch.hpp"

namespace igroteka::jigsaw {

/// A small child's puzzle. Nothing scrolls, zooms or can be lost: a piece goes into its place, or back to where it
/// waited. It is dragged, or else tapped and then its place is tapped.
class ChildView final : public PuzzleView {
public:
    explicit ChildView(AnyMatch& shown);

    void frame(Ui& ui, const Rect& box, Services& services) override;
    Status status(Ui& ui, Services& services) override;
    Ending ending(Ui& ui, Services& services) override;
    ActionState state_of(const Action& action) const override;
    bool cancel() override { return std::exchange(held_, std::nullopt).has_value(); }
    void interrupt() override { held_.reset(); }

private:
    struct Held {
        int piece;
        /// Where its middle is on the table, once it has left its waiting place.
        std::optional<Point> at = {};
        /// While the press that took it lasts, unless that has become a drag.
        std::optional<Point> pressed_at = {};
        bool by_keys = false;
    };

    /// A piece's middle in the window, and its zoom.
    struct Pose {
        Point at;
        float zoom = 0;
    };
    enum class Whereabouts { unseen, waiting, held, placed };
    struct Motion {
        Whereabouts where = Whereabouts::unseen;
        Pose from;
        Pose shown;
        double since = -Ui::never;
    };

    void use(const ActionEvent& event, Ui& ui, Services& services) override;
    void on_events(const Events& events, int speed, Ui& ui, Services& services) override;
    void on_jump(Ui& /*ui*/) override { held_.reset(); }

    bool is_placed(int piece) const { return state().pieces[piece].placed; }
    void take_pointer(Ui& ui, const Rect& table, const ChildLayout& layout, Services& services);
    void put_down_held(Services& services);
    void steer(Direction way);

    void draw_board(Ui& ui, const ChildLayout& layout, const Settings& settings) const;
    void draw_pieces(Ui& ui, const ChildLayout& layout);
    /// True while it is in the hand, or gliding.
    bool move_on(Ui& ui, const ChildLayout& layout, int piece);
    void draw_finished(Ui& ui, const Rect& box, const Settings& settings);
    int hinted_piece() const;

    Cut cut_;
    /// The pieces in the order of their waiting places.
    std::vector<int> waiting_order_;
    std::vector<Motion> motions_;
    std::optional<Held> held_;
    /// The piece that the pointer or the arrows have chosen; -1 for none.
    int pointed_ = -1;
    Point last_pointer_;
    /// A piece that has been put in the wrong place again and again has its own place shown.
    int missed_ = -1;
    int misses_ = 0;
    /// Before the end card took its room.
    Rect table_;
};

} // namespace igroteka::jigsaw
