#include "game/sliding/player/method.hpp"

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <optional>
#include <utility>

namespace igroteka::sliding {
namespace {

using Aim = MethodStep::Aim;

/// The cells that matter to a step. A tile that it does not follow is nowhere.
struct Places {
    static constexpr Cell nowhere{-1, -1};

    Cell gap;
    Cell tile = nowhere;
    Cell partner = nowhere;
};

/// The end of a line, named as for a row. A column is its mirror image in the diagonal.
struct LineEnd {
    Cell first;
    Cell along;

    Cell down() const { return {along.y, along.x}; }
    Cell corner() const { return first + along; }
    Cell under_corner() const { return corner() + down(); }
    /// Where a tile is out of the way of the square in which the pair turns.
    Cell siding() const { return first + down() * 2; }
    bool in_square(Cell cell) const {
        return cell == first || cell == corner() || cell == first + down() || cell == under_corner();
    }
};

class MethodPlanner {
public:
    explicit MethodPlanner(const Board& board)
        : board_(board), gap_(place_of(board, blank)), finished_(board.width(), board.height()) {}

    MethodStep plan() {
        const Cell last_square{board_.width() - 2, board_.height() - 2};
        for (int y = 0; y < last_square.y; ++y) {
            for (int x = 0; x < last_square.x; ++x) {
                if (const Tile tile = tile_for({x, y}); board_[{x, y}] != tile)
                    return {.tile = tile, .target = {x, y}, .moves = bring(tile, {x, y}, {})};
                finished_[{x, y}] = 1;
            }
            if (const auto step = pair_step({{last_square.x, y}, {1, 0}}))
                return *step;
        }
        for (int x = 0; x < last_square.x; ++x)
            if (const auto step = pair_step({{x, last_square.y}, {0, 1}}))
                return *step;
        const Tile tile = tile_for(last_square);
        const auto solved = [&](const Places& at) {
            return at.tile == last_square && at.gap == home_of(board_, blank);
        };
        return {Aim::finish, false, tile, blank, last_square, route({gap_, place_of(board_, tile)}, solved, {})};
    }

private:
    using Goal = std::function<bool(const Places&)>;

    Tile tile_for(Cell home) const { return static_cast<Tile>(board_.index_of(home) + 1); }

    /// Nothing if both are home.
    std::optional<MethodStep> pair_step(const LineEnd& end) {
        const Tile first = tile_for(end.first);
        const Tile second = tile_for(end.corner());
        const Cell first_at = place_of(board_, first);
        const Cell second_at = place_of(board_, second);
        const bool in_column = end.along.y != 0;
        if (first_at == end.first && second_at == end.corner()) {
            finished_[first_at] = finished_[second_at] = 1;
            return std::nullopt;
        }
        if (second_at == end.under_corner() && first_at == end.first && gap_ == end.corner())
            return MethodStep{Aim::turn_in, in_column, first, second, end.first, {second}};
        if (first_at != end.corner()) {
            // A tile that has just been freed must not be dragged back.
            std::vector<Tile> moves;
            if (second_at == end.siding())
                moves = bring(first, end.corner(), {second_at});
            return MethodStep{Aim::park, in_column,    first,
                              second,    end.corner(), moves.empty() ? bring(first, end.corner(), {}) : moves};
        }
        if (second_at == end.under_corner()) {
            const auto opened = [&](const Places& at) { return at.gap == end.first; };
            std::vector<Tile> moves = route({gap_}, opened, {first_at, second_at});
            moves.insert(moves.end(), {first, second});
            return MethodStep{Aim::turn_in, in_column, first, second, end.first, moves};
        }
        if (second_at == end.first || (gap_ == end.first && second_at == end.first + end.down())) {
            const auto freed = [&](const Places& at) {
                return at.tile == end.siding() && end.in_square(at.partner) && end.in_square(at.gap);
            };
            return MethodStep{Aim::free, in_column,    second,
                              first,     end.siding(), route({gap_, second_at, first_at}, freed, {})};
        }
        return MethodStep{Aim::join, in_column,          second,
                          first,     end.under_corner(), bring(second, end.under_corner(), {first_at})};
    }

    std::vector<Tile> bring(Tile tile, Cell target, const std::vector<Cell>& kept) const {
        return route(
            {gap_, place_of(board_, tile)}, [&](const Places& at) { return at.tile == target; }, kept);
    }

    /// The fewest moves to a goal that leave the finished and the `kept` cells alone; none if there is no way.
    std::vector<Tile> route(const Places& start, const Goal& reached, const std::vector<Cell>& kept) const {
        struct Node {
            Places at;
            std::size_t parent;
        };
        const auto is_open = [&](Cell cell) {
            return board_.contains(cell) && finished_[cell] == 0 &&
                   std::find(kept.begin(), kept.end(), cell) == kept.end();
        };
        // A pair is only ever rearranged where it stands, which keeps the search small on any board.
        const auto strays = [&](Cell cell) {
            return start.partner != Places::nowhere &&
                   std::max(std::abs(cell.x - start.partner.x), std::abs(cell.y - start.partner.y)) > 2;
        };
        const int cells = board_.size();
        const auto digit = [&](Cell cell) { return cell == Places::nowhere ? 0 : board_.index_of(cell); };
        const auto number = [&](const Places& at) {
            return digit(at.gap) + cells * (digit(at.tile) + cells * digit(at.partner));
        };
        std::vector<bool> seen(static_cast<std::size_t>(cells) * cells * cells);
        seen[number(start)] = true;
        std::vector<Node> queue{{start, 0}};
        std::size_t head = 0;
        for (; head < queue.size() && !reached(queue[head].at); ++head) {
            for (const Direction way : all_directions) {
                Places next = queue[head].at;
                const Cell left = std::exchange(next.gap, next.gap + offset(way));
                if (!is_open(next.gap))
                    continue;
                next.tile = next.tile == next.gap ? left : next.tile;
                next.partner = next.partner == next.gap ? left : next.partner;
                if (seen[number(next)] || strays(next.tile) || strays(next.partner))
                    continue;
                seen[number(next)] = true;
                queue.push_back({next, head});
            }
        }
        std::vector<Cell> gaps;
        for (; head != 0 && head < queue.size(); head = queue[head].parent)
            gaps.push_back(queue[head].at.gap);
        std::vector<Tile> moves;
        Board board = board_;
        for (auto cell = gaps.rbegin(); cell != gaps.rend(); ++cell)
            slide(board, moves.emplace_back(board[*cell]));
        return moves;
    }

    const Board& board_;
    Cell gap_;
    Grid<std::uint8_t> finished_;
};

} // namespace

MethodStep next_step(const Board& board) {
    MethodStep step = MethodPlanner(board).plan();
    assert(!step.moves.empty());
    return step;
}

std::vector<Tile> solve_by_method(Board board) {
    std::vector<Tile> tiles;
    while (!is_solved(board)) {
        const MethodStep step = next_step(board);
        for (const Tile tile : step.moves)
            slide(board, tiles.emplace_back(tile));
    }
    return tiles;
}

} // namespace igroteka::sliding
