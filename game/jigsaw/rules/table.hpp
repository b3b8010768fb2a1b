#pragma once

// Finding room on the table.

#include "game/jigsaw/rules/state.hpp"

namespace igroteka::jigsaw {

/// The least and the most that their centres reach.
std::pair<Cell, Cell> extent_of(const State& state, const std::vector<int>& pieces);
/// How far each group must move to lie in the free room nearest the point or, if there is none, on the point.
std::vector<Cell> ways_to_room(const Setup& setup, const State& state, const std::vector<std::vector<int>>& groups,
                               Cell around);
/// Free places for these pieces, ordered round the point. Fewer if the table is too crowded.
std::vector<Cell> room_for(const Setup& setup, const State& state, const std::vector<int>& pieces, Cell around);
/// For each pile its places, side by side and in reading order. Fewer if the table is too crowded.
std::vector<std::vector<Cell>> room_for_piles(const Setup& setup, const State& state,
                                              const std::vector<std::vector<int>>& piles, Cell around);
/// False if no piece had to move.
bool spread_out(const Setup& setup, State& state, bool shuffled);

/// All the pieces, in an order that is the same throughout a game and says nothing of where they belong.
std::vector<int> shuffled_pieces(const Setup& setup);

/// By group.
std::vector<int> group_sizes(const State& state);

} // namespace igroteka::jigsaw
