#include "game/sliding/player/searches.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdlib>
#include <map>
#include <mutex>
#include <utility>

namespace igroteka::sliding {
namespace {

constexpr int pattern_cells = pattern_side * pattern_side;
constexpr int groups = 3;

using Partition = std::vector<Pattern>;

std::vector<std::vector<std::vector<Tile>>> groupings(Cell size, Tables tables) {
    if (size == Cell{4, 4} && tables == Tables::small)
        return {{{1, 2, 3, 5, 6}, {4, 7, 8, 11, 12}, {9, 10, 13, 14, 15}}};
    if (size == Cell{4, 4})
        return {{{1, 5, 6, 9, 10, 13}, {7, 8, 11, 12, 14, 15}, {2, 3, 4}},
                {{1, 2, 5, 6, 9, 10}, {3, 4, 7, 8, 11, 12}, {13, 14, 15}}};
    std::vector<std::vector<Tile>> in_order;
    for (int tile = 1; tile < size.x * size.y; ++tile) {
        if (tile % 4 == 1)
            in_order.emplace_back();
        in_order.back().push_back(static_cast<Tile>(tile));
    }
    return {in_order};
}

/// Made once, and shared by all threads.
const std::vector<Partition>& partitions_for(Cell size, Tables tables, const Path& cache, const Cancel& cancel) {
    struct Store {
        std::timed_mutex mutex;
        std::map<std::pair<int, int>, std::vector<Partition>> made;
    };
    // Apart, so that nobody waits for the large tables who does not need them.
    static std::array<Store, 2> stores;
    Store& store = stores[size == Cell{4, 4} && tables == Tables::large ? 1 : 0];
    std::unique_lock lock(store.mutex, std::defer_lock);
    while (!lock.try_lock_for(std::chrono::milliseconds(10)))
        cancel.throw_if_requested();
    std::vector<Partition>& partitions = store.made[{size.x, size.y}];
    const auto wanted = groupings(size, tables);
    while (partitions.size() < wanted.size()) {
        Partition partition;
        for (const std::vector<Tile>& tiles : wanted[partitions.size()]) {
            cancel.report(static_cast<float>(groups * partitions.size() + partition.size() + 1) /
                          static_cast<float>(groups * wanted.size() + 1));
            partition.emplace_back(size, tiles, cache, cancel);
        }
        partitions.push_back(std::move(partition));
    }
    return partitions;
}

/// The estimate is the best of `Views` sums: each partition, and on a square board its mirror image in the diagonal.
template <int Views>
class Deepening {
public:
    Deepening(const Board& board, const std::vector<Partition>& partitions, const Cancel& cancel) : cancel_(cancel) {
        for (int index = 0; index < board.size(); ++index) {
            const Cell cell = board.cell_at(index);
            const Tile tile = board[cell];
            const Cell home = home_of(board, tile);
            tiles_[number(cell)] = tile;
            for (int other = 0; other < pattern_cells; ++other)
                distance_[tile][other] = steps_apart({other % pattern_side, other / pattern_side}, home);
            start_.manhattan += tile == blank ? 0 : distance_[tile][number(cell)];
            for (const Direction way : all_directions)
                if (board.contains(cell + offset(way)))
                    beside_[number(cell)].push_back(number(cell + offset(way)));
        }
        start_.hole = number(place_of(board, blank));
        for (int view = 0; view < Views; ++view)
            add_view(board, view, partitions[view / 2]);
    }

    std::optional<std::vector<Tile>> solve(std::int64_t most_positions) {
        positions_left_ = most_positions;
        for (int bound = start_.manhattan; start_.manhattan > 0 && !search(start_, -1, bound); bound += 2)
            if (positions_left_ < 0)
                return std::nullopt;
        std::reverse(path_.begin(), path_.end());
        return path_;
    }

private:
    struct Node {
        std::array<std::uint8_t, Views> detours{};
        int manhattan = 0;
        int hole = 0;
    };

    struct Group {
        std::uint32_t placing = 0;
        int detours = 0;
        const std::uint8_t* table = nullptr;
    };

    struct Slot {
        Group* group = nullptr;
        unsigned shift = 0;
    };

    struct Child {
        Node node;
        int estimate = 0;
        std::array<std::uint8_t, Views> own{};
    };

    static int number(Cell cell) { return cell.y * pattern_side + cell.x; }
    static std::uint32_t seen(int view, int cell) { return view % 2 == 0 ? cell : (cell % 4 * 4) | cell / 4; }

    void add_view(const Board& board, int view, const Partition& partition) {
        for (std::size_t index = 0; index < partition.size(); ++index) {
            Group& group = groups_[view][index];
            unsigned shift = 0;
            for (Tile tile : partition[index].tiles()) {
                if (const Cell home = home_of(board, tile); view % 2 == 1)
                    tile = static_cast<Tile>(board.index_of({home.y, home.x}) + 1);
                slots_[tile][view] = {&group, shift};
                group.placing |= seen(view, number(place_of(board, tile))) << shift;
                shift += 4;
            }
            group.table = partition[index].table();
            group.detours = Pattern::detours(group.table, group.placing);
            start_.detours[view] = static_cast<std::uint8_t>(start_.detours[view] + group.detours);
        }
    }

    /// False as soon as one view shows that the goal is more than `left` moves from the child.
    bool estimate(const Node& node, int cell, int left, Child& child) const {
        const Tile tile = tiles_[cell];
        child.node.hole = cell;
        child.node.manhattan = node.manhattan + distance_[tile][node.hole] - distance_[tile][cell];
        const int spare = (left - child.node.manhattan) >> 1;
        child.estimate = Views * child.node.manhattan;
        // Plain and mirrored together, so that their reads from memory overlap.
        for (int pair = 0; pair < Views; pair += 2) {
            int most = 0;
            for (int view = pair; view < std::min(Views, pair + 2); ++view) {
                const auto [group, shift] = slots_[tile][view];
                const int own = Pattern::detours(group->table, group->placing ^ seen(view, cell ^ node.hole) << shift);
                const int sum = node.detours[view] + own - group->detours;
                child.own[view] = static_cast<std::uint8_t>(own);
                child.node.detours[view] = static_cast<std::uint8_t>(sum);
                child.estimate += 2 * sum;
                most = std::max(most, sum);
            }
            if (most > spare)
                return false;
        }
        return true;
    }

    /// Calling it again takes the move back.
    void exchange(int hole, Tile tile, Child& child) {
        std::swap(tiles_[hole], tiles_[child.node.hole]);
        for (int view = 0; view < Views; ++view) {
            const auto [group, shift] = slots_[tile][view];
            group->placing ^= seen(view, hole ^ child.node.hole) << shift;
            child.own[view] = static_cast<std::uint8_t>(std::exchange(group->detours, child.own[view]));
        }
    }

    bool search(const Node& node, int came_from, int left) {
        cancel_.throw_if_requested();
        if (--positions_left_ < 0)
            return false;
        std::array<Child, 4> children;
        int count = 0;
        for (const int cell : beside_[node.hole]) {
            if (cell == came_from || !estimate(node, cell, left - 1, children[count]))
                continue;
            // The most promising first, which shortens the last and longest round.
            for (int at = count++; at > 0 && children[at].estimate < children[at - 1].estimate; --at)
                std::swap(children[at], children[at - 1]);
        }
        for (int index = 0; index < count; ++index) {
            Child& child = children[index];
            const Tile tile = tiles_[child.node.hole];
            exchange(node.hole, tile, child);
            if (child.node.manhattan == 0 || search(child.node, node.hole, left - 1)) {
                path_.push_back(tile);
                return true;
            }
            exchange(node.hole, tile, child);
        }
        return false;
    }

    const Cancel& cancel_;
    std::int64_t positions_left_ = 0;
    Node start_;
    std::array<Tile, pattern_cells> tiles_{};
    std::array<std::array<int, pattern_cells>, pattern_cells> distance_{};
    std::array<std::vector<int>, pattern_cells> beside_;
    std::array<std::array<Group, groups>, Views> groups_{};
    std::array<std::array<Slot, Views>, pattern_cells> slots_{};
    std::vector<Tile> path_;
};

} // namespace

std::optional<std::vector<Tile>> solve_optimally(const Board& board, Tables tables, const Path& cache,
                                                 const Cancel& cancel, std::int64_t most_positions) {
    const Cell size{board.width(), board.height()};
    const std::vector<Partition>& partitions = partitions_for(size, tables, cache, cancel);
    if (size != Cell{4, 4})
        return Deepening<1>(board, partitions, cancel).solve(std::numeric_limits<std::int64_t>::max());
    if (tables == Tables::small)
        return Deepening<2>(board, partitions, cancel).solve(most_positions);
    return Deepening<4>(board, partitions, cancel).solve(most_positions);
}

} // namespace igroteka::sliding
