#pragma once

#include "game/sokoban/player/board/course.hpp"

namespace igroteka::sokoban::solving {

/// PI-corral pruning. If a region shut to the player still needs work, and every push that could be the first on its
/// fence goes inward and can be made now, then one of those pushes may as well come next.
class CorralRule {
public:
    explicit CorralRule(const Course& course) : course_(course), tried_(course.maze.size), inside_(course.maze.size) {}

    /// The boxes worth moving next. Valid until the next call.
    const Squares& boxes_to_move(const Layout& layout, const Region& reach);

private:
    bool enclose(const Layout& layout, const Region& reach, int seed);

    const Course& course_;
    StampedSet tried_;
    StampedSet inside_;
    Squares corral_;
    Squares movable_;
    Squares fewest_;
};

} // namespace igroteka::sokoban::solving
