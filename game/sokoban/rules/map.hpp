#pragma once

#include "engine/core/grid.hpp"

#include <optional>
#include <span>
#include <string>
#include <variant>

namespace igroteka::sokoban {

inline constexpr int longest_side = 128;

/// A board in `#@+$*.` and space.
using Rows = std::vector<std::string>;

enum class Flaw {
    too_large,
    unknown_symbol,
    hexagonal,
    no_player,
    many_players,
    open_walls,
    no_boxes,
    counts_differ,
    damaged
};

/// English, marked for translation.
std::string_view flaw_text(Flaw flaw);
std::optional<Flaw> flaw_named(std::string_view text);

/// A level that can be played, as it begins.
struct Map {
    /// The rows as written, squared off. Whatever is not floor, boxes and goals too, is only drawn.
    Grid<char> marks;
    /// 1 where the player or a box can be.
    Grid<std::uint8_t> floor;
    /// In reading order.
    std::vector<Cell> goals;
    std::vector<Cell> boxes;
    Cell player;
    /// Played in reverse: the boxes begin on the level's goals, and are pulled to where its boxes begin.
    bool pulls = false;

    bool is_floor(Cell cell) const { return floor.contains(cell) && floor[cell] != 0; }
    bool is_goal(Cell cell) const;

    friend bool operator==(const Map&, const Map&) = default;
};

constexpr bool has_goal(char mark) {
    return mark == '.' || mark == '*' || mark == '+';
}
constexpr bool has_box(char mark) {
    return mark == '$' || mark == '*';
}
constexpr bool has_player(char mark) {
    return mark == '@' || mark == '+';
}

Grid<char> grid_of(std::span<const std::string> rows);
/// Without the blank rows and columns round it.
Rows rows_of(const Grid<char>& marks);

std::variant<Map, Flaw> make_map(std::span<const std::string> rows);
/// The same level played the other way.
Map reversed(Map map);
Grid<char> with_pieces(const Map& map, std::span<const Cell> boxes, Cell player);
/// The cells that can be walked to from `start` if only marks in `solid` are in the way.
Grid<std::uint8_t> flood(const Grid<char>& marks, Cell start, std::string_view solid);

/// The same for a level under any title and indentation.
std::string board_key(const Grid<char>& marks);

} // namespace igroteka::sokoban
