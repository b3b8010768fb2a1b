#pragma once

#include "game/sokoban/rules/map.hpp"

#include <optional>

namespace igroteka::sokoban {

/// By Direction. A push, or in reverse a pull, is the capital.
inline constexpr std::string_view move_letters = "urdl";

constexpr Direction direction_of(char letter) {
    return static_cast<Direction>(move_letters.find(static_cast<char>(letter | 0x20)));
}
constexpr bool is_push(char letter) {
    return letter <= 'Z';
}
constexpr char letter_of(Direction way, bool push = false) {
    return static_cast<char>(move_letters[static_cast<int>(way)] - (push ? 0x20 : 0));
}

struct Position {
    Cell player;
    /// Each keeps its place in the list.
    std::vector<Cell> boxes;
    int moves = 0;
    int pushes = 0;
    bool won = false;

    friend bool operator==(const Position&, const Position&) = default;

    static void fields(auto& self, auto&& field) {
        field("player", self.player);
        field("boxes", self.boxes);
        field("moves", self.moves);
        field("pushes", self.pushes);
        field("won", self.won);
    }

    static Position opening(const Map& map);
    /// -1 for none.
    int box_at(Cell cell) const;
};

/// Makes LURD moves of either case until one is blocked or the level is won. Returns those made, in their true case.
/// In reverse a capital pulls a box if there is one, nothing wins, and a jump may come before the first pull.
std::string make_moves(const Map& map, Position& position, std::string_view moves);

/// In reverse the player may begin anywhere. The steps in brackets count from where the level puts him.
std::string jump_to(const Map& map, Cell cell);
inline bool can_jump(const Map& map, const Position& position) {
    return map.pulls && position.pushes == 0;
}
std::string_view without_jump(std::string_view moves);

struct Step {
    /// Where it leaves the player, and the box if it moves one.
    Cell player;
    std::optional<Cell> box;
    Direction way;
};
/// Of moves in their true case, without the jump.
std::vector<Step> steps_of(const Map& map, Cell player, std::string_view moves);

/// The board with this position on it.
inline Grid<char> marks_of(const Map& map, const Position& position) {
    return with_pieces(map, position.boxes, position.player);
}

} // namespace igroteka::sokoban
