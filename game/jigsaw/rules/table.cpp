#include "game/jigsaw/rules/table.hpp"

#include "engine/core/grid.hpp"
#include "engine/core/random.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <map>
#include <numeric>
#include <optional>
#include <utility>

namespace igroteka::jigsaw {
namespace {

/// Room for a tab on each side.
constexpr int tab_room = 640;
/// Pieces are scattered in a ring of the shape of a screen.
constexpr Cell screen_shape{17, 10};

int pitch_of(const Setup& setup) {
    return std::max(setup.cell.x, setup.cell.y) + tab_room;
}

int floor_divide(int value, int by) {
    return (value >= 0 ? value : value - by + 1) / by;
}

/// The table as a lattice of places that a piece fits in whichever way it is turned.
class Slots {
public:
    explicit Slots(const Setup& setup)
        : pitch_(pitch_of(setup)), half_{setup.reach.x / pitch_, setup.reach.y / pitch_},
          taken_(2 * half_.x, 2 * half_.y) {
        constexpr int margin = 150;
        for (int index = 0; index < taken_.size(); ++index) {
            const Cell at = centre_of(taken_.cell_at(index));
            taken_[taken_.cell_at(index)] = 2 * std::abs(at.x) < setup.grid.x * setup.cell.x + pitch_ + 2 * margin &&
                                            2 * std::abs(at.y) < setup.grid.y * setup.cell.y + pitch_ + 2 * margin;
        }
    }

    void block(Cell at) {
        const int near = pitch_ - tab_room / 3;
        const Cell own = slot_at(at);
        for (int index = 0; index < 9; ++index) {
            const Cell slot = own + Cell{index % 3 - 1, index / 3 - 1};
            const Cell apart = centre_of(slot) - at;
            if (taken_.contains(slot) && std::abs(apart.x) < near && std::abs(apart.y) < near)
                taken_[slot] = piled;
        }
    }

    std::vector<Cell> nearest(Cell point, std::size_t count) const {
        std::vector<Cell> places = taken_.cells_with(0);
        for (Cell& place : places)
            place = centre_of(place);
        const auto distance = [point](Cell place) {
            const int across = std::abs(place.x - point.x) * screen_shape.y;
            const int down = std::abs(place.y - point.y) * screen_shape.x;
            return std::pair(std::max(across, down), std::min(across, down));
        };
        std::stable_sort(places.begin(), places.end(), [&](Cell a, Cell b) { return distance(a) < distance(b); });
        places.resize(std::min(count, places.size()));
        return places;
    }

    std::optional<Cell> take_near(Cell point) {
        const Cell own = slot_at(point);
        for (int ring = 0; ring <= std::max(taken_.width(), taken_.height()); ++ring) {
            for (int step = 0; step < std::max(1, 8 * ring); ++step) {
                // From the middle of each side outwards.
                const int along = (step / 4 + 1) / 2 * (step / 4 % 2 == 0 ? -1 : 1);
                const Cell slot = own + turned({ring, along}, step);
                if (taken_.contains(slot) && std::exchange(taken_[slot], 1) == 0)
                    return centre_of(slot);
            }
        }
        return std::nullopt;
    }

    /// A block as near square and as near the point as the room allows, with a gap round it; failing that, a blob.
    std::vector<Cell> take_pile(Cell point, int count) {
        std::vector<Cell> slots;
        for (const int gap : {1, 0}) {
            const Grid<std::uint8_t> barred = with_gap(gap);
            slots = block_among(barred, point, count);
            slots = slots.empty() ? blob_among(barred, point, count) : slots;
            if (std::ssize(slots) == count)
                break;
        }
        for (const Cell slot : slots)
            taken_[slot] = piled;
        std::ranges::sort(slots, {}, [](Cell slot) { return std::pair(slot.y, slot.x); });
        for (Cell& slot : slots)
            slot = centre_of(slot);
        while (const auto place =
                   std::ssize(slots) < count ? take_near(slots.empty() ? point : slots.back()) : std::nullopt)
            slots.push_back(*place);
        return slots;
    }

private:
    /// Marks a piece in `taken_`, where the picture's place is 1.
    static constexpr std::uint8_t piled = 2;

    Grid<std::uint8_t> with_gap(int gap) const {
        Grid<std::uint8_t> barred = taken_;
        for (const Cell slot : taken_.cells_with(piled))
            for (int index = 0; index < 9 * gap; ++index)
                if (const Cell beside = slot + Cell{index % 3 - 1, index / 3 - 1}; barred.contains(beside))
                    barred[beside] = 1;
        return barred;
    }

    std::vector<Cell> block_among(const Grid<std::uint8_t>& barred, Cell point, int count) const {
        constexpr int most_oblong = 4;
        Grid<int> sums(barred.width() + 1, barred.height() + 1);
        for (int index = 0; index < barred.size(); ++index) {
            const Cell at = barred.cell_at(index);
            sums[at + Cell{1, 1}] = barred[at] + sums[at + Cell{1, 0}] + sums[at + Cell{0, 1}] - sums[at];
        }
        const Cell aim = slot_at(point) * 2;
        std::optional<std::pair<Cell, int>> best;
        int least = std::numeric_limits<int>::max();
        for (int width = 1; width <= std::min(count, barred.width()); ++width) {
            const Cell size{width, (count + width - 1) / width};
            for (int index = 0;
                 std::max(size.x, size.y) <= most_oblong * std::min(size.x, size.y) && index < barred.size(); ++index) {
                const Cell first = barred.cell_at(index);
                const Cell end = first + size;
                const Cell off = first + end - Cell{1, 1} - aim;
                const int cost = std::abs(off.x) + std::abs(off.y) + 3 * std::abs(size.x - size.y);
                if (cost < least && sums.contains(end) &&
                    sums[end] + sums[first] == sums[{first.x, end.y}] + sums[{end.x, first.y}]) {
                    least = cost;
                    best = {first, width};
                }
            }
        }
        std::vector<Cell> slots;
        for (int index = 0; best && index < count; ++index)
            slots.push_back(best->first + Cell{index % best->second, index / best->second});
        return slots;
    }

    /// It grows from the far end of the first stretch of room that holds it, so that what is left stays in one piece.
    std::vector<Cell> blob_among(Grid<std::uint8_t> barred, Cell point, int count) const {
        std::vector<Cell> seeds = barred.cells_with(0);
        const auto squared = [](Cell apart) { return apart.x * apart.x + apart.y * apart.y; };
        std::ranges::stable_sort(seeds, std::greater{}, [&](Cell slot) { return squared(slot - slot_at(point)); });
        std::vector<Cell> largest;
        for (const Cell seed : seeds) {
            std::vector<Cell> blob;
            std::multimap<int, Cell> edge;
            if (std::exchange(barred[seed], 1) == 0)
                edge.emplace(0, seed);
            while (!edge.empty() && std::ssize(blob) < count) {
                blob.push_back(edge.extract(edge.begin()).mapped());
                for (const Direction way : all_directions)
                    if (const Cell next = blob.back() + offset(way);
                        barred.contains(next) && std::exchange(barred[next], 1) == 0)
                        edge.emplace(squared(next - seed), next);
            }
            if (blob.size() > largest.size())
                largest = std::move(blob);
            if (std::ssize(largest) == count)
                break;
        }
        return largest;
    }

    Cell centre_of(Cell slot) const { return (slot - half_) * pitch_ + Cell{pitch_ / 2, pitch_ / 2}; }
    Cell slot_at(Cell at) const { return Cell{floor_divide(at.x, pitch_), floor_divide(at.y, pitch_)} + half_; }

    int pitch_;
    Cell half_;
    Grid<std::uint8_t> taken_;
};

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
