#include "game/sokoban/rules/map.hpp"

#include "engine/core/checksum.hpp"
#include "engine/language/language.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace igroteka::sokoban {
namespace {

bool is_on_rim(const Grid<char>& marks, Cell cell) {
    return cell.x == 0 || cell.y == 0 || cell.x == marks.width() - 1 || cell.y == marks.height() - 1;
}

bool reaches_rim(const Grid<char>& marks, const Grid<std::uint8_t>& reached) {
    for (int y = 0; y < marks.height(); ++y)
        for (int x = 0; x < marks.width(); x += y == 0 || y == marks.height() - 1 ? 1 : std::max(1, marks.width() - 1))
            if (reached[{x, y}] != 0)
                return true;
    return false;
}

/// Hexagonal boards are written with a space between cells, and every other row shifted by one. Diagonal walls on a
/// square board look the same, but have no level stretch with gaps in it, and keep everything in.
bool is_hexagonal(const Grid<char>& marks) {
    std::array<int, 2> by_parity{};
    for (int y = 0; y < marks.height(); ++y)
        for (int x = 0; x < marks.width(); ++x)
            by_parity[(x + y) % 2] += marks[{x, y}] != ' ' ? 1 : 0;
    if (std::min(by_parity[0], by_parity[1]) > 0 || by_parity[0] + by_parity[1] <= 8)
        return false;
    const Rows rows = rows_of(marks);
    const auto has_level_wall = [](const std::string& row) { return row.find("# # #") != std::string::npos; };
    if (std::none_of(rows.begin(), rows.end(), has_level_wall) && rows[0].find("# #") == std::string::npos)
        return false;
    auto inside = std::find_if(marks.begin(), marks.end(), has_player);
    if (inside == marks.end())
        inside = std::find_if(marks.begin(), marks.end(), has_box);
    return inside == marks.end() ||
           reaches_rim(marks, flood(marks, marks.cell_at(static_cast<int>(inside - marks.begin())), "#"));
}

/// Boxes on goals may stand in for the outer wall.
Grid<char> with_rim_boxes_as_walls(const Grid<char>& marks) {
    Grid<char> padded(marks.width() + 2, marks.height() + 2, ' ');
    for (int index = 0; index < marks.size(); ++index)
        padded[marks.cell_at(index) + Cell{1, 1}] = marks[marks.cell_at(index)];
    const Grid<std::uint8_t> outside = flood(padded, {0, 0}, "#*");
    Grid<char> walled = marks;
    for (const Cell cell : marks.cells_with('*'))
        for (const Direction way : all_directions)
            if (is_on_rim(marks, cell) || outside[cell + Cell{1, 1} + offset(way)] != 0)
                walled[cell] = '#';
    return walled;
}

} // namespace

std::string_view flaw_text(Flaw flaw) {
    switch (flaw) {
    case Flaw::too_large: return translatable("Larger than 128×128 cells");
    case Flaw::unknown_symbol: return translatable("A row has an unknown symbol");
    case Flaw::hexagonal: return translatable("Hexagonal levels cannot be played");
    case Flaw::no_player: return translatable("There is no player");
    case Flaw::many_players: return translatable("There is more than one player");
    case Flaw::open_walls: return translatable("The walls are open");
    case Flaw::no_boxes: return translatable("There are no boxes");
    case Flaw::counts_differ: return translatable("Boxes and goals differ in number");
    case Flaw::damaged: break;
    }
    return translatable("The file is damaged from here on");
}

std::optional<Flaw> flaw_named(std::string_view text) {
    for (int flaw = 0; flaw <= static_cast<int>(Flaw::damaged); ++flaw)
        if (flaw_text(static_cast<Flaw>(flaw)) == text)
            return static_cast<Flaw>(flaw);
    return std::nullopt;
}

bool Map::is_goal(Cell cell) const {
    return is_floor(cell) && has_goal(marks[cell]);
}

Grid<char> grid_of(std::span<const std::string> rows) {
    std::size_t width = 0;
    for (const std::string& row : rows)
        width = std::max(width, row.size());
    Grid<char> marks(static_cast<int>(width), static_cast<int>(rows.size()), ' ');
    for (int y = 0; y < marks.height(); ++y)
        for (int x = 0; x < std::ssize(rows[y]); ++x)
            marks[{x, y}] = rows[y][x];
    return marks;
}

Rows rows_of(const Grid<char>& marks) {
    Rows rows;
    std::size_t indent = std::string::npos;
    for (int y = 0; y < marks.height(); ++y) {
        std::string row(marks.begin() + y * marks.width(), marks.begin() + (y + 1) * marks.width());
        row.erase(row.find_last_not_of(' ') + 1);
        indent = std::min(indent, row.find_first_not_of(' '));
        if (!row.empty() || !rows.empty())
            rows.push_back(std::move(row));
    }
    while (!rows.empty() && rows.back().empty())
        rows.pop_back();
    for (std::string& row : rows)
        row.erase(0, indent);
    return rows;
}

Grid<std::uint8_t> flood(const Grid<char>& marks, Cell start, std::string_view solid) {
    Grid<std::uint8_t> reached(marks.width(), marks.height());
    reached[start] = 1;
    for (std::vector<Cell> waiting{start}; !waiting.empty();) {
        const Cell from = waiting.back();
        waiting.pop_back();
        for (const Direction way : all_directions)
            if (const Cell cell = from + offset(way); marks.contains(cell) && reached[cell] == 0 &&
                                                      std::find(solid.begin(), solid.end(), marks[cell]) == solid.end())
                reached[waiting.emplace_back(cell)] = 1;
    }
    return reached;
}

std::variant<Map, Flaw> make_map(std::span<const std::string> rows) {
    if (rows.size() > longest_side ||
        std::any_of(rows.begin(), rows.end(), [](const std::string& row) { return row.size() > longest_side; }))
        return Flaw::too_large;
    if (std::any_of(rows.begin(), rows.end(),
                    [](const std::string& row) { return row.find_first_not_of("#@+$*. ") != std::string::npos; }))
        return Flaw::unknown_symbol;
    Map map{grid_of(rows)};
    const Grid<char>& marks = map.marks;
    if (is_hexagonal(marks))
        return Flaw::hexagonal;
    if (const auto players = std::count_if(marks.begin(), marks.end(), has_player); players != 1)
        return players == 0 ? Flaw::no_player : Flaw::many_players;
    map.player = marks.cell_at(static_cast<int>(std::find_if(marks.begin(), marks.end(), has_player) - marks.begin()));
    map.floor = flood(marks, map.player, "#");
    if (reaches_rim(marks, map.floor))
        map.floor = flood(with_rim_boxes_as_walls(marks), map.player, "#");
    if (reaches_rim(marks, map.floor))
        return Flaw::open_walls;
    for (const Cell cell : map.floor.cells_with(1)) {
        if (has_goal(marks[cell]))
            map.goals.push_back(cell);
        if (has_box(marks[cell]))
            map.boxes.push_back(cell);
    }
    if (map.boxes.size() != map.goals.size())
        return Flaw::counts_differ;
    if (map.boxes.empty())
        return Flaw::no_boxes;
    return map;
}

Map reversed(Map map) {
    map.pulls = !map.pulls;
    std::swap(map.boxes, map.goals);
    map.marks = with_pieces(map, map.boxes, map.player);
    return map;
}

Grid<char> with_pieces(const Map& map, std::span<const Cell> boxes, Cell player) {
    Grid<char> marks = map.marks;
    for (const Cell cell : map.floor.cells_with(1))
        marks[cell] = ' ';
    for (const Cell goal : map.goals)
        marks[goal] = '.';
    for (const Cell box : boxes)
        marks[box] = has_goal(marks[box]) ? '*' : '$';
    if (!has_box(marks[player]))
        marks[player] = has_goal(marks[player]) ? '+' : '@';
    return marks;
}

std::string board_key(const Grid<char>& marks) {
    std::uint64_t sum = empty_checksum;
    for (const std::string& row : rows_of(marks))
        sum = checksum("|", checksum(row, sum));
    return fmt::format("{:016x}", sum);
}

} // namespace igroteka::sokoban
