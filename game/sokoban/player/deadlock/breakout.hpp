#pragma once

#include "game/sokoban/player/board/key_table.hpp"
#include "game/sokoban/player/deadlock/freeze.hpp"
#include "game/sokoban/player/deadlock/patterns.hpp"

namespace igroteka::sokoban::solving {

/// A small search with a few boxes alone on the board, in which a box vanishes on leaving a zone. That only makes
/// things easier, so if these boxes can neither be got out of the way nor onto targets, the full position is dead.
class Breakout {
public:
    Breakout(const Course& course, const Patterns& patterns);

    /// True only if that is proved within a few steps.
    bool fails(const Squares& boxes, Square player, const StampedSet& zone);
    const Region& reach_among(std::span<const Square> boxes, Square player);

    std::int64_t effort() const { return effort_; }

private:
    struct Trial {
        int first_box;
        int box_count;
        Square player;
    };

    bool is_clear() const;
    void add_trials(const StampedSet& zone);

    const Course& course_;
    const Patterns& patterns_;
    Layout layout_;
    Region reach_;
    Freeze freeze_;
    KeyTable seen_;
    Squares boxes_;
    std::vector<Trial> trials_;
    std::int64_t effort_ = 0;
};

} // namespace igroteka::sokoban::solving
