#include "game/sokoban/player/making/rewind.hpp"

namespace igroteka::sokoban::making {
namespace {

constexpr int vacant_slot = -1;
constexpr std::size_t fewest_slots = 1024;

} // namespace

bool Rewind::explore(const Room& room, const Tariff& tariff, int limit) {
    positions_.clear();
    slots_.assign(fewest_slots, vacant_slot);
    for (auto& bucket : by_cost_)
        bucket.clear();
    measure_distances(room);
    const Bits open = room.floor & ~room.goals;
    for (Bits left = open; left != 0; left &= ~positions_.back().reach)
        offer({.boxes = room.goals, .reach = flood(first_bit(left), open), .idle = room.goals});

    // Dijkstra's search. Pulling adds to the buckets, so they cannot be looped over by reference.
    for (int cost = 0; cost < std::ssize(by_cost_); ++cost)
        for (const int index : std::vector(by_cost_[cost])) {
            if (positions_[index].cost == cost)
                pull_from(index, room, tariff);
            if (std::ssize(positions_) > limit)
                return false;
        }
    return true;
}

void Rewind::pull_from(int index, const Room& room, const Tariff& tariff) {
    const Position from = positions_[index];
    for (const Direction pull : all_directions) {
        const Direction push = opposite(pull);
        for (Bits ends = shifted(from.boxes, pull) & from.reach & shifted(from.reach, push); ends != 0;
             ends &= ends - 1) {
            const Bits end = first_bit(ends);
            const Bits box = shifted(end, push);
            int cost = from.cost + tariff.push;
            if (box != from.box)
                cost += tariff.change;
            else if (push != from.direction)
                cost += tariff.turn;
            if (goal_distances_[std::countr_zero(end)] <= goal_distances_[std::countr_zero(box)])
                cost += (room.goals & box) != 0 ? 0 : tariff.retreat;
            const Bits boxes = from.boxes ^ box ^ end;
            offer({boxes, flood(shifted(end, pull), room.floor & ~boxes), from.idle & ~box, index, cost, end, push});
        }
    }
}

void Rewind::offer(const Position& position) {
    int& slot = slot_of(position);
    if (slot == vacant_slot) {
        slot = static_cast<int>(positions_.size());
        positions_.push_back(position);
    } else if (position.cost < positions_[slot].cost) {
        positions_[slot] = position;
    } else {
        return;
    }
    if (position.cost >= std::ssize(by_cost_))
        by_cost_.resize(position.cost + 1);
    by_cost_[position.cost].push_back(slot);

    if (positions_.size() * 2 > slots_.size()) {
        slots_.assign(slots_.size() * 4, vacant_slot);
        for (int index = 0; index < std::ssize(positions_); ++index)
            slot_of(positions_[index]) = index;
    }
}

int& Rewind::slot_of(const Position& position) {
    const std::size_t mask = slots_.size() - 1;
    const std::uint64_t hash = Random(position.boxes ^ std::rotl(position.reach, 29)).next();
    for (auto place = static_cast<std::size_t>(hash);; ++place) {
        int& slot = slots_[place & mask];
        if (slot == vacant_slot ||
            (positions_[slot].boxes == position.boxes && positions_[slot].reach == position.reach))
            return slot;
    }
}

/// As the eye judges them: by walking, whatever it takes to push.
void Rewind::measure_distances(const Room& room) {
    Bits near = 0;
    int distance = 0;
    for (Bits ring = room.goals; ring != 0; ring = beside(ring) & room.floor & ~near, ++distance) {
        near |= ring;
        for (Bits left = ring; left != 0; left &= left - 1)
            goal_distances_[std::countr_zero(left)] = distance;
    }
}

} // namespace igroteka::sokoban::making
