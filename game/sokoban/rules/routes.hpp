#pragma once

// Finding the way for a click: where the player can walk, and where one box can be pushed.

#include "game/sokoban/rules/position.hpp"

namespace igroteka::sokoban {

/// Shortest walks among boxes that stand still.
class Walker {
public:
    Walker(const Map& map, const Position& position);

    std::optional<std::string> walk(Cell from, Cell to);
    bool is_free(Cell cell) const { return free_.contains(cell) && free_[cell] != 0; }
    void set_free(Cell cell, bool free) { free_[cell] = free ? 1 : 0; }

private:
    Grid<std::uint8_t> free_;
    /// The number of the walk that last came to each cell, so that nothing needs clearing between walks.
    Grid<int> visit_;
    Grid<Direction> entered_;
    int visits_ = 0;
};

/// Every cell that one box can be pushed, or in reverse pulled, to while the others stay, by the fewest pushes and then
/// the fewest moves.
class BoxRoutes {
public:
    BoxRoutes(const Map& map, const Position& position, Cell box);

    Cell box() const { return box_; }
    bool reaches(Cell cell) const { return best_.contains(cell) && best_[cell] >= 0; }
    /// Empty if it cannot get there.
    std::string moves_to(Cell cell) const;
    /// Where that leaves the player.
    Cell player_at(Cell cell) const { return pushes_[best_[cell]].player; }

private:
    struct Push {
        Cell box;
        Cell player;
        int before;
        int moves;
        /// The walk, and then the push.
        std::string letters;
    };

    Cell box_;
    std::vector<Push> pushes_;
    Grid<int> best_;
};

} // namespace igroteka::sokoban
