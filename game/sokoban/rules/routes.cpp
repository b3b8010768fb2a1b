#include "game/sokoban/rules/routes.hpp"

#include <algorithm>
#include <utility>

namespace igroteka::sokoban {

Walker::Walker(const Map& map, const Position& position)
    : free_(map.floor), visit_(free_.width(), free_.height()), entered_(free_.width(), free_.height()) {
    for (const Cell box : position.boxes)
        free_[box] = 0;
}

std::optional<std::string> Walker::walk(Cell from, Cell to) {
    if (!is_free(to))
        return std::nullopt;
    visit_[from] = ++visits_;
    std::vector<Cell> queue{from};
    for (std::size_t head = 0; head < queue.size() && visit_[to] != visits_; ++head) {
        for (const Direction way : all_directions) {
            if (const Cell cell = queue[head] + offset(way); is_free(cell) && visit_[cell] != visits_) {
                visit_[queue.emplace_back(cell)] = visits_;
                entered_[cell] = way;
            }
        }
    }
    if (visit_[to] != visits_)
        return std::nullopt;
    std::string letters;
    for (; to != from; to = to - offset(entered_[to]))
        letters += letter_of(entered_[to]);
    std::reverse(letters.begin(), letters.end());
    return letters;
}

BoxRoutes::BoxRoutes(const Map& map, const Position& position, Cell box)
    : box_(box), pushes_{{box, position.player, -1, 0, {}}}, best_(map.floor.width(), map.floor.height(), -1) {
    Walker walker(map, position);
    // For each cell, the push that brought the box there going each way.
    Grid<std::array<int, 4>> arrivals(best_.width(), best_.height());
    for (int first = 0, end = 1; first < end; first = std::exchange(end, static_cast<int>(pushes_.size()))) {
        walker.set_free(box, true);
        for (int index = first; index < end; ++index) {
            const Push from = pushes_[index];
            if (int& best = best_[from.box];
                index > 0 && (best < 0 || (best >= first && from.moves < pushes_[best].moves)))
                best = index;
            walker.set_free(from.box, false);
            for (const Direction way : all_directions) {
                const Cell to = from.box + offset(way);
                const Cell stand = map.pulls ? to : from.box - offset(way);
                if (!walker.is_free(to) || !walker.is_free(stand + (map.pulls ? offset(way) : Cell{})))
                    continue;
                int& arrival = arrivals[to][static_cast<int>(way)];
                if (arrival != 0 && arrival < end)
                    continue;
                const bool jumps = index == 0 && can_jump(map, position);
                const auto walk = jumps ? jump_to(map, stand) : walker.walk(from.player, stand);
                if (!walk)
                    continue;
                Push push{to, stand + offset(way), index, from.moves + (jumps ? 0 : static_cast<int>(walk->size())) + 1,
                          *walk + letter_of(way, true)};
                if (arrival == 0) {
                    arrival = static_cast<int>(pushes_.size());
                    pushes_.push_back(std::move(push));
                } else if (push.moves < pushes_[arrival].moves) {
                    pushes_[arrival] = std::move(push);
                }
            }
            walker.set_free(from.box, true);
        }
    }
    best_[box] = -1;
}

std::string BoxRoutes::moves_to(Cell cell) const {
    std::string moves;
    for (int index = reaches(cell) ? best_[cell] : 0; index > 0; index = pushes_[index].before)
        moves.append(pushes_[index].letters.rbegin(), pushes_[index].letters.rend());
    std::reverse(moves.begin(), moves.end());
    return moves;
}

} // namespace igroteka::sokoban
