#include "game/jigsaw/rules/table.hpp"

#include "engine/core/grid.hpp"
#include "engine/core/random.hpp"
#include "game/jigsaw/rules/slots.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <numeric>
#include <optional>
#include <utility>

namespace igroteka::jigsaw {
namespace {

/// The single pieces that lie on a larger group, or on one that is earlier in number.
std::vector<int> overlapping(const Setup& setup, const State& state) {
    const int near = pitch_of(setup) - tab_room / 2;
    const std::vector<int> sizes = group_sizes(state);
    Grid<std::vector<Cell>> buckets(2 * setup.reach.x / near + 3, 2 * setup.reach.y / near + 3);
    const auto bucket_of = [&](Cell at) {
        return Cell{(at.x + setup.reach.x) / near + 1, (at.y + setup.reach.y) / near + 1};
    };
    const auto collides = [&](Cell at) {
        for (int index = 0; index < 9; ++index)
            for (const Cell other : buckets[bucket_of(at) + Cell{index % 3 - 1, index / 3 - 1}])
                if (std::abs(other.x - at.x) < near && std::abs(other.y - at.y) < near)
                    return true;
        return false;
    };
    std::vector<int> found;
    for (const bool singles : {false, true}) {
        for (int index = 0; index < setup.count(); ++index) {
            const Piece& piece = state.pieces[index];
            if (piece.tray != 0 || singles != (sizes[piece.group] == 1 && !piece.placed))
                continue;
            if (singles && collides(piece.at))
                found.push_back(index);
            else
                buckets[bucket_of(piece.at)].push_back(piece.at);
        }
    }
    return found;
}

Slots slots_without(const Setup& setup, const State& state, const std::vector<int>& lifted) {
    std::vector<std::uint8_t> is_lifted(state.pieces.size());
    for (const int piece : lifted)
        is_lifted[piece] = 1;
    Slots slots(setup);
    for (int index = 0; index < setup.count(); ++index)
        if (is_lifted[index] == 0 && state.pieces[index].tray == 0)
            slots.block(state.pieces[index].at);
    return slots;
}

} // namespace

Cell grid_for(Cell shape, int pieces) {
    Cell best;
    std::int64_t least_fault = std::numeric_limits<std::int64_t>::max();
    for (int rows = 1; rows <= pieces; ++rows) {
        for (const int columns : {pieces / rows, pieces / rows + 1}) {
            const int count = rows * columns;
            const auto [shorter, longer] = std::minmax({std::int64_t{shape.x} * rows, std::int64_t{shape.y} * columns});
            // In thousandths. Being 1% off the count is as bad as pieces 12% off square; oblong ones soon get worse.
            const std::int64_t oblong = std::min<std::int64_t>(1000 * longer / shorter - 1000, 1'000'000);
            const std::int64_t fault =
                oblong + oblong * oblong / 400 + 12'000 * std::abs(count - pieces) / std::max(pieces, 100);
            if (count >= fewest_pieces && count <= most_pieces && fault < least_fault) {
                least_fault = fault;
                best = {columns, rows};
            }
        }
    }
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

std::vector<Cell> room_for(const Setup& setup, const State& state, const std::vector<int>& pieces, Cell around) {
    std::vector<Cell> places = slots_without(setup, state, pieces).nearest(around, pieces.size());
    // A number that grows with the angle: the distance round a diamond.
    const auto bearing = [around](Cell place) {
        const Cell spoke = place - around;
        const std::int64_t across =
            std::int64_t{100'000} * spoke.x / std::max(1, std::abs(spoke.x) + std::abs(spoke.y));
        return spoke.y < 0 ? across : 200'000 - across;
    };
    std::stable_sort(places.begin(), places.end(), [&](Cell a, Cell b) { return bearing(a) < bearing(b); });
    return places;
}

std::vector<std::vector<Cell>> room_for_piles(const Setup& setup, const State& state,
                                              const std::vector<std::vector<int>>& piles, Cell around) {
    std::vector<int> lifted;
    for (const std::vector<int>& pile : piles)
        lifted.insert(lifted.end(), pile.begin(), pile.end());
    Slots slots = slots_without(setup, state, lifted);
    std::vector<std::vector<Cell>> places;
    places.reserve(piles.size());
    for (const std::vector<int>& pile : piles)
        places.push_back(pile.empty() ? std::vector<Cell>() : slots.take_pile(around, static_cast<int>(pile.size())));
    return places;
}

std::vector<int> shuffled_pieces(const Setup& setup) {
    std::vector<int> pieces(setup.count());
    std::iota(pieces.begin(), pieces.end(), 0);
    Random(~setup.seed).shuffle(pieces);
    return pieces;
}

bool spread_out(const Setup& setup, State& state, bool shuffled) {
    std::vector<int> pieces = overlapping(setup, state);
    if (shuffled)
        Random(~setup.seed).shuffle(pieces);
    Slots slots = slots_without(setup, state, pieces);
    bool moved = false;
    for (const int piece : pieces) {
        Cell& at = state.pieces[piece].at;
        const std::optional<Cell> place = slots.take_near(at);
        if (!place)
            break;
        moved |= std::exchange(at, *place) != *place;
    }
    return moved;
}

std::vector<int> group_sizes(const State& state) {
    std::vector<int> sizes(state.pieces.size());
    for (const Piece& piece : state.pieces)
        ++sizes[piece.group];
    return sizes;
}

} // namespace igroteka::jigsaw
