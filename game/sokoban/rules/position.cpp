#include "game/sokoban/rules/position.hpp"

#include <algorithm>

namespace igroteka::sokoban {
namespace {

std::string_view jump_in(std::string_view moves) {
    return moves.substr(0, moves.size() - without_jump(moves).size());
}

Cell landing_of(const Map& map, std::string_view jump) {
    Cell cell = map.player;
    for (const char letter : jump.substr(1, jump.size() - 2))
        cell = cell + offset(direction_of(letter));
    return cell;
}

} // namespace

Position Position::opening(const Map& map) {
    Position position{map.player, map.boxes};
    // In reverse a box may have his place.
    if (has_box(map.marks[map.player]))
        for (const Cell cell : map.floor.cells_with(1))
            position.player = has_box(map.marks[position.player]) ? cell : position.player;
    return position;
}

int Position::box_at(Cell cell) const {
    const auto found = std::find(boxes.begin(), boxes.end(), cell);
    return found == boxes.end() ? -1 : static_cast<int>(found - boxes.begin());
}

std::string make_moves(const Map& map, Position& position, std::string_view moves) {
    // Looked up in a grid, so that a long solution of a level with many boxes is still quick.
    Grid<std::int16_t> box_at(map.floor.width(), map.floor.height(), -1);
    int astray = 0;
    for (std::size_t box = 0; box < position.boxes.size(); ++box) {
        box_at[position.boxes[box]] = static_cast<std::int16_t>(box);
        astray += map.is_goal(position.boxes[box]) ? 0 : 1;
    }
    const auto is_free = [&](Cell cell) { return map.is_floor(cell) && box_at[cell] < 0; };
    std::string made;
    if (const std::string_view jump = jump_in(moves); !jump.empty()) {
        const Cell landing = landing_of(map, jump);
        if (!can_jump(map, position) || !is_free(landing))
            return made;
        position.player = landing;
        position.moves = 0;
        made = jump_to(map, landing);
    }
    for (const char letter : without_jump(moves)) {
        const Direction way = direction_of(letter);
        const Cell next = position.player + offset(way);
        const Cell from = map.pulls ? position.player - offset(way) : next;
        const Cell to = from + offset(way);
        const bool moves_box = map.is_floor(from) && box_at[from] >= 0 && (!map.pulls || is_push(letter));
        if (position.won || !is_free(moves_box && !map.pulls ? to : next))
            break;
        made += letter_of(way, moves_box);
        position.player = next;
        ++position.moves;
        if (!moves_box)
            continue;
        position.boxes[box_at[from]] = to;
        std::swap(box_at[from], box_at[to]);
        ++position.pushes;
        astray += (map.is_goal(from) ? 1 : 0) - (map.is_goal(to) ? 1 : 0);
        position.won = astray == 0 && !map.pulls;
    }
    return made;
}

std::string jump_to(const Map& map, Cell cell) {
    const Cell by = cell - map.player;
    return "[" + std::string(std::abs(by.x), by.x < 0 ? 'l' : 'r') + std::string(std::abs(by.y), by.y < 0 ? 'u' : 'd') +
           "]";
}

std::string_view without_jump(std::string_view moves) {
    return moves.starts_with('[') ? moves.substr(moves.find(']') + 1) : moves;
}

std::vector<Step> steps_of(const Map& map, Cell player, std::string_view moves) {
    if (const std::string_view jump = jump_in(moves); !jump.empty())
        player = landing_of(map, jump);
    std::vector<Step> steps;
    steps.reserve(moves.size());
    for (const char letter : without_jump(moves)) {
        const Direction way = direction_of(letter);
        player = player + offset(way);
        const Cell box = map.pulls ? player - offset(way) : player + offset(way);
        steps.push_back({player, is_push(letter) ? std::optional(box) : std::nullopt, way});
    }
    return steps;
}

} // namespace igroteka::sokoban
