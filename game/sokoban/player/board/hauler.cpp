#include "game/sokoban/player/board/hauler.hpp"

#include <bit>

namespace igroteka::sokoban::solving {

std::span<const Hauler::Arrival> Hauler::arrivals(Way way, Square box, const Region& reach, const Flags& live,
                                                  std::size_t limit, Square goal) {
    const Maze& maze = layout_.maze();
    std::uint8_t sides = 0;
    bool can_move = false;
    for (int side = 0; side < side_count; ++side)
        if (reach.has(box + maze.step[side])) {
            sides |= static_cast<std::uint8_t>(1 << side);
            can_move = can_move || (layout_.has_room(way, box, side) && live[box + maze.travel(way, side)] != 0);
        }
    if (!can_move)
        return {};

    layout_.lift(box);
    fences_.leave_out(box);
    const Parting before = fences_.parting(box);
    arrivals_.assign(1, {.to = box, .sides = sides});
    sides_seen_[box] = sides;
    for (std::size_t done = 0; done < arrivals_.size() && arrivals_.size() <= limit && sides_seen_[goal] == 0; ++done) {
        const Square from = arrivals_[done].to;
        for (unsigned left = arrivals_[done].sides; left != 0; left &= left - 1) {
            const int side = std::countr_zero(left);
            const int to = from + maze.travel(way, side);
            const int player = to + maze.step[side];
            if ((sides_seen_[to] >> side & 1) != 0 || live[to] == 0 || !layout_.is_free(to) || !layout_.is_free(player))
                continue;
            const Parting after = fences_.parting(to);
            sides_seen_[to] |= after.joined[side];
            arrivals_.push_back({static_cast<Square>(to), static_cast<Square>(player),
                                 static_cast<std::int8_t>(after.regions - before.regions),
                                 static_cast<std::int8_t>(after.contacts - before.contacts), after.joined[side]});
        }
    }
    for (const Arrival& arrival : arrivals_)
        sides_seen_[arrival.to] = 0;
    layout_.lower(box);
    return std::span(arrivals_).subspan(1);
}

} // namespace igroteka::sokoban::solving
