#include "game/sokoban/player/deadlock/breakout.hpp"

namespace igroteka::sokoban::solving {
namespace {

/// Positions to look at before giving the boxes the benefit of the doubt.
constexpr int breakout_patience = 40;
constexpr int effort_of_trial_box = 15;

} // namespace

Breakout::Breakout(const Course& course, const Patterns& patterns)
    : course_(course), patterns_(patterns), layout_(course.maze), reach_(course.maze), freeze_(course) {}

const Region& Breakout::reach_among(std::span<const Square> boxes, Square player) {
    layout_.load(boxes);
    reach_.fill(layout_, player);
    effort_ += course_.maze.effort_of_flood() + effort_of_trial_box * std::ssize(boxes);
    return reach_;
}

bool Breakout::fails(const Squares& boxes, Square player, const StampedSet& zone) {
    seen_.clear();
    boxes_ = boxes;
    trials_.assign(1, {0, static_cast<int>(boxes.size()), player});
    for (int looked_at = 0; !trials_.empty();) {
        const Trial trial = trials_.back();
        trials_.pop_back();
        reach_among(std::span(boxes_).subspan(trial.first_box, trial.box_count), trial.player);
        if (!seen_.add(course_.maze.key_of(layout_.boxes()) ^ course_.maze.player_key[reach_.first()]))
            continue;
        if (is_clear() || ++looked_at > breakout_patience)
            return false;
        add_trials(zone);
    }
    return true;
}

bool Breakout::is_clear() const {
    if (reach_.is_all(layout_))
        return true;
    return std::ranges::all_of(layout_.boxes(), [&](Square box) { return course_.is_target[box] != 0; }) &&
           (course_.way == Way::push || reach_.has(course_.maze.player));
}

void Breakout::add_trials(const StampedSet& zone) {
    const Maze& maze = course_.maze;
    const std::size_t earlier = trials_.size();
    for (const Square box : layout_.boxes())
        for (int side = 0; side < side_count; ++side) {
            const auto to = static_cast<Square>(box + maze.travel(course_.way, side));
            if (!reach_.has(box + maze.step[side]) || course_.live[to] == 0 ||
                !layout_.has_room(course_.way, box, side))
                continue;
            const auto player = static_cast<Square>(to + maze.step[side]);
            layout_.move(box, to);
            const bool dead = freeze_.is_fatal(layout_, to) || patterns_.match(layout_, to, player);
            const int first = static_cast<int>(boxes_.size());
            if (!dead)
                for (const Square kept : layout_.boxes())
                    if (zone.has(kept))
                        boxes_.push_back(kept);
            layout_.move(to, box);
            if (dead)
                continue;
            // Losing a box never hurts, so no other move need be tried.
            const bool vanishes = !zone.has(to);
            if (vanishes)
                trials_.resize(earlier);
            trials_.push_back({first, static_cast<int>(boxes_.size()) - first, player});
            if (vanishes)
                return;
        }
}

} // namespace igroteka::sokoban::solving
