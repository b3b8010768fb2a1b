#pragma once

#include "game/sokoban/player/board/fences.hpp"

namespace igroteka::sokoban::solving {

/// A flag for each square.
using Flags = std::vector<std::uint8_t>;

/// Arrivals to consider for each box. Only huge boards have so many, and there a long haul is made in parts.
inline std::size_t haul_limit(const Maze& maze) {
    constexpr std::size_t for_all_boxes = 40'000;
    constexpr std::size_t at_least = 16;
    return at_least + for_all_boxes / maze.starts.size();
}

/// Finds everywhere that one box can be taken while the others stay still.
class Hauler {
public:
    struct Arrival {
        Square to = 0;
        Square player = 0;
        /// What the haul adds to the number of regions, and to the contacts between boxes and fences.
        std::int8_t regions = 0;
        std::int8_t contacts = 0;
        /// The sides of the box that the player can then walk to.
        std::uint8_t sides = 0;
    };

    explicit Hauler(Layout& layout) : layout_(layout), fences_(layout), sides_seen_(layout.maze().size) {}

    /// To be called when the layout has changed.
    void survey() { fences_.survey(); }
    int fence_count() const { return fences_.count(); }

    /// The nearest arrivals first, keeping to `live` squares, and stopping at about `limit` or soon after
    /// coming to `goal`. Valid until the next call.
    std::span<const Arrival> arrivals(Way way, Square box, const Region& reach, const Flags& live, std::size_t limit,
                                      Square goal = 0);

private:
    Layout& layout_;
    Fences fences_;
    std::vector<std::uint16_t> sides_seen_;
    std::vector<Arrival> arrivals_;
};

} // namespace igroteka::sokoban::solving
