#include "game/jigsaw/rules/layout.hpp"

#include "game/jigsaw/rules/slots.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>

namespace igroteka::jigsaw {
namespace {

/// By how many thousandths a piece's longer side exceeds its shorter.
std::int64_t oblongness(Cell shape, Cell grid) {
    const auto [shorter, longer] = std::minmax({std::int64_t{shape.x} * grid.y, std::int64_t{shape.y} * grid.x});
    return std::min<std::int64_t>(1000 * longer / shorter - 1000, 1'000'000);
}

/// Lanes of pieces round a picture: columns on both sides of it, and rows above and below it between those.
struct Lanes {
    int columns = 0;
    int rows = 0;
    int in_row = 0;
};

/// The distance of one of `count` things, `pitch` apart, from their middle.
int from_middle(int index, int count, int pitch) {
    return (2 * index + 1 - count) * pitch / 2;
}

} // namespace

Cell grid_for(Cell shape, int pieces) {
    // A count up to this has never been rounded to beyond it, and saved games depend on that.
    constexpr int first_limit = 5000;
    const int most = pieces <= first_limit ? first_limit : most_pieces;
    Cell best;
    std::int64_t least_fault = std::numeric_limits<std::int64_t>::max();
    for (int rows = 1; rows <= pieces; ++rows) {
        for (const int columns : {pieces / rows, pieces / rows + 1}) {
            const int count = rows * columns;
            // In thousandths. Being 1% off the count is as bad as pieces 12% off square; oblong ones soon get worse.
            const std::int64_t oblong = oblongness(shape, {columns, rows});
            const std::int64_t fault =
                oblong + oblong * oblong / 400 + 12'000 * std::abs(count - pieces) / std::max(pieces, 100);
            if (count >= fewest_pieces && count <= most && fault < least_fault) {
                least_fault = fault;
                best = {columns, rows};
            }
        }
    }
    return best;
}

Cell exact_grid_for(Cell shape, int pieces) {
    Cell best{pieces, 1};
    for (int rows = 2; rows <= pieces; ++rows)
        if (const Cell grid{pieces / rows, rows};
            pieces % rows == 0 && oblongness(shape, grid) < oblongness(shape, best))
            best = grid;
    return best;
}

void measure_table(Setup& setup) {
    const std::int64_t across = std::int64_t{setup.picture.shape.x} * setup.grid.y;
    const std::int64_t down = std::int64_t{setup.picture.shape.y} * setup.grid.x;
    const auto side = [&](std::int64_t length) {
        return static_cast<int>(piece_side / 2 * length / std::min(across, down)) * 2;
    };
    setup.cell = {side(across), side(down)};
    // Twice the room that the picture and the scattered pieces take, and enough to turn the whole picture.
    const int pitch = pitch_of(setup);
    const Cell picture{setup.grid.x * setup.cell.x / pitch + 3, setup.grid.y * setup.cell.y / pitch + 3};
    int rows = 1;
    while (rows * rows * screen_shape.x < 2 * (setup.count() + picture.x * picture.y) * screen_shape.y)
        ++rows;
    const int least = std::max(picture.x, picture.y);
    setup.reach =
        Cell{std::max(least, rows * screen_shape.x / screen_shape.y) / 2 + 1, std::max(least, rows) / 2 + 1} * pitch;
}

std::vector<Cell> opening_places(const Setup& setup) {
    return Slots(setup).nearest({}, setup.count());
}

std::vector<Cell> snug_places(const Setup& setup) {
    // The height that a width asks for, in a window whose table is 7 to 4.
    const auto height_for = [](int width) { return width * 4 / 7; };
    constexpr int room_for_tabs = 520;
    const int pitch = std::max(setup.cell.x, setup.cell.y) + room_for_tabs;
    const Cell picture{setup.grid.x * setup.cell.x, setup.grid.y * setup.cell.y};
    const Cell most = setup.reach * 2;
    Lanes lanes;
    // The lattice is the one to beat.
    std::vector<Cell> on_lattice = opening_places(setup);
    int height = 0;
    for (const Cell place : on_lattice)
        height = std::max({height, height_for(2 * std::abs(place.x) + pitch), 2 * std::abs(place.y) + pitch});
    for (int columns = 0; picture.x + 2 * columns * pitch <= most.x; ++columns) {
        for (int rows = 0; picture.y + 2 * rows * pitch <= most.y; ++rows) {
            const int in_row = picture.x / pitch;
            const int rest = std::max(0, setup.count() - 2 * rows * in_row);
            const int in_column = columns == 0 ? 0 : (rest + 2 * columns - 1) / (2 * columns);
            const int needed = std::max(
                {height_for(picture.x + 2 * columns * pitch), picture.y + 2 * rows * pitch, in_column * pitch});
            if (2 * columns * in_column >= rest && in_column * pitch <= most.y && needed < height) {
                height = needed;
                lanes = {columns, rows, in_row};
            }
        }
    }
    if (lanes.columns + lanes.rows == 0)
        return on_lattice;
    // Whatever room is left over goes between the pieces.
    const Cell whole{std::min(most.x, height * 7 / 4), std::min(most.y, height)};
    std::vector<Cell> places;
    for (int index = 0; index < 2 * lanes.rows * lanes.in_row; ++index) {
        const int lane = index / 2 / lanes.in_row;
        const int depth = (whole.y - picture.y) / 2 / lanes.rows;
        places.push_back({from_middle(index / 2 % lanes.in_row, lanes.in_row, picture.x / lanes.in_row),
                          (picture.y / 2 + lane * depth + depth / 2) * (index % 2 == 0 ? -1 : 1)});
    }
    for (int lane = 0; lane < 2 * lanes.columns; ++lane) {
        const int lanes_left = 2 * lanes.columns - lane;
        const int count = (setup.count() - static_cast<int>(places.size()) + lanes_left - 1) / lanes_left;
        const int depth = (whole.x - picture.x) / 2 / lanes.columns;
        for (int index = 0; index < count; ++index)
            places.push_back({(picture.x / 2 + lane / 2 * depth + depth / 2) * (lane % 2 == 0 ? -1 : 1),
                              from_middle(index, count, whole.y / count)});
    }
    places.resize(setup.count());
    return places;
}

} // namespace igroteka::jigsaw
