#include "game/snake/player/planner.hpp"

#include "game/snake/player/duel.hpp"
#include "game/snake/player/lane_play.hpp"
#include "game/snake/player/open_play.hpp"

#include <algorithm>
#include <tuple>

namespace igroteka::snake {
namespace {

// A snake that cannot get to the food lowers its standards as time goes by, counted in laps of as many steps as the
// field has cells. After the last of these it eats or dies, rather than circle for ever.
constexpr int laps_before_leaving_lanes = 1;
constexpr int laps_before_wandering = 2;
constexpr int laps_before_risking_all = 8;

/// How many of the snake's latest steps kept to the lanes, its heading counting as one.
int steps_in_lane(const Field& field, const Lanes& lanes, const Position& position, Direction heading) {
    if (!lanes.runs(field.cell_of(position.head()), heading))
        return 0;
    int steps = 1;
    while (steps < position.length() && lanes.leads(position.body[steps], position.body[steps - 1]))
        ++steps;
    return steps;
}

} // namespace

std::vector<Direction> Planner::plan(const Sight& sight, const Cancel& cancel) {
    if (!field_.matches(sight))
        survey(sight);
    const Spot behind = field_.neighbour(field_.spot_of(sight.body.front()), opposite(sight.heading));
    const Position position{field_.body_of(sight.body), behind, field_.spot_of(sight.food)};

    std::optional<Route> route;
    if (sight.rival.empty())
        route = solo_route(position, sight.heading, cancel);
    else if (const std::optional<Spot> step = duel_step(field_, position, field_.body_of(sight.rival), random_))
        route = Route{*step};
    if (!route)
        return {sight.heading};

    std::vector<Direction> directions;
    Spot from = position.head();
    for (const Spot to : *route) {
        directions.push_back(field_.direction_between(from, to));
        from = to;
    }
    return directions;
}

void Planner::survey(const Sight& sight) {
    *this = {};
    field_ = Field(sight);
    if (Lanes::fit(field_))
        for (const Lanes::Spin spin : {Lanes::Spin::clockwise, Lanes::Spin::anticlockwise})
            lanes_.emplace_back(field_, spin);
    odd_tour_ = OddTour::of(field_);
}

std::optional<Route> Planner::solo_route(const Position& position, Direction heading, const Cancel& cancel) {
    if (std::optional<Route> rest = rest_of_route(position))
        return rest;
    if (position.food != start_.food || position.length() != start_.length())
        stalled_steps_ = 0;
    start_ = position;

    const Lanes* lanes = lanes_for(position, heading);
    route_ = route_to_food(position, lanes, cancel).value_or(Route{});
    if (!route_.empty())
        return route_;
    ++stalled_steps_;
    if (const std::optional<Spot> step = stalling_step(position, lanes))
        return Route{*step};
    return std::nullopt;
}

// Midway along a route the body need not lie along any tour, so a fresh plan from there could be less safe.
std::optional<Route> Planner::rest_of_route(const Position& position) const {
    const auto head = std::find(route_.begin(), route_.end(), position.head());
    if (head == route_.end() || *head == start_.food || start_.after(Route(route_.begin(), head + 1)) != position)
        return std::nullopt;
    return Route(head + 1, route_.end());
}

const Lanes* Planner::lanes_for(const Position& position, Direction heading) const {
    const auto best = std::max_element(lanes_.begin(), lanes_.end(), [&](const Lanes& a, const Lanes& b) {
        return steps_in_lane(field_, a, position, heading) < steps_in_lane(field_, b, position, heading);
    });
    return best == lanes_.end() ? nullptr : &*best;
}

std::optional<Route> Planner::route_to_food(const Position& position, const Lanes* lanes, const Cancel& cancel) const {
    if (lanes != nullptr) {
        std::optional<Route> route = best_lane_route(field_, *lanes, position, cancel);
        if (route || !has_stalled_for(laps_before_leaving_lanes))
            return route;
    }
    if (odd_tour_)
        if (std::optional<Route> route = odd_tour_->route_to_food(field_, position);
            route || !has_stalled_for(laps_before_leaving_lanes))
            return route;
    std::optional<Route> route = shortest_route(field_, position, field_.opening_steps(position.body));
    if (route && (has_stalled_for(laps_before_risking_all) || has_way_out(field_, position.after(*route))))
        return route;
    return std::nullopt;
}

std::optional<Spot> Planner::stalling_step(const Position& position, const Lanes* lanes) {
    const std::vector<int> opens = field_.opening_steps(position.body);
    std::vector<Spot> steps = safe_steps(field_, position, opens);
    if (steps.empty())
        return std::nullopt;
    random_.shuffle(steps);
    if (has_stalled_for(laps_before_risking_all))
        return steps.front();

    // Keeping away from the food leaves the cells around it free, and so a way out after eating.
    const bool wanders = has_stalled_for(laps_before_wandering);
    const auto merit = [&](Spot step) {
        const bool in_lane = lanes != nullptr ? lanes->leads(position.head(), step)
                                              : odd_tour_ && odd_tour_->leads(position.head(), step);
        const int distance = field_.distance(field_.cell_of(step), field_.cell_of(position.food));
        return std::tuple(room_after(field_, position, opens, step), !wanders && in_lane, wanders ? 0 : distance);
    };
    return *std::max_element(steps.begin(), steps.end(), [&](Spot a, Spot b) { return merit(a) < merit(b); });
}

} // namespace igroteka::snake
