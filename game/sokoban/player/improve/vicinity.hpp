#pragma once

#include "game/sokoban/player/board/course.hpp"
#include "game/sokoban/player/budget.hpp"
#include "game/sokoban/player/improve/stretch.hpp"

namespace igroteka::sokoban::solving {

/// Which layouts near a solution are searched. The prices are in sixteenths of what the aim counts.
struct Vicinity {
    static constexpr int most_boxes = 6;

    /// How many boxes may be off the solution's way.
    int boxes = most_boxes;
    /// The positions kept for each move, or push, of the solution.
    int width = 1;
    /// What each such box is taken to cost, and each square that it is off by.
    int box_price = 0;
    int square_price = 0;
    /// For each push that such boxes have further to go than those that they stand for; a credit if they are nearer.
    int push_price = 0;
    /// For each push since the layout was last on the way, so that a box moved for nothing is soon given up.
    int rent = 0;
};

struct Shorter {
    /// No longer than the stretch.
    Pushes pushes;
    /// Nothing was left out, so there is no shorter way.
    bool exhaustive = false;
};

/// A maze with, for each square, about how many pushes a box there has still to go.
struct Terrain {
    Terrain(const Maze& maze, Budget& budget);

    Course course;
    std::vector<int> pushes_to_go;
};

/// The shortest way between the ends of a stretch that keeps to the vicinity. Out of budget, it gives what it has.
Shorter search_vicinity(const Terrain& terrain, const Stretch& stretch, Aim aim, const Vicinity& vicinity,
                        Budget& budget);

} // namespace igroteka::sokoban::solving
