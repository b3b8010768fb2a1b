#include "game/sliding/player/searches.hpp"

#include <algorithm>
#include <span>

namespace igroteka::sliding {
namespace {

/// Brings up to three tiles home by breadth-first search, and then fixes them there. A state is the cells of the blank
/// and of those tiles, as digits.
class Placer {
public:
    explicit Placer(Board board) : board_(std::move(board)), free_(board_.size(), 1) {}

    void place(std::span<const Cell> homes, bool blank_too) {
        cells_.clear();
        for (int index = 0; index < board_.size(); ++index)
            if (free_[index] != 0)
                cells_.push_back(board_.cell_at(index));
        const auto base = static_cast<int>(cells_.size());
        int start = 0;
        int goal = 0;
        int states = base;
        for (const Cell home : homes) {
            start = start * base + digit_of(place_of(board_, static_cast<Tile>(board_.index_of(home) + 1)));
            goal = goal * base + digit_of(home);
            states *= base;
        }
        start = start * base + digit_of(place_of(board_, blank));
        std::vector<int> before(states, -1);
        std::vector<int> queue{before[start] = start};
        std::size_t head = 0;
        for (; queue[head] / base != goal || (blank_too && queue[head] % base != base - 1); ++head)
            for (const Direction way : all_directions)
                if (const int next = moved(queue[head], way, states); next >= 0 && before[next] < 0)
                    before[queue.emplace_back(next)] = queue[head];
        std::vector<Cell> route;
        for (int state = queue[head]; state != start; state = before[state])
            route.push_back(cells_[state % base]);
        for (auto cell = route.rbegin(); cell != route.rend(); ++cell)
            slide(board_, tiles_.emplace_back(board_[*cell]));
        for (const Cell home : homes)
            free_[board_.index_of(home)] = 0;
    }

    std::vector<Tile> take() { return std::move(tiles_); }

private:
    int digit_of(Cell cell) const {
        return static_cast<int>(
            std::partition_point(cells_.begin(), cells_.end(),
                                 [&](Cell other) { return board_.index_of(other) < board_.index_of(cell); }) -
            cells_.begin());
    }

    /// -1 if the blank cannot go that way.
    int moved(int state, Direction way, int states) const {
        const auto base = static_cast<int>(cells_.size());
        const int hole = state % base;
        const Cell target = cells_[hole] + offset(way);
        if (!board_.contains(target) || free_[board_.index_of(target)] == 0)
            return -1;
        const int to = digit_of(target);
        for (int weight = base; weight < states; weight *= base)
            if (state / weight % base == to)
                return state + (hole - to) * weight + to - hole;
        return state + to - hole;
    }

    Board board_;
    std::vector<std::uint8_t> free_;
    std::vector<Cell> cells_;
    std::vector<Tile> tiles_;
};

} // namespace

std::vector<Tile> solve_by_lines(Board board) {
    const Cell size{board.width(), board.height()};
    Placer placer(std::move(board));
    Cell corner;
    while (size - corner != Cell{2, 2}) {
        const bool row = size.y - corner.y >= size.x - corner.x;
        const Cell step = row ? Cell{1, 0} : Cell{0, 1};
        const int length = row ? size.x - corner.x : size.y - corner.y;
        for (int index = 0; index < length - 2; ++index)
            placer.place(std::array{corner + step * index}, false);
        // The last cannot go in once the one before it is fixed.
        placer.place(std::array{corner + step * (length - 2), corner + step * (length - 1)}, false);
        corner = corner + Cell{step.y, step.x};
    }
    placer.place(std::array{corner, corner + Cell{1, 0}, corner + Cell{0, 1}}, true);
    return placer.take();
}

} // namespace igroteka::sliding
