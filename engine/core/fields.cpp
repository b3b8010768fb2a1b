#include "engine/core/fields.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace igroteka {
namespace {

constexpr std::string_view grid_marks = ".123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ+/";
constexpr std::size_t longest_side = 1024;

/// A grid that holds a value with no mark is stored as lists of numbers.
Grid<std::uint8_t> grid_from_numbers(const Json& json) {
    std::vector<std::vector<std::uint8_t>> rows;
    decode(json, rows);
    require(rows.size() <= longest_side && rows[0].size() <= longest_side, "more than 1024 rows or columns");
    Grid<std::uint8_t> grid(static_cast<int>(rows[0].size()), static_cast<int>(rows.size()));
    for (int y = 0; y < grid.height(); ++y) {
        require(rows[y].size() == rows[0].size(), "its rows are not all of one length");
        for (int x = 0; x < grid.width(); ++x)
            grid[{x, y}] = rows[y][x];
    }
    return grid;
}

} // namespace

Json grid_to_json(const Grid<std::uint8_t>& grid) {
    Json rows = Json::array();
    const bool has_marks =
        std::all_of(grid.begin(), grid.end(), [](std::uint8_t value) { return value < grid_marks.size(); });
    for (int y = 0; y < grid.height(); ++y) {
        if (!has_marks) {
            const auto first = grid.begin() + grid.index_of({0, y});
            rows.push_back(std::vector<int>(first, first + grid.width()));
            continue;
        }
        std::string row;
        for (int x = 0; x < grid.width(); ++x)
            row += grid_marks[grid[{x, y}]];
        rows.push_back(row);
    }
    return rows;
}

Grid<std::uint8_t> grid_from_json(const Json& json) {
    if (json.is_array() && !json.empty() && json[0].is_array())
        return grid_from_numbers(json);
    std::vector<std::string> rows;
    decode(json, rows);
    const std::size_t width = rows.empty() ? 0 : rows[0].size();
    require(rows.size() <= longest_side && width <= longest_side, "more than 1024 rows or columns");
    Grid<std::uint8_t> grid(static_cast<int>(width), static_cast<int>(rows.size()));
    for (int y = 0; y < grid.height(); ++y) {
        if (rows[y].size() != width)
            throw BadInput(fmt::format("row {} is {} long, but row 0 is {}", y, rows[y].size(), width));
        for (int x = 0; x < grid.width(); ++x) {
            const std::size_t value = grid_marks.find(rows[y][x]);
            if (value == std::string_view::npos)
                throw BadInput(fmt::format("unknown mark at ({}, {})", x, y));
            grid[{x, y}] = static_cast<std::uint8_t>(value);
        }
    }
    return grid;
}

std::uint64_t unsigned_from_json(const Json& json) {
    const auto value = json.is_string() ? parse_integer<std::uint64_t>(json.get<std::string>()) : std::nullopt;
    require(value.has_value(), "expected a 64-bit number as text");
    return *value;
}

std::int64_t integer_from_json(const Json& json, std::int64_t least, std::int64_t most) {
    require(json.is_number_integer(), "expected a whole number");
    const auto value = json.get<std::int64_t>();
    const bool wrapped = json.is_number_unsigned() && value < 0;
    require(!wrapped && value >= least && value <= most, "the number is out of range");
    return value;
}

Json parse_edit(std::string_view text, std::initializer_list<std::string_view> allowed) {
    Json edit = parse_json(text);
    require(edit.is_object(), "set takes a JSON object");
    for (auto field = edit.begin(); field != edit.end(); ++field)
        index_of_name({allowed.begin(), allowed.size()}, field.key(), "field");
    return edit;
}

} // namespace igroteka
