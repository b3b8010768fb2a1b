#include "game/sokoban/view/keeper_animation.hpp"

#include "engine/ui/motion.hpp"

#include <utility>

namespace igroteka::sokoban {

void KeeperAnimation::add(Ui& ui, std::string_view moves) {
    if (arrived())
        last_time_ = ui.now() - 1.0 / 60;
    waiting_ += moves;
}

void KeeperAnimation::jump_to(const Position& position) {
    shown_ = position;
    waiting_.clear();
    gone_ = 0;
}

void KeeperAnimation::bump(Ui& ui, Direction way) {
    facing_ = way;
    pulling_ = false;
    bumped_at_ = ui.now();
}

void KeeperAnimation::advance(Ui& ui, const Map& map, Services& services) {
    constexpr float usual_speed = 8.5F;
    constexpr float haste = 4.5F;
    const auto behind = static_cast<float>(waiting_.size());
    const auto passed = static_cast<float>(ui.now() - std::exchange(last_time_, ui.now()));
    gone_ = ui.reduced_motion() ? behind
                                : std::min(behind, gone_ + passed * std::max(usual_speed, haste * (behind - gone_)));
    const auto whole = static_cast<std::size_t>(gone_);
    if (whole > 0) {
        const std::string made = make_moves(map, shown_, waiting_.substr(0, whole));
        facing_ = direction_of(waiting_[whole - 1]);
        pulling_ = map.pulls && is_push(waiting_[whole - 1]);
        if (made.empty() || !is_push(made.back()))
            services.play({{0, 0.04F, pentatonic(shown_.moves % 2 - 4), 0.1F, 0.8F, 0.2F}}, 0);
        else if (map.is_goal(shown_.player + offset(pulling_ ? opposite(facing_) : facing_)))
            services.play({{0, 0.35F, pentatonic(7), 0.16F, 1, 0.7F}, {0.06F, 0.45F, pentatonic(10), 0.14F, 1, 0.7F}},
                          0);
        else
            services.play({{0, 0.11F, pentatonic(-6), 0.32F, 0.75F, 0.7F}}, 0);
        waiting_.erase(0, whole);
        gone_ -= static_cast<float>(whole);
    }
    if (!arrived()) {
        facing_ = direction_of(waiting_[0]);
        pulling_ = map.pulls && is_push(waiting_[0]);
        ui.animate();
    }
}

void KeeperAnimation::frame(Ui& ui, const LevelLayout& layout, const Map& map, const std::vector<Cell>& stuck,
                            Services& services) {
    advance(ui, map, services);
    const Cell ahead = shown_.player + offset(facing_);
    const Point step = as_point(offset(facing_)) * gone_;
    for (const Cell box : shown_.boxes) {
        const bool pushed = !arrived() && box == (pulling_ ? shown_.player - offset(facing_) : ahead);
        const Cell nearest = pushed && gone_ > 0.6F ? box + offset(facing_) : box;
        const bool is_stuck = arrived() && std::find(stuck.begin(), stuck.end(), box) != stuck.end();
        draw_crate(ui.canvas(), layout.cell(as_point(box) + (pushed ? step : Point{})),
                   is_stuck               ? Crate::stuck
                   : map.is_goal(nearest) ? Crate::home
                                          : Crate::loose);
    }
    const Point lean = as_point(offset(facing_)) * (0.1F * std::sin(pi * ui.progress(bumped_at_, 0.14)));
    const Point hop{0, -0.05F * std::sin(pi * gone_)};
    draw_keeper(ui.canvas(), layout.cell(place() + lean + hop),
                shown_.won && arrived() ? Direction::down
                : pulling_              ? opposite(facing_)
                                        : facing_,
                map.is_goal(gone_ > 0.5F ? ahead : shown_.player));
}

} // namespace igroteka::sokoban
