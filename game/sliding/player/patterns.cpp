#include "game/sliding/player/patterns.hpp"

#include "engine/core/bad_input.hpp"
#include "engine/core/checksum.hpp"
#include "engine/core/folder_lock.hpp"
#include "engine/core/huge_pages.hpp"

#include <fmt/format.h>

#include <bit>
#include <cstdlib>
#include <numeric>
#include <utility>

namespace igroteka::sliding {
namespace {

/// A set of cells, a bit each.
using CellSet = std::uint16_t;

constexpr unsigned cells_beside(unsigned cells) {
    return ((cells & 0x7777U) << 1U | (cells & 0xeeeeU) >> 1U | cells << 4U | cells >> 4U) & 0xffffU;
}

CellSet region_of(unsigned start, unsigned open) {
    for (unsigned before = 0; start != before;)
        before = std::exchange(start, (start | cells_beside(start)) & open);
    return static_cast<CellSet>(start);
}

int steps_between(int a, int b) {
    return steps_apart({a % pattern_side, a / pattern_side}, {b % pattern_side, b / pattern_side});
}

struct Placing {
    std::uint32_t cells;
    /// Where the blank can go without moving a tile of the pattern.
    CellSet region;
    std::uint8_t manhattan;
};

/// Ordered by their high bits, so that the tables are visited a small block at a time and stay in the cache.
std::vector<Placing> in_blocks(const std::vector<Placing>& placings) {
    constexpr unsigned low_bits = 12;
    std::vector<std::size_t> starts((1U << (24 - low_bits)) + 1);
    for (const Placing& placing : placings)
        ++starts[(placing.cells >> low_bits) + 1];
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    std::vector<Placing> ordered(placings.size());
    for (const Placing& placing : placings)
        ordered[starts[placing.cells >> low_bits]++] = placing;
    return ordered;
}

} // namespace

Pattern::Pattern(Cell size, std::vector<Tile> tiles, const Path& cache, const Cancel& cancel)
    : size_(size), tiles_(std::move(tiles)) {
    // A smaller table is built sooner than it is read.
    const bool worth_keeping = tiles_.size() > 4 && !cache.empty();
    if (worth_keeping && load(cache / file_name()))
        return;
    build(cancel);
    bytes_ += seal();
    if (!worth_keeping)
        return;
    try {
        const FolderLock lock(cache);
        write_file(cache / file_name(), bytes_, Backup::none);
    } catch (const std::system_error&) {
        // It is built again next time.
        return;
    }
}

std::string Pattern::file_name() const {
    std::string name = "sliding-" + std::to_string(size_.x) + "x" + std::to_string(size_.y);
    for (const Tile tile : tiles_)
        name.append("-").append(std::to_string(tile));
    return name + ".v1";
}

std::string Pattern::seal() const {
    return fmt::format("{:016x}", checksum(std::string_view(bytes_).substr(0, table_length()), checksum(file_name())));
}

bool Pattern::load(const Path& file) {
    try {
        // With room to spare, so that the table's end falls within a whole page.
        bytes_.reserve(table_length() * 5 / 4);
        prefer_huge_pages(bytes_.data(), bytes_.capacity());
        bytes_.append(read_head(file, table_length() + 17));
    } catch (const BadInput&) {
        return false;
    }
    return bytes_.size() > table_length() && bytes_.substr(table_length()) == seal();
}

void Pattern::build(const Cancel& cancel) {
    const auto count = static_cast<int>(tiles_.size());
    unsigned field = 0;
    for (int y = 0; y < size_.y; ++y)
        field |= ((1U << size_.x) - 1) << (pattern_side * y);
    std::vector<int> homes;
    std::uint32_t goal = 0;
    unsigned open_at_goal = field;
    for (const Tile tile : tiles_) {
        homes.push_back((tile - 1) / size_.x * pattern_side + (tile - 1) % size_.x);
        goal |= static_cast<std::uint32_t>(homes.back()) << (4 * (homes.size() - 1));
        open_at_goal &= ~(1U << homes.back());
    }
    bytes_.assign(table_length(), 0);
    std::vector<CellSet> reached(2 * table_length());
    reached[goal] = region_of(std::bit_floor(field), open_at_goal);
    std::vector<Placing> layer{{goal, reached[goal], 0}};
    for (int moves = 1; !layer.empty(); ++moves) {
        for (const Placing& from : in_blocks(std::exchange(layer, {}))) {
            cancel.throw_if_requested();
            unsigned open = field;
            for (int tile = 0; tile < count; ++tile)
                open &= ~(1U << (from.cells >> (4 * tile) & 15U));
            for (int tile = 0; tile < count; ++tile) {
                const auto cell = static_cast<int>(from.cells >> (4 * tile) & 15U);
                for (unsigned ways = cells_beside(1U << cell) & from.region; ways != 0; ways &= ways - 1) {
                    const int to = std::countr_zero(ways);
                    const std::uint32_t cells = from.cells ^ static_cast<std::uint32_t>(cell ^ to) << (4 * tile);
                    if ((reached[cells] >> cell & 1) != 0)
                        continue;
                    const int manhattan =
                        from.manhattan + steps_between(to, homes[tile]) - steps_between(cell, homes[tile]);
                    if (reached[cells] == 0)
                        bytes_[cells / 2] = static_cast<char>(bytes_[cells / 2] | std::min(15, (moves - manhattan) / 2)
                                                                                      << (cells % 2 * 4));
                    const CellSet region = region_of(1U << cell, open ^ 1U << cell ^ 1U << to);
                    reached[cells] |= region;
                    layer.push_back({cells, region, static_cast<std::uint8_t>(manhattan)});
                }
            }
        }
    }
}

} // namespace igroteka::sliding
