#pragma once

#include "engine/play/services.hpp"
#include "game/sokoban/rules/files/solution_store.hpp"

namespace igroteka::sokoban {

/// How far the player has got with a board, the least first.
enum class Mark { none, computers, under_way, imported, own };

struct BoardProgress {
    Mark mark = Mark::none;
    /// Of a person's solutions; 0 if there is none.
    int fewest_moves = 0;

    bool is_solved() const { return mark >= Mark::imported; }
};

/// By board key.
using ProgressByBoard = std::map<std::string, BoardProgress, std::less<>>;

ProgressByBoard progress_in(const PlaysByBoard& boards);
/// What the solutions say, with what the records do.
BoardProgress progress_of(const std::string& key, const ProgressByBoard& kept, const Records& records);
/// Of each level's board; empty for one that cannot be played.
std::vector<std::string> keys_of(const Collection& collection);
/// "Solved: 3 / 50".
std::string solved_text(std::span<const std::string> keys, const ProgressByBoard& kept, const Records& records);

} // namespace igroteka::sokoban
