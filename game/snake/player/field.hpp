#pragma once

#include "game/snake/player/sight.hpp"

#include <array>
#include <limits>
#include <vector>

namespace igroteka::snake {

/// A cell's number in reading order. The searches work on these rather than on coordinates.
using Spot = int;
/// The spots a snake occupies, head first.
using Body = std::vector<Spot>;
/// The spots a head enters, in order. Steps are counted from 1.
using Route = std::vector<Spot>;

/// A step later than any plan reaches, yet small enough to add to.
inline constexpr int never = std::numeric_limits<int>::max() / 4;

/// The route that a search has found, from each spot's predecessor.
Route route_between(Spot from, Spot to, const std::vector<Spot>& came_from);

/// The part of a game that never changes, as a graph.
class Field {
public:
    Field() = default;
    explicit Field(const Terrain& terrain);
    explicit Field(const Sight& sight) : Field(Terrain{sight.obstacles.width(), !sight.wraps, sight.obstacles, {}}) {}

    bool matches(const Sight& sight) const { return wraps_ == sight.wraps && obstacles_ == sight.obstacles; }
    int width() const { return obstacles_.width(); }
    int height() const { return obstacles_.height(); }
    bool wraps() const { return wraps_; }
    int open_count() const { return open_count_; }

    /// The one extra spot where every step into an edge or an obstacle ends, so that tables need no special case.
    Spot wall() const { return obstacles_.size(); }
    int spot_count() const { return wall() + 1; }

    Spot spot_of(Cell cell) const { return obstacles_.index_of(cell); }
    Cell cell_of(Spot spot) const { return obstacles_.cell_at(spot); }
    Body body_of(const std::vector<Cell>& cells) const;
    bool is_open(Spot spot) const { return obstacles_[cell_of(spot)] == 0; }

    /// In the order of `all_directions`.
    const std::array<Spot, 4>& neighbours(Spot spot) const { return neighbours_[spot]; }
    Spot neighbour(Spot spot, Direction direction) const { return neighbours_[spot][static_cast<int>(direction)]; }
    Direction direction_between(Spot from, Spot to) const;
    /// The steps between two cells if nothing stood in the way.
    int distance(Cell a, Cell b) const;

    /// For each spot, the first step on which a head may enter it, if `body` moves on without eating.
    std::vector<int> opening_steps(const Body& body) const;

private:
    Grid<std::uint8_t> obstacles_;
    bool wraps_ = false;
    int open_count_ = 0;
    std::vector<std::array<Spot, 4>> neighbours_;
    std::vector<int> empty_opening_steps_;
};

/// A snake and the food it is after.
struct Position {
    Body body;
    Spot behind = 0; ///< Where turning straight back would lead, which even a snake of one cell may not do.
    Spot food = 0;

    Spot head() const { return body.front(); }
    int length() const { return static_cast<int>(body.size()); }

    /// The position at the end of `route`, one cell longer if that is the food.
    Position after(const Route& route) const;

    friend bool operator==(const Position&, const Position&) = default;
};

} // namespace igroteka::snake
