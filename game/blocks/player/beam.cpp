#include "game/blocks/player/beam.hpp"

#include "game/blocks/rules/garbage.hpp"
#include "game/blocks/rules/scoring.hpp"

#include <algorithm>

namespace igroteka::blocks {
namespace {

/// Outweighs anything that a style can award.
constexpr int top_out_penalty = 1'000'000;
constexpr int whole_haste = 256;

struct Node {
    Position position;
    int opening = 0;
    int earned = 0; ///< By the placements so far.
    int trail = 0;  ///< The share of the positions on the way.
    int value = 0;  ///< Those two, and the worth of this position.
};

std::uint64_t fingerprint(const Position& position) {
    constexpr std::uint64_t odd = 0x9e3779b97f4a7c15U;
    std::uint64_t mixed = position.spare ? static_cast<unsigned>(*position.spare) : all_shapes.size();
    for (const int part : {position.back_to_back ? 1 : 0, position.combo + 1, position.waiting, position.risen})
        mixed = mixed << 8U ^ static_cast<unsigned>(part);
    for (const RowSet column : position.stack.columns)
        mixed = (mixed ^ mixed >> 29U) * odd + column;
    return mixed;
}

/// The best few distinct positions offered. The earlier wins a tie, which favours the shorter route.
class Beam {
public:
    explicit Beam(int width) : width_(width) { nodes_.reserve(width); }

    int size() const { return static_cast<int>(ranking_.size()); }
    const Node& operator[](int rank) const { return nodes_[ranking_[rank].slot]; }

    void clear() {
        nodes_.clear();
        ranking_.clear();
    }

    void offer(const Node& node) {
        if (size() == width_ && node.value <= ranking_.back().value)
            return;
        Entry entry{fingerprint(node.position), node.value, size()};
        auto loser = std::find_if(ranking_.begin(), ranking_.end(),
                                  [&](const Entry& other) { return other.fingerprint == entry.fingerprint; });
        if (loser == ranking_.end() && size() == width_)
            --loser;
        if (loser == ranking_.end()) {
            nodes_.push_back(node);
        } else if (node.value > loser->value) {
            entry.slot = loser->slot;
            nodes_[entry.slot] = node;
            ranking_.erase(loser);
        } else {
            return;
        }
        const auto is_better = [](const Entry& a, const Entry& b) { return a.value > b.value; };
        ranking_.insert(std::upper_bound(ranking_.begin(), ranking_.end(), entry, is_better), entry);
    }

    /// Whether all its lines begin alike, so that looking further would change nothing.
    bool is_unanimous() const {
        return std::all_of(nodes_.begin(), nodes_.end(),
                           [&](const Node& node) { return node.opening == nodes_.front().opening; });
    }

private:
    struct Entry {
        std::uint64_t fingerprint = 0;
        int value = 0;
        int slot = 0;
    };

    int width_;
    std::vector<Node> nodes_;
    std::vector<Entry> ranking_;
};

int placement_worth(const Style& style, Placement placement, const Outcome& outcome) {
    const int worth = (placement.tucked ? style.tuck : 0) - (outcome.locked_out ? top_out_penalty : 0);
    const int wasted = placement.shape == Shape::t ? style.wasted_t : 0;
    if (outcome.lines == 0)
        return worth + wasted;
    // Only a position that was set up can clear more rows than the piece is tall.
    const auto by_lines = [&](const auto& table) {
        return table[std::min<std::size_t>(outcome.lines, table.size()) - 1];
    };
    const int clear = placement.spin == Spin::full   ? by_lines(style.spin_clear)
                      : placement.spin == Spin::mini ? style.mini_clear + wasted
                                                     : by_lines(style.plain_clear) + wasted;
    return worth + clear + outcome.sent * style.row_sent;
}

int position_worth(const Style& style, const Position& position) {
    return stack_worth(style, position.stack, position.risen + position.waiting) +
           (position.back_to_back ? style.back_to_back : 0) + (position.spare == Shape::t ? style.spare_t : 0) +
           (position.spare == Shape::i ? style.spare_bar : 0);
}

Node played(Node node, Placement placement, const Style& style) {
    Position& position = node.position;
    const int rubble = position.rubble;
    node.earned += placement_worth(style, placement, play_out(position, placement));
    if (rubble > 0 && position.rubble == 0)
        node.earned += style.last_rubble;
    node.value = node.trail + node.earned + position_worth(style, position);
    return node;
}

void advance(const Beam& beam, Shape queued, const Style& style, Beam& next) {
    std::vector<Placement> placements;
    next.clear();
    for (int rank = 0; rank < beam.size(); ++rank) {
        Node node = beam[rank];
        node.trail += (node.value - node.trail) * style.haste / whole_haste;
        const auto try_shape = [&](Shape shape) {
            find_placements(node.position.stack, node.position.risen, shape, placements);
            for (const Placement placement : placements)
                next.offer(played(node, placement, style));
        };
        try_shape(queued);
        // A piece with no room to appear ends the game before it can be held.
        if (const std::optional<Shape> spare = node.position.spare; spare && *spare != queued && !placements.empty()) {
            node.position.spare = queued;
            try_shape(*spare);
        }
    }
}

} // namespace

Outcome play_out(Position& position, Placement placement) {
    const RowSet cleared = position.stack.place(placement);
    if (cleared == 0) {
        const bool locked_out = placement.y + position.risen >= Stack::visible_rows;
        const int rising = std::min(position.waiting, most_rows_rising);
        position.waiting -= rising;
        position.risen += rising;
        position.combo = -1;
        return {.locked_out = locked_out};
    }
    const int lines = count_bits(cleared);
    const bool difficult = lines >= 4 || placement.spin != Spin::none;
    const bool perfect = position.risen == 0 && position.stack.occupied_rows() == 0;
    const int sent = rows_sent(lines, placement.spin, difficult && position.back_to_back, ++position.combo, perfect);
    position.back_to_back = difficult;
    position.waiting = std::max(0, position.waiting - sent);
    position.rubble -= count_bits(cleared & rows_below(position.rubble));
    return {.lines = lines, .sent = sent};
}

int best_opening(const Position& start, std::span<const Opening> openings, std::span<const Shape> queue,
                 const Style& style, int width, const Cancel& cancel) {
    assert(!openings.empty());
    Beam beam(width);
    for (int index = 0; index < std::ssize(openings); ++index) {
        Node node{.position = start, .opening = index, .earned = openings[index].bias};
        node.position.spare = openings[index].spare;
        beam.offer(played(node, openings[index].placement, style));
    }
    Beam next(width);
    for (const Shape queued : queue) {
        if (cancel.requested() || beam.is_unanimous())
            break;
        advance(beam, queued, style, next);
        if (next.size() == 0)
            break;
        std::swap(beam, next);
    }
    return beam[0].opening;
}

} // namespace igroteka::blocks
