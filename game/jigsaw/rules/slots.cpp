#include "game/jigsaw/rules/slots.hpp"

#include <cstdlib>
#include <limits>
#include <map>
#include <utility>

namespace igroteka::jigsaw {
namespace {

/// At each corner, the sum of all that is above it and to its left.
Grid<int> running_sums(const Grid<std::uint8_t>& barred) {
    Grid<int> sums(barred.width() + 1, barred.height() + 1);
    for (Cell at; at.y < barred.height(); ++at.y)
        for (at.x = 0; at.x < barred.width(); ++at.x)
            sums[at + Cell{1, 1}] = barred[at] + sums[at + Cell{1, 0}] + sums[at + Cell{0, 1}] - sums[at];
    return sums;
}

struct Block {
    Cell first;
    /// Of its middle, in half slots.
    int distance;
};

/// The first in reading order of the nearest free blocks, if that is nearer than `limit`.
std::optional<Block> nearest_block(const Grid<int>& sums, Cell size, Cell aim, int limit) {
    std::optional<Block> best;
    const Cell ideal = aim * 2 - size + Cell{1, 1};
    for (Cell first; first.y + size.y < sums.height(); ++first.y) {
        const int down = std::abs(2 * first.y - ideal.y);
        for (first.x = 0; down < limit && first.x + size.x < sums.width(); ++first.x) {
            const Cell end = first + size;
            if (const int distance = down + std::abs(2 * first.x - ideal.x);
                distance < limit && sums[end] + sums[first] == sums[{first.x, end.y}] + sums[{end.x, first.y}]) {
                limit = distance;
                best = {first, distance};
            }
        }
    }
    return best;
}

} // namespace

Slots::Slots(const Setup& setup)
    : pitch_(pitch_of(setup)), half_{setup.reach.x / pitch_, setup.reach.y / pitch_}, taken_(2 * half_.x, 2 * half_.y) {
    constexpr int margin = 150;
    for (int index = 0; index < taken_.size(); ++index) {
        const Cell at = centre_of(taken_.cell_at(index));
        taken_[taken_.cell_at(index)] = 2 * std::abs(at.x) < setup.grid.x * setup.cell.x + pitch_ + 2 * margin &&
                                        2 * std::abs(at.y) < setup.grid.y * setup.cell.y + pitch_ + 2 * margin;
    }
}

void Slots::block(Cell at) {
    const int near = pitch_ - tab_room / 3;
    const Cell own = slot_at(at);
    for (int index = 0; index < 9; ++index) {
        const Cell slot = own + Cell{index % 3 - 1, index / 3 - 1};
        const Cell apart = centre_of(slot) - at;
        if (taken_.contains(slot) && std::abs(apart.x) < near && std::abs(apart.y) < near)
            taken_[slot] = piled;
    }
}

std::vector<Cell> Slots::nearest(Cell point, std::size_t count) const {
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

std::optional<Cell> Slots::take_near(Cell point) {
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

std::vector<Cell> Slots::take_pile(Cell point, int count) {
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

std::optional<Cell> Slots::take_room(Cell point, Cell span) {
    const Cell size{(span.x + pitch_ - 1) / pitch_ + 1, (span.y + pitch_ - 1) / pitch_ + 1};
    const std::optional<Block> block =
        nearest_block(running_sums(taken_), size, slot_at(point), std::numeric_limits<int>::max());
    if (!block)
        return std::nullopt;
    for (int index = 0; index < size.x * size.y; ++index)
        taken_[block->first + Cell{index % size.x, index / size.x}] = piled;
    return centre_of(block->first) + (size - Cell{1, 1}) * (pitch_ / 2);
}

Grid<std::uint8_t> Slots::with_gap(int gap) const {
    Grid<std::uint8_t> barred = taken_;
    for (const Cell slot : taken_.cells_with(piled))
        for (int index = 0; index < 9 * gap; ++index)
            if (const Cell beside = slot + Cell{index % 3 - 1, index / 3 - 1}; barred.contains(beside))
                barred[beside] = 1;
    return barred;
}

std::vector<Cell> Slots::block_among(const Grid<std::uint8_t>& barred, Cell point, int count) const {
    constexpr int most_oblong = 4;
    const Grid<int> sums = running_sums(barred);
    std::optional<std::pair<Cell, int>> best;
    int least = std::numeric_limits<int>::max();
    for (int width = 1; width <= std::min(count, barred.width()); ++width) {
        const Cell size{width, (count + width - 1) / width};
        const int penalty = 3 * std::abs(size.x - size.y);
        if (std::max(size.x, size.y) > most_oblong * std::min(size.x, size.y))
            continue;
        if (const std::optional<Block> block = nearest_block(sums, size, slot_at(point), least - penalty)) {
            least = block->distance + penalty;
            best = {block->first, width};
        }
    }
    std::vector<Cell> slots;
    for (int index = 0; best && index < count; ++index)
        slots.push_back(best->first + Cell{index % best->second, index / best->second});
    return slots;
}

std::vector<Cell> Slots::blob_among(Grid<std::uint8_t> barred, Cell point, int count) const {
    std::vector<Cell> seeds = barred.cells_with(0);
    const auto squared = [](Cell apart) { return apart.x * apart.x + apart.y * apart.y; };
    std::ranges::stable_sort(seeds, std::greater{},
                             [&, aim = slot_at(point)](Cell slot) { return squared(slot - aim); });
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

Cell Slots::slot_at(Cell at) const {
    const auto floor_divide = [this](int value) { return (value >= 0 ? value : value - pitch_ + 1) / pitch_; };
    return Cell{floor_divide(at.x), floor_divide(at.y)} + half_;
}

} // namespace igroteka::jigsaw
