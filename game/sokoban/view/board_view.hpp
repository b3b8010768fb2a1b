#pragma once

#include "engine/play/board_view.hpp"
#include "engine/ui/sparks.hpp"
#include "engine/ui/swipe.hpp"
#include "game/sokoban/rules/files/store.hpp"
#include "game/sokoban/rules/rules.hpp"
#include "game/sokoban/view/actions.hpp"
#include "game/sokoban/view/keeper_animation.hpp"
#include "game/sokoban/view/level_camera.hpp"
#include "game/sokoban/view/level_lookup.hpp"
#include "game/sokoban/view/picked_box.hpp"

namespace igroteka::sokoban {

inline constexpr std::string_view warning_setting = "sokoban.warn";

/// The level under the keys, the pointer, the wheel and the fingers.
class Warehouse final : public BoardViewOf<Rules> {
public:
    using BoardViewOf::BoardViewOf;

    BoardShape shape() const override { return {}; }
    void frame(Ui& ui, const Rect& box, Services& services) override;
    bool cancel() override { return std::exchange(picked_, std::nullopt).has_value(); }
    void interrupt() override;

    // In board_actions.cpp.
    void act(const ActionEvent& event, Ui& ui, Services& services) override;
    ActionState state_of(const Action& action) const override;
    std::string_view way_back() const override { return is_test_play() ? tr("Editor") : ""; }
    bool paste(const std::string& text, Services& services) override;

    // In status.cpp.
    Status status(Ui& ui, Services& services) override;
    Ending ending(Ui& ui, Services& services) override;

private:
    void on_events(const Events& events, int speed, Ui& ui, Services& services) override;
    void on_jump(Ui& ui) override;
    void find_stuck_boxes(const Settings& settings);
    void step(Ui& ui, Direction way, bool pulls = true);
    void make(std::string moves);
    void act_on_level(const Action& action, Services& services);
    const std::optional<Options>& neighbour(int side) const;
    void follow_lookup(Services& services);
    Plays other_plays(Services& services) const;
    void finish_by_meeting(Services& services);
    void take_wheel(Ui& ui, Services& services);
    bool take_pan(Ui& ui, const Touch& touch);
    bool take_swipe(Ui& ui, const Touch& touch, float pitch);
    void take_pointer(Ui& ui, const Touch& touch, std::optional<Cell> under, Services& services);
    void go_to(Ui& ui, Cell cell, Services& services);
    void draw_routes(Ui& ui, const LevelLayout& layout, std::optional<Cell> under);
    void draw_hint(Ui& ui, const LevelLayout& layout) const;
    void celebrate(Ui& ui, Services& services);
    Remark remark(Ui& ui);
    Remark remark_when_lost(Ui& ui);
    Remark remark_at_start() const;
    std::optional<Records::Best> best_by(Aim aim, const Records& records) const;
    bool is_test_play() const { return setup().source.collection == LevelStore::draft; }

    KeeperAnimation keeper_{state()};
    LevelCamera camera_{{setup().map.marks.width(), setup().map.marks.height()}};
    Swipe swipe_;
    double pressed_when_ = 0;
    Sparks sparks_;
    std::optional<PickedBox> picked_;
    /// Where a drag that moves the view has got to, and whether it has gone far enough to be no click.
    Point panned_to_;
    bool pans_ = false;
    bool picked_by_this_press_ = false;
    float wheel_ = 0;
    Cell refused_;
    double refused_at_ = -Ui::never;
    /// When the keeper was seen to make the last push; `Ui::never` until then.
    double won_at_ = state().won ? -Ui::never : Ui::never;

    /// Only if the player wants the warning.
    std::vector<Cell> stuck_;
    std::optional<std::uint64_t> stuck_found_at_;

    LevelLookup lookup_;
    /// The level that was asked for before the collection had been read: -1, 1, or 0 for none.
    int wanted_side_ = 0;
    /// Whether the last move was made here, and has yet to be tried against the lines played the other way.
    bool has_moved_ = false;
    /// The solution that they make with this one, and the turn at which they do.
    std::optional<std::string> meeting_;
    std::uint64_t meeting_at_ = 0;
    bool moved_on_ = false;
    /// The turn for which the way back was last looked for.
    std::optional<std::uint64_t> searched_at_;
    std::optional<int> turns_back_;
    Job<std::optional<int>> way_back_;
};

} // namespace igroteka::sokoban
