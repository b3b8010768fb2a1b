#pragma once

#include "engine/session/recording.hpp"
#include "game/sokoban/rules/rules.hpp"

namespace igroteka::sokoban {

/// The turns since the last restart, in their true case, and where they began.
struct History {
    Position start;
    std::vector<std::string> turns;
    std::string first_jump;

    History(const Setup& setup, const Recording<Rules>& game);

    /// In reverse they begin with a jump.
    std::string moves() const;
    /// The fewest turns to take back from a lost position to reach one that the solver can win; nothing if it finds
    /// none. Throws Cancelled.
    std::optional<int> turns_back_to_hope(const Map& map, const Cancel& cancel) const;
};

/// Cut after each run of pushes, so that undo and the slider go through a long solution a box at a time.
std::vector<Command> as_turns(std::string_view moves);

} // namespace igroteka::sokoban
