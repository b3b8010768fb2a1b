#include "game/sliding/player/searches.hpp"

#include "engine/core/random.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>
#include <utility>

namespace igroteka::sliding {
namespace {

constexpr int most_cells = longest_side * longest_side;
/// Positions kept, over all the depths.
constexpr int beam_budget = 3'000'000;
/// How many moves deeper it looks for a better position before giving up.
constexpr int most_stalled_steps = 80;

class Beam {
public:
    explicit Beam(const Board& board) : board_(board), across_(board.width()), seen_(std::size_t{1} << 20U) {
        Random dice;
        Position start;
        int distance = 0;
        for (int cell = 0; cell < board.size(); ++cell) {
            const Tile tile = board[board.cell_at(cell)];
            homes_[tile] = home_of(board, tile);
            for (int place = 0; place < board.size(); ++place) {
                keys_[tile][place] = dice.next();
                costs_[tile][place] = cost_of(tile, board.cell_at(place));
            }
            start.tiles[cell] = tile;
            start.cost += costs_[tile][cell];
            distance += steps_home(tile, board.cell_at(cell));
        }
        start.hole = start.came_from = static_cast<std::uint8_t>(board.index_of(place_of(board, blank)));
        for (int cell = 0; cell < board.size(); ++cell)
            start.cost +=
                (conflicts(start, start.tiles[cell], cell, true) + conflicts(start, start.tiles[cell], cell, false)) /
                2;
        layer_.push_back(start);
        width_ = static_cast<std::size_t>(beam_budget / (most_stalled_steps + 2 * distance));
    }

    std::vector<Tile> search(const Cancel& cancel) {
        int best_cost = layer_[0].cost;
        std::size_t best_depth = 0;
        for (std::size_t kept = 0; best_cost > 0 && trail_.size() < best_depth + most_stalled_steps && !layer_.empty();
             kept += layer_.size()) {
            cancel.throw_if_requested();
            cancel.report(static_cast<float>(kept) / beam_budget);
            step();
            if (!layer_.empty() && layer_[0].cost < best_cost) {
                best_cost = layer_[0].cost;
                best_depth = trail_.size();
            }
        }
        std::vector<Tile> tiles(best_depth);
        for (std::uint32_t index = 0; best_depth-- > 0; index = trail_[best_depth][index] / most_cells)
            tiles[best_depth] = static_cast<Tile>(trail_[best_depth][index] % most_cells);
        return tiles;
    }

private:
    struct Position {
        std::array<Tile, most_cells> tiles{};
        std::uint64_t key = 0;
        int cost = 0;
        std::uint8_t hole = 0;
        std::uint8_t came_from = 0;
    };

    struct Move {
        int cost;
        std::uint32_t parent : 24;
        std::uint32_t cell : 8;
    };

    int steps_home(Tile tile, Cell cell) const { return tile == blank ? 0 : steps_apart(cell, homes_[tile]); }

    /// Far tiles count for more, so that no straggler is left behind.
    int cost_of(Tile tile, Cell cell) const {
        const int steps = steps_home(tile, cell);
        return steps * (4 + steps);
    }

    /// The price of the tiles that `tile` must pass within its home row, or column, if it stands in that.
    int conflicts(const Position& position, Tile tile, int cell, bool in_row) const {
        const Cell at{cell % across_, cell / across_};
        const auto line_of = [in_row](Cell place) { return in_row ? place.y : place.x; };
        const auto rank_of = [in_row](Cell place) { return in_row ? place.x : place.y; };
        if (tile == blank || line_of(homes_[tile]) != line_of(at))
            return 0;
        int count = 0;
        for (int rank = 0; rank < (in_row ? across_ : board_.height()); ++rank) {
            const Tile other = position.tiles[in_row ? at.y * across_ + rank : rank * across_ + at.x];
            count += other != blank && other != tile && line_of(homes_[other]) == line_of(at) &&
                     (rank < rank_of(at)) != (rank_of(homes_[other]) < rank_of(homes_[tile]));
        }
        constexpr int two_steps = 8;
        return count * two_steps;
    }

    std::uint64_t key_after(const Position& position, int cell) const {
        const Tile tile = position.tiles[cell];
        return position.key ^ keys_[tile][cell] ^ keys_[tile][position.hole];
    }

    void list_moves(std::uint32_t index) {
        const Position& from = layer_[index];
        for (const Direction way : all_directions) {
            const Cell place = Cell{from.hole % across_, from.hole / across_} + offset(way);
            const int cell = place.y * across_ + place.x;
            if (!board_.contains(place) || cell == from.came_from)
                continue;
            const Tile tile = from.tiles[cell];
            const bool changes_row = offset(way).y != 0;
            moves_.push_back({from.cost + costs_[tile][from.hole] - costs_[tile][cell] +
                                  conflicts(from, tile, from.hole, changes_row) -
                                  conflicts(from, tile, cell, changes_row),
                              index & 0xffffffU, static_cast<std::uint8_t>(cell)});
        }
    }

    /// A counting sort, which keeps the order of equals and so gives the same answer everywhere.
    void sort_moves() {
        const auto [least, most] =
            std::minmax_element(moves_.begin(), moves_.end(), [](Move a, Move b) { return a.cost < b.cost; });
        const int base = least->cost;
        std::vector<int> starts(most->cost - base + 2);
        for (const Move move : moves_)
            ++starts[move.cost - base + 1];
        for (std::size_t cost = 1; cost < starts.size(); ++cost)
            starts[cost] += starts[cost - 1];
        sorted_.resize(moves_.size());
        for (const Move move : moves_)
            sorted_[starts[move.cost - base]++] = move;
    }

    void step() {
        moves_.clear();
        for (std::uint32_t index = 0; index < layer_.size(); ++index)
            list_moves(index);
        sort_moves();
        next_.clear();
        std::vector<std::uint32_t>& links = trail_.emplace_back();
        for (auto move = sorted_.begin(); move != sorted_.end() && next_.size() < width_; ++move) {
            const Position& from = layer_[move->parent];
            const std::uint64_t key = key_after(from, move->cell);
            if (const auto mark = static_cast<std::uint32_t>(key >> 32U);
                std::exchange(seen_[key % seen_.size()], mark) == mark)
                continue;
            Position& to = next_.emplace_back(
                Position{from.tiles, key, move->cost, static_cast<std::uint8_t>(move->cell), from.hole});
            std::swap(to.tiles[to.hole], to.tiles[from.hole]);
            links.push_back(move->parent * most_cells + to.tiles[from.hole]);
        }
        std::swap(layer_, next_);
    }

    const Board& board_;
    int across_;
    std::size_t width_ = 0;
    std::array<Cell, most_cells> homes_{};
    std::array<std::array<int, most_cells>, most_cells> costs_{};
    std::array<std::array<std::uint64_t, most_cells>, most_cells> keys_{};
    std::vector<std::uint32_t> seen_;
    /// The best first.
    std::vector<Position> layer_;
    std::vector<Position> next_;
    std::vector<Move> moves_;
    std::vector<Move> sorted_;
    /// For each position of each depth, its parent and the tile moved.
    std::vector<std::vector<std::uint32_t>> trail_;
};

} // namespace

std::vector<Tile> beam_towards_goal(const Board& board, const Cancel& cancel) {
    // It is too large for a worker's stack.
    return std::make_unique<Beam>(board)->search(cancel);
}

} // namespace igroteka::sliding
