#pragma once

#include "engine/core/cancel.hpp"
#include "engine/core/random.hpp"
#include "game/snake/player/lanes.hpp"
#include "game/snake/player/odd_tour.hpp"
#include "game/snake/player/sight.hpp"

#include <optional>
#include <vector>

namespace igroteka::snake {

/// The computer player. On a field made of 2x2 blocks it fills every cell, wherever the food falls, and on an odd
/// field most of those games that can be won. In a duel or from a position a person left it, it plays as safely as it
/// can.
class Planner {
public:
    /// The next steps: at least one, none beyond the food, and exactly one when there is a rival. Cancelling cuts the
    /// search short, which gives a slower plan but one that is as safe.
    std::vector<Direction> plan(const Sight& sight, const Cancel& cancel);

private:
    void survey(const Sight& sight);
    std::optional<Route> solo_route(const Position& position, Direction heading, const Cancel& cancel);
    std::optional<Route> rest_of_route(const Position& position) const;
    const Lanes* lanes_for(const Position& position, Direction heading) const;
    std::optional<Route> route_to_food(const Position& position, const Lanes* lanes, const Cancel& cancel) const;
    std::optional<Spot> stalling_step(const Position& position, const Lanes* lanes);
    bool has_stalled_for(int laps) const { return stalled_steps_ >= laps * field_.open_count(); }

    Field field_;
    std::vector<Lanes> lanes_; ///< One of each spin, or none if the field does not fit them.
    std::optional<OddTour> odd_tour_;
    Position start_;        ///< Where the last solo plan began.
    Route route_;           ///< That plan, if it led to the food.
    int stalled_steps_ = 0; ///< Since the last meal.
    Random random_;
};

} // namespace igroteka::snake
