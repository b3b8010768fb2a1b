#include "game/snake/player/open_play.hpp"

#include <algorithm>

namespace igroteka::snake {

std::vector<Spot> safe_steps(const Field& field, const Position& position, const std::vector<int>& opens) {
    std::vector<Spot> steps;
    for (const Spot to : field.neighbours(position.head()))
        if (opens[to] == 0 && to != position.behind)
            steps.push_back(to);
    return steps;
}

std::optional<Route> shortest_route(const Field& field, const Position& position, const std::vector<int>& opens) {
    std::vector<int> steps(field.spot_count(), never);
    std::vector<Spot> came_from(field.spot_count());
    std::vector<Spot> queue{position.head()};
    steps[position.head()] = 0;
    for (std::size_t next = 0; next < queue.size() && steps[position.food] == never; ++next) {
        const Spot from = queue[next];
        const int step = steps[from] + 1;
        for (const Spot to : field.neighbours(from)) {
            if (steps[to] != never || opens[to] > step || (step == 1 && to == position.behind))
                continue;
            steps[to] = step;
            came_from[to] = from;
            queue.push_back(to);
        }
    }
    if (steps[position.food] == never)
        return std::nullopt;
    return route_between(position.head(), position.food, came_from);
}

int room_after(const Field& field, const Position& position, std::vector<int> opens, Spot first) {
    // Depth first, because that wanders: the longer the walk, the more time the tail has to open a way.
    struct Visit {
        Spot spot;
        Spot from;
        int tail_steps; ///< One fewer than the head's if it has eaten on the way.
        std::size_t sides_tried;
    };
    std::vector<Visit> walk;
    int longest = 0;
    const auto enter = [&](Spot spot, Spot from, int tail_steps) {
        walk.push_back({spot, from, tail_steps + (spot == position.food ? 0 : 1), 0});
        opens[spot] = tail_steps + position.length() + 2;
        longest = std::max(longest, static_cast<int>(walk.size()));
    };

    enter(first, position.head(), 0);
    while (!walk.empty()) {
        Visit& visit = walk.back();
        if (visit.sides_tried == all_directions.size()) {
            opens[visit.spot] = never;
            walk.pop_back();
            continue;
        }
        const Spot to = field.neighbours(visit.spot)[visit.sides_tried++];
        if (opens[to] == 0)
            enter(to, visit.spot, visit.tail_steps);
        else if (opens[to] <= visit.tail_steps + 1 && to != visit.from)
            return never;
    }
    return longest;
}

bool has_way_out(const Field& field, const Position& position) {
    std::vector<int> opens = field.opening_steps(position.body);
    for (const Spot spot : position.body)
        ++opens[spot];
    const std::vector<Spot> steps = safe_steps(field, position, opens);
    const int free_count = field.open_count() - position.length();
    // With a single cell left, being next to it is all it takes.
    return free_count == 0 || std::any_of(steps.begin(), steps.end(), [&](Spot first) {
               return free_count == 1 || room_after(field, position, opens, first) == never;
           });
}

} // namespace igroteka::snake
