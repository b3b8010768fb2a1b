#include "game/jigsaw/rules/table.hpp"

#include "engine/core/grid.hpp"
#include "engine/core/random.hpp"
#include "game/jigsaw/rules/slots.hpp"

#include <algorithm>
#include <cstdlib>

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

std::vector<int> all_of(const std::vector<std::vector<int>>& lists) {
    std::vector<int> all;
    for (const std::vector<int>& list : lists)
        all.insert(all.end(), list.begin(), list.end());
    return all;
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

std::pair<Cell, Cell> extent_of(const State& state, const std::vector<int>& pieces) {
    Cell least = state.pieces[pieces[0]].at;
    Cell most = least;
    for (const int index : pieces) {
        const Cell at = state.pieces[index].at;
        least = {std::min(least.x, at.x), std::min(least.y, at.y)};
        most = {std::max(most.x, at.x), std::max(most.y, at.y)};
    }
    return {least, most};
}

std::vector<Cell> ways_to_room(const Setup& setup, const State& state, const std::vector<std::vector<int>>& groups,
                               Cell around) {
    Slots slots = slots_without(setup, state, all_of(groups));
    std::vector<Cell> ways;
    ways.reserve(groups.size());
    for (const std::vector<int>& members : groups) {
        const auto [least, most] = extent_of(state, members);
        ways.push_back(slots.take_room(around, most - least).value_or(around) -
                       Cell{(least.x + most.x) / 2, (least.y + most.y) / 2});
    }
    return ways;
}

std::vector<Cell> room_for(const Setup& setup, const State& state, const std::vector<int>& pieces, Cell around) {
    std::vector<Cell> places = slots_without(setup, state, pieces).nearest(around, pieces.size());
    // A number that grows with the angle: the distance round a diamond.
    const auto bearing = [around](Cell place) {
        const Cell spoke = place - around;
        const std::int64_t across = std::int64_t{100'000} * spoke.x / std::max(1, steps_apart(place, around));
        return spoke.y < 0 ? across : 200'000 - across;
    };
    std::stable_sort(places.begin(), places.end(), [&](Cell a, Cell b) { return bearing(a) < bearing(b); });
    return places;
}

std::vector<std::vector<Cell>> room_for_piles(const Setup& setup, const State& state,
                                              const std::vector<std::vector<int>>& piles, Cell around) {
    Slots slots = slots_without(setup, state, all_of(piles));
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
