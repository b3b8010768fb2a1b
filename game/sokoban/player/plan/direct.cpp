#include "game/sokoban/player/plan/direct.hpp"

#include "game/sokoban/player/board/course.hpp"

namespace igroteka::sokoban::solving {
namespace {

/// The reverse of an order in which boxes could be pulled off the goals.
Squares filling_order(const Maze& maze) {
    Layout layout(maze);
    layout.load(maze.goals);
    Squares left = maze.goals;
    Squares order;
    for (std::size_t peeled = 0; !left.empty(); peeled = order.size()) {
        std::erase_if(left, [&](Square goal) {
            for (int side = 0; side < side_count; ++side) {
                if (layout.has_room(Way::pull, goal, side)) {
                    order.push_back(goal);
                    return true;
                }
            }
            return false;
        });
        if (order.size() == peeled)
            break;
        for (const Square goal : std::span(order).subspan(peeled))
            layout.lift(goal);
    }
    order.insert(order.end(), left.begin(), left.end());
    return {order.rbegin(), order.rend()};
}

} // namespace

std::optional<std::vector<Haul>> direct_hauls(const Maze& maze, const Budget& budget) {
    constexpr std::size_t most_tried = 40;
    const Course course(maze, Way::push);
    Layout layout(maze);
    layout.load(maze.starts);
    Hauler hauler(layout);
    Region reach(maze);
    Squares loose = maze.starts;
    std::vector<Haul> hauls;
    for (const Square goal : filling_order(maze)) {
        if (std::erase(loose, goal) > 0)
            continue;
        if (budget.search_is_over())
            return std::nullopt;
        const auto nearest = std::span(loose).first(std::min(most_tried, loose.size()));
        std::ranges::partial_sort(loose, loose.begin() + std::ssize(nearest), {}, [&](Square box) {
            return std::pair(steps_apart(maze.cell_of(box), maze.cell_of(goal)), box);
        });
        reach.fill(layout, hauls.empty() ? maze.player : hauls.back().player);
        hauler.survey();
        const auto gets_there = [&](Square box) {
            const auto arrivals =
                hauler.arrivals(Way::push, box, reach, course.live, side_count * maze.floor.size(), goal);
            const auto arrival = std::ranges::find(arrivals, goal, &Hauler::Arrival::to);
            if (arrival != arrivals.end())
                hauls.push_back({box, goal, arrival->player});
            return arrival != arrivals.end();
        };
        if (std::ranges::none_of(nearest, gets_there))
            return std::nullopt;
        layout.move(hauls.back().from, goal);
        std::erase(loose, hauls.back().from);
    }
    return hauls.empty() ? std::nullopt : std::optional(hauls);
}

} // namespace igroteka::sokoban::solving
