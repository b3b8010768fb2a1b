#include "game/jigsaw/rules/slots.hpp"

#include <cstdlib>
#include <limits>
#include <map>
#include <utility>

namespace igroteka::jigsaw {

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
        for (int index = 0; std::max(size.x, size.y) <= most_oblong * std::min(size.x, size.y) && index < barred.size();
             ++index) {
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

std::vector<Cell> Slots::blob_among(Grid<std::uint8_t> barred, Cell point, int count) const {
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

Cell Slots::slot_at(Cell at) const {
    const auto floor_divide = [this](int value) { return (value >= 0 ? value : value - pitch_ + 1) / pitch_; };
    return Cell{floor_divide(at.x), floor_divide(at.y)} + half_;
}

} // namespace igroteka::jigsaw
