#include "game/snake/rules/levels.hpp"

#include "engine/core/text.hpp"
#include "game/snake/rules/state.hpp"

#include <algorithm>

namespace igroteka::snake {
namespace {

Grid<char> signs_of(std::string_view map) {
    const std::vector<std::string_view> rows = split(trimmed(map), '\n');
    const auto size = static_cast<int>(rows.size());
    Grid<char> signs(size, size);
    for (int index = 0; index < signs.size(); ++index)
        signs[signs.cell_at(index)] = rows[index / size].at(index % size);
    return signs;
}

Terrain terrain_of(const Grid<char>& signs, bool walls) {
    Terrain terrain{signs.width(), walls, {signs.width(), signs.height()}, {}};
    for (const char sign : std::string_view("#1234")) {
        const std::vector<Cell> cells = signs.cells_with(sign);
        for (const Cell cell : cells)
            terrain.obstacles[cell] = 1;
        if (sign != '#' && !cells.empty())
            terrain.portals.push_back({cells.at(0), cells.at(1)});
    }
    return terrain;
}

bool suits_food(const Level& level, const Grid<char>& signs, Cell cell) {
    const auto is_plain = [&](Direction way) {
        const Cell next = cell + offset(way);
        return signs.contains(next) ? signs[next] == '.' : !level.terrain.walls;
    };
    const auto lies_under = [cell](const StartPlace& start) { return lay_snake(start, usual_length).lies_on(cell); };
    return signs[cell] == '.' && std::count_if(all_directions.begin(), all_directions.end(), is_plain) >= 3 &&
           std::none_of(level.starts.begin(), level.starts.end(), lies_under);
}

void find_food_cells(Level& level, const Grid<char>& signs) {
    Grid<std::uint8_t> seen = level.terrain.obstacles;
    for (const Lock& lock : level.locks)
        for (const Cell gate : lock.gates)
            seen[gate] = 1;
    for (std::size_t keys = 0; keys <= level.locks.size(); ++keys) {
        std::vector<Cell> room = keys == 0 ? std::vector{level.starts[0].head} : level.locks[keys - 1].gates;
        for (std::size_t next = 0; next < room.size(); ++next) {
            for (const Direction way : all_directions) {
                if (const Cell cell = level.terrain.beside(room[next], way); seen.contains(cell) && seen[cell] == 0) {
                    seen[cell] = 1;
                    room.push_back(cell);
                }
            }
        }
        std::erase_if(room, [&](Cell cell) { return !suits_food(level, signs, cell); });
        level.food_cells.push_back(std::move(room));
    }
}

Level build_level(int number) {
    Level level;
    level.number = number;
    level.design = level_designs()[number - 1];
    const Grid<char> signs = signs_of(level.design.map);
    level.terrain = terrain_of(signs, level.design.walls);
    level.burrow = signs.cells_with('O').at(0);
    level.starts = {{signs.cells_with('>').at(0), Direction::right}};
    for (const Direction heading : all_directions)
        for (const Cell head : signs.cells_with("nesw"[static_cast<int>(heading)]))
            level.starts.push_back({head, heading});
    for (const std::string_view lock : {"aA", "bB"})
        for (const Cell key : signs.cells_with(lock[0]))
            level.locks.push_back({key, signs.cells_with(lock[1])});
    for (const char sign : {'x', 'y'})
        for (const Cell cell : signs.cells_with(sign))
            level.spikes.push_back({cell, sign == 'x' ? 0 : Spikes::period / 2});
    find_food_cells(level, signs);
    return level;
}

} // namespace

const Level& level_numbered(int number) {
    static const std::vector<Level> levels = [] {
        std::vector<Level> all;
        all.reserve(level_count);
        for (int each = 1; each <= level_count; ++each)
            all.push_back(build_level(each));
        return all;
    }();
    return levels.at(number - 1);
}

} // namespace igroteka::snake
