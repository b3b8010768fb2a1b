#pragma once

#include "game/sokoban/player/board/layout.hpp"

#include <string>

namespace igroteka::sokoban::solving {

/// Finds the shortest walks from one square, searching no further than it is asked about.
class Walker {
public:
    static constexpr int no_way = -1;

    explicit Walker(const Layout& layout) : layout_(layout), seen_(layout.maze().size), steps_(layout.maze().size) {}

    /// The layout must then stay as it is while questions are asked.
    void start_at(Square from) {
        seen_.clear();
        seen_.add(from);
        steps_[from] = 0;
        queue_.assign(1, from);
        done_ = 0;
    }

    int steps_to(int to) {
        if (!layout_.is_free(to))
            return no_way;
        for (; !seen_.has(to) && done_ < queue_.size(); ++done_) {
            const Square square = queue_[done_];
            for (const int step : layout_.maze().step)
                if (const int next = square + step; layout_.is_free(next) && seen_.add(next)) {
                    steps_[next] = steps_[square] + 1;
                    queue_.push_back(static_cast<Square>(next));
                }
        }
        return seen_.has(to) ? steps_[to] : no_way;
    }

    /// In LURD letters, to a square that can be reached.
    std::string path_to(int to) {
        std::string path(steps_to(to), ' ');
        while (steps_[to] > 0)
            for (int side = 0; side < side_count; ++side)
                if (const int from = to - layout_.maze().step[side]; seen_.has(from) && steps_[from] < steps_[to]) {
                    path[steps_[from]] = "urdl"[side];
                    to = from;
                    break;
                }
        return path;
    }

private:
    const Layout& layout_;
    StampedSet seen_;
    std::vector<int> steps_;
    Squares queue_;
    std::size_t done_ = 0;
};

} // namespace igroteka::sokoban::solving
