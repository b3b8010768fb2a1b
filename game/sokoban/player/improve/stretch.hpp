#pragma once

#include "game/sokoban/player/board/lone_box.hpp"
#include "game/sokoban/player/optimiser.hpp"
#include "game/sokoban/player/polish/pushes.hpp"

namespace igroteka::sokoban::solving {

struct Length {
    int moves = 0;
    int pushes = 0;

    Length operator+(Length other) const { return {moves + other.moves, pushes + other.pushes}; }
    /// Less is better.
    std::pair<int, int> by(Aim aim) const {
        return aim == Aim::moves ? std::pair(moves, pushes) : std::pair(pushes, moves);
    }
};

/// A part of a solution, or all of it.
struct Stretch {
    Squares boxes;
    Square player = 0;
    Pushes pushes;
    /// Where the player goes afterwards, or 0 if the level is then won.
    Square exit = 0;

    /// Where the player must be to go on after so many pushes.
    Square stand(int made) const { return made < std::ssize(pushes) ? pushes[made].stand() : exit; }
};

Stretch stretch_of(const Maze& maze, const Pushes& solution, std::size_t begin, std::size_t end);

/// What is left after each number of pushes, once the player has walked to the next; and last, the whole length.
std::vector<Length> lengths_left(const Maze& maze, const Stretch& stretch);

/// The steps between squares of an empty maze, measured when they are first asked for.
class WalkTable {
public:
    explicit WalkTable(const Maze& maze) : maze_(maze), rows_(maze.size) {}

    /// 0 for a `from` of 0.
    int between(Square from, Square to) {
        if (rows_[from].empty())
            measure(from);
        return rows_[from][to];
    }

private:
    void measure(Square from);

    const Maze& maze_;
    std::vector<Distances> rows_;
    std::size_t held_ = 0;
};

} // namespace igroteka::sokoban::solving
