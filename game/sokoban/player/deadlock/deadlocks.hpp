#pragma once

#include "game/sokoban/player/board/key_table.hpp"
#include "game/sokoban/player/deadlock/breakout.hpp"

namespace igroteka::sokoban::solving {

/// Proves positions dead from the surroundings of the box that moved last, and remembers what it has proved. The
/// searches that go one way on one thread share it.
class Deadlocks {
public:
    explicit Deadlocks(const Course& course);

    /// The quick tests: frozen boxes, and the patterns learnt so far.
    bool is_plainly_dead(const Layout& layout, Square box, Square player);
    /// The slow ones: goals walled off, and corrals (regions shut to the player) that cannot be opened.
    bool proves_dead(const Layout& layout, Square box, const Region& reach);

    std::int64_t effort() const { return breakout_.effort(); }
    std::size_t bytes() const { return patterns_.bytes() + tried_.bytes(); }

private:
    void gather_fence(const Layout& layout, int seed);
    void gather_cluster(const Layout& layout, Square box, const Region& reach);
    bool suspects_are_dead(Square player);
    void learn(Square player);

    const Course& course_;
    Freeze freeze_;
    Patterns patterns_;
    Breakout breakout_;
    KeyTable tried_;
    Squares suspects_;
    /// The suspects' squares and those that they shut in.
    Squares zone_;
    StampedSet in_zone_;
    StampedSet fenced_;
};

} // namespace igroteka::sokoban::solving
