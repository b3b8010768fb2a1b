#include "game/sokoban/player/dead_ends.hpp"

#include "game/sokoban/player/deadlock/deadlocks.hpp"
#include "game/sokoban/player/deadlock/matching.hpp"

namespace igroteka::sokoban {
namespace {

using solving::Way;

/// Pulling goes from a maze's goals to its starts.
solving::Maze maze_of(const Problem& problem, bool pulled) {
    return solving::Maze(pulled ? Problem{problem.floor, problem.boxes, problem.goals, problem.player} : problem);
}

} // namespace

std::vector<Cell> dead_boxes(const Problem& problem, bool pulled) {
    using namespace solving;
    if (!Maze::fits(problem))
        return {};
    const Maze maze = maze_of(problem, pulled);
    const Course course(maze, pulled ? Way::pull : Way::push);
    const Squares& boxes = maze.sources(course.way);
    Layout layout(maze);
    layout.load(boxes);
    Freeze freeze(course);
    Flags hopeful = course.live;
    for (const Square box : freeze.frozen(layout, boxes))
        hopeful[box] = course.is_target[box];

    std::vector<Cell> dead;
    for (const Square box : boxes)
        if (hopeful[box] == 0)
            dead.push_back(maze.cell_of(box));
    return dead;
}

std::vector<Cell> fatal_places(const Problem& problem, bool pulled, Cell box, std::span<const Placing> placings) {
    using namespace solving;
    // The slower proofs must fit in a frame or two.
    constexpr std::size_t most_boxes_by_floor = 100'000;
    constexpr std::size_t most_placings = 600;
    const Maze maze = maze_of(problem, pulled);
    const Course course(maze, pulled ? Way::pull : Way::push);
    const Squares& boxes = maze.sources(course.way);
    const bool is_small = boxes.size() * maze.floor.size() <= most_boxes_by_floor && placings.size() <= most_placings;
    const Square from = maze.square_of(box);
    const Cancel never;
    Budget budget({}, never);
    const std::optional<DistanceTable> distances = is_small ? DistanceTable::measure(course, budget) : std::nullopt;
    std::optional<Matching> others;
    bool others_fit = true;
    if (distances) {
        others.emplace(*distances, boxes.size());
        others_fit = std::ranges::all_of(boxes, [&](Square each) { return each == from || others->add(each); });
    }
    Layout layout(maze);
    layout.load(boxes);
    Region reach(maze);
    Deadlocks deadlocks(course);
    std::vector<Cell> fatal;
    for (const Placing& placing : placings) {
        const Square to = maze.square_of(placing.box);
        const Square player = maze.square_of(placing.player);
        layout.move(from, to);
        bool lost = !others_fit || course.live[to] == 0 || deadlocks.is_plainly_dead(layout, to, player);
        if (!lost && others) {
            reach.fill(layout, player);
            lost = !Matching(*others).add(to) || deadlocks.proves_dead(layout, to, reach);
        }
        layout.move(to, from);
        if (lost)
            fatal.push_back(placing.box);
    }
    return fatal;
}

} // namespace igroteka::sokoban
