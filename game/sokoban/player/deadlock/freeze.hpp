#pragma once

#include "game/sokoban/player/board/course.hpp"

namespace igroteka::sokoban::solving {

/// Finds boxes that can never move again, because walls, dead squares and other such boxes hold them.
class Freeze {
public:
    explicit Freeze(const Course& course) : course_(course), held_(course.maze.size), seen_(course.maze.size) {}

    /// The frozen boxes among `suspects` and the boxes that hold those. Valid until the next call.
    const Squares& frozen(const Layout& layout, std::span<const Square> suspects);
    /// Whether that box is frozen, with one that is off the targets.
    bool is_fatal(const Layout& layout, Square box);
    /// Whether that box is frozen, and the frozen boxes keep some box from every target or some target from every box.
    bool walls_off(const Layout& layout, Square box);

private:
    template <class IsBlocked>
    bool can_move(int box, IsBlocked is_blocked) const;
    bool leads_to_all(Way way, const Squares& sources, const Squares& ends);

    const Course& course_;
    StampedSet held_;
    StampedSet seen_;
    Squares frozen_;
    Squares open_;
};

} // namespace igroteka::sokoban::solving
