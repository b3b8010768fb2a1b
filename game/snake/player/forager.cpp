#include "game/snake/player/forager.hpp"

#include "engine/core/random.hpp"
#include "game/snake/player/traffic.hpp"

#include <algorithm>
#include <tuple>

namespace igroteka::snake {
namespace {

/// The weaker players have a person's faults: they are slow to notice, miss turns, and do not look far ahead.
struct Skill {
    /// The steps before it sees new food.
    int reaction;
    /// The chance in 100 that it goes straight on where it should have turned for food.
    int overshoots;
    /// How many steps ahead it sees a dead end.
    int foresight;
    /// Whether it gives up a race that is lost, and allows for being cut off.
    bool minds_rivals;
};

constexpr Skill skill_of(PlayerKind strength) {
    return strength == PlayerKind::easy     ? Skill{12, 60, 4, false}
           : strength == PlayerKind::medium ? Skill{5, 30, 12, false}
                                            : Skill{0, 0, never, true};
}

/// What a step has in its favour, the most important first.
struct StepMerit {
    int steps_to_live = 0;
    bool avoids_heads = false;
    int steps_if_cut_off = 0;
    int elbow_room = 0;
    int closeness = 0;
    bool goes_straight = false;

    auto rank() const {
        return std::tuple(steps_to_live, avoids_heads, steps_if_cut_off, elbow_room, closeness, goes_straight);
    }
};

std::vector<Spot> steps_of_rivals(const Scene& scene, const Traffic& traffic) {
    std::vector<Spot> steps;
    for (int rival = 1; rival < std::ssize(scene.snakes); ++rival)
        for (const Spot step : traffic.safe_steps(rival))
            steps.push_back(step);
    return steps;
}

/// The spots that a snake can get to before any rival, as far as it needs them.
int elbow_room(const Traffic::Reach& own, const Traffic::Reach& rivals, int enough) {
    int room = 0;
    for (std::size_t spot = 0; spot < own.steps.size(); ++spot)
        room += own.steps[spot] < rivals.steps[spot] ? 1 : 0;
    return std::min(room, enough);
}

/// The one that is worth most for the steps that it takes. Null if none is worth the trip.
const Prize* choose_prize(const Scene& scene, const Traffic& traffic, const Traffic::Reach& rivals,
                          const Skill& skill) {
    // The next prize will be some way off too, so a near one is not so many times better.
    constexpr int steps_to_next = 6;
    // A rival who is only this far ahead may yet miss it.
    constexpr int catchable_lead = 2;
    const Traffic::Reach own = traffic.reach(traffic.safe_steps(0));
    const Prize* best = nullptr;
    int best_cost = never;
    for (const Prize& prize : scene.prizes) {
        const Spot spot = traffic.field().spot_of(prize.cell);
        const int steps = own.steps[spot];
        // Food that has lain long has no rival who is really after it.
        const bool is_lost =
            prize.contested && rivals.steps[spot] + catchable_lead < steps && prize.age < 2 * scene.terrain.size;
        if (steps == never || steps > prize.steps_left || prize.age < skill.reaction || is_lost)
            continue;
        if (const int cost = (steps + steps_to_next) * 6 / prize.worth; cost < best_cost) {
            best = &prize;
            best_cost = cost;
        }
    }
    return best;
}

/// The steps to the middle of the field, which is the best place to wait for food.
int steps_to_middle(const Field& field, Spot spot) {
    return field.distance(field.cell_of(spot), {field.width() / 2, field.height() / 2});
}

} // namespace

Direction forage(const Scene& scene, PlayerKind strength) {
    const Skill skill = skill_of(strength);
    const Traffic traffic(scene);
    const Field& field = traffic.field();
    const SeenSnake& own = scene.snakes[0];
    const Spot head = traffic.head(0);
    const std::vector<Spot> risky = steps_of_rivals(scene, traffic);
    const Traffic::Reach rivals = traffic.reach(skill.minds_rivals ? risky : Route());
    const Prize* prize = choose_prize(scene, traffic, rivals, skill);
    // Once it has lived for its own length, all that it now lies on is free again.
    const int enough = std::min(skill.foresight, static_cast<int>(own.body.size()) + own.growth + 10);

    Random dice(static_cast<std::uint64_t>(scene.steps) * field.spot_count() + head);
    // A whim now and then ends any dance in which two snakes, or a head and its tail, keep each other from the food.
    const bool has_whim = prize && prize->contested && prize->age > 4 * scene.terrain.size && dice.below(8) == 0;
    const bool overshoots = dice.below(100) < skill.overshoots;
    std::vector<Spot> steps = traffic.safe_steps(0);
    dice.shuffle(steps);

    Direction best = own.heading;
    StepMerit best_merit;
    for (const Spot step : steps) {
        const Direction way = field.direction_between(head, step);
        const bool wins = prize && prize->wins && field.spot_of(prize->cell) == step;
        StepMerit merit{.steps_to_live = wins ? enough : traffic.steps_to_live(step, enough, {}),
                        .avoids_heads = std::find(risky.begin(), risky.end(), step) == risky.end(),
                        .goes_straight = way == own.heading && !has_whim};
        const Traffic::Reach reach = traffic.reach({step});
        if (skill.minds_rivals && !risky.empty()) {
            merit.steps_if_cut_off = wins ? enough : traffic.steps_to_live(step, enough, risky);
            merit.elbow_room = wins ? enough : elbow_room(reach, rivals, enough);
        }
        if (prize && !overshoots && !has_whim)
            merit.closeness = -reach.steps[field.spot_of(prize->cell)];
        else if (!prize && !overshoots)
            merit.closeness = -std::max(steps_to_middle(field, step), skill.minds_rivals ? 2 : field.width() / 3);
        if (merit.rank() > best_merit.rank()) {
            best = way;
            best_merit = merit;
        }
    }
    return best;
}

std::vector<Cell> foraging_route(const Scene& scene, Direction first) {
    const Traffic traffic(scene);
    const Field& field = traffic.field();
    const Spot step = field.neighbour(traffic.head(0), first);
    if (step == field.wall())
        return {};
    const Prize* prize =
        choose_prize(scene, traffic, traffic.reach(steps_of_rivals(scene, traffic)), skill_of(PlayerKind::hard));
    const Traffic::Reach reach = traffic.reach({step});
    std::vector<Cell> route;
    const Spot goal = prize && reach.steps[field.spot_of(prize->cell)] != never ? field.spot_of(prize->cell) : step;
    for (const Spot spot : route_between(field.wall(), goal, reach.came_from))
        route.push_back(field.cell_of(spot));
    return route;
}

} // namespace igroteka::snake
