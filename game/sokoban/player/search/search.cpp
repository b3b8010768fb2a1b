#include "game/sokoban/player/search/search.hpp"

#include "engine/core/random.hpp"

#include <bit>
#include <limits>
#include <tuple>

namespace igroteka::sokoban::solving {
namespace {

/// Most hauls are never tried, so a node queues only its best few, and several times as many whenever those are done.
constexpr std::size_t first_batch = 4;
constexpr std::size_t batch_growth = 4;

/// A haul mistaken for one already met only waits longer.
constexpr std::size_t novelty_bits = 1 << 22;

constexpr int effort_of_step = 60;
constexpr int effort_of_choice = 8;
constexpr int effort_of_box = 20;

Key cell_key(Cells cells, const Features& features) {
    constexpr int distance_per_cell = 4;
    const auto field = [](int value, unsigned place) { return Key{static_cast<std::uint16_t>(value)} << 16 * place; };
    const int progress = cells == Cells::packing ? features.unpacked : features.distance / distance_per_cell;
    return field(progress, 0) | field(features.regions, 1) | field(features.stranded, 2);
}

} // namespace

Search::Search(int number, const Strategy& strategy, Front& front, Trail& oncoming, Plan plan, Deadlocks& deadlocks)
    : number_(number), strategy_(strategy), front_(front), oncoming_(oncoming), maze_(front.course.maze),
      deadlocks_(deadlocks), layout_(maze_), reach_(maze_), matching_(front.distances, maze_.starts.size()),
      guide_(front.course, front.hotspots, std::move(plan), strategy.weights, layout_), boxes_(maze_.starts.size()),
      prices_(maze_.starts.size()), hauls_met_(strategy.novelty == Novelty::none ? 0 : novelty_bits) {
    const Squares& sources = maze_.sources(strategy.way);
    if (!std::ranges::all_of(sources, [&](Square box) { return matching_.add(box); }))
        return;
    layout_.load(matching_.boxes());
    const Squares regions = regions_of(layout_);
    for (const Square player : first_stands(layout_, strategy.way)) {
        reach_.fill(layout_, player);
        expand({.parent = -1, .haul = {.player = player}, .regions = static_cast<std::uint16_t>(regions.size())},
               maze_.key_of(sources));
    }
}

void Search::step() {
    const Entry entry = queue_.take();
    const std::int64_t proving = deadlocks_.effort();
    effort_ += effort_of_step;
    if (entry.haul.from == 0) {
        recall(entry.node);
        queue_batch(entry.node, entry.count);
    } else if (try_haul(entry)) {
        queue_.pass();
    }
    effort_ += deadlocks_.effort() - proving;
}

bool Search::try_haul(const Entry& entry) {
    const Haul haul = entry.haul;
    const Key boxes = maze_.key_of(boxes_[entry.node]) ^ maze_.box_key[haul.from] ^ maze_.box_key[haul.to];
    // With one region the player's place is of no account, which saves looking for it.
    if (entry.count == 1 && !seen_.add(boxes))
        return false;
    layout_.load(boxes_[entry.node]);
    layout_.move(haul.from, haul.to);
    if (deadlocks_.is_plainly_dead(layout_, haul.to, haul.player))
        return false;
    reach_.fill(layout_, haul.player);
    effort_ += maze_.effort_of_flood();
    if (entry.count > 1 && !seen_.add(boxes ^ maze_.player_key[reach_.first()]))
        return false;
    matching_.load(boxes_[entry.node], prices_[entry.node]);
    if (!matching_.move(haul.from, haul.to) || deadlocks_.proves_dead(layout_, haul.to, reach_))
        return false;
    layout_.load(matching_.boxes());
    expand({.parent = entry.node, .haul = haul, .regions = entry.count, .whims = entry.whims}, boxes);
    return true;
}

void Search::expand(Node node, Key boxes) {
    const int index = node_count();
    const Features features = guide_.judge(reach_, matching_, node.regions, choices_);
    effort_ += effort_of_box * std::ssize(layout_.boxes()) + effort_of_choice * std::ssize(choices_);

    node.cell_score = features.weighed_by(strategy_.weights);
    if (index == 0 || node.cell_score < best_score_) {
        best_score_ = node.cell_score;
        best_node_ = index;
        best_features_ = features;
    }
    if (strategy_.cells == Cells::packing && node.parent >= 0 && node.cell_score > nodes_[node.parent].cell_score) {
        node.cell_score = nodes_[node.parent].cell_score;
        node.cell = nodes_[node.parent].cell;
    } else {
        node.cell = queue_.cell_for(cell_key(strategy_.cells, features));
    }
    nodes_.push_back(node);
    boxes_.add(matching_.boxes());
    prices_.add(matching_.prices());
    front_.trail.add(boxes, maze_.player_key[reach_.first()], {number_, index});

    look_for_meeting(index, boxes);
    queue_advised(index);
    queue_novel(index);
    queue_batch(index, 0);
}

void Search::recall(int node) {
    layout_.load(boxes_[node]);
    matching_.load(boxes_[node], prices_[node]);
    reach_.fill(layout_, nodes_[node].haul.player);
    guide_.judge(reach_, matching_, nodes_[node].regions, choices_);
    effort_ += effort_of_box * std::ssize(layout_.boxes()) + effort_of_choice * std::ssize(choices_);
}

void Search::look_for_meeting(int node, Key boxes) {
    for (const Choice& choice : choices_) {
        const Haul haul = choice.haul;
        const Key moved = boxes ^ maze_.box_key[haul.from] ^ maze_.box_key[haul.to];
        if (meeting_ || !oncoming_.may_hold(moved))
            continue;
        layout_.move(haul.from, haul.to);
        reach_.fill(layout_, haul.player);
        layout_.move(haul.to, haul.from);
        if (const auto place = oncoming_.find(moved, maze_.player_key[reach_.first()]))
            meeting_ = {node, haul, *place};
    }
}

void Search::queue_advised(int node) {
    std::array<const Choice*, advisor_count> named{};
    for (const Choice& choice : choices_) {
        unsigned takers = 0;
        for (unsigned left = choice.approval; left != 0; left &= left - 1)
            if (const int advisor = std::countr_zero(left); !named[advisor] || choice.score < named[advisor]->score)
                takers |= 1U << advisor;
        if (takers != 0 && !is_plainly_dead(choice.haul))
            for (; takers != 0; takers &= takers - 1)
                named[std::countr_zero(takers)] = &choice;
    }
    for (auto choice = named.begin(); choice != named.end(); ++choice)
        if (*choice != nullptr && std::find(named.begin(), choice, *choice) == choice)
            queue(node, nodes_[node].whims, **choice, (*choice)->regions);
}

/// The same few hauls recur in countless combinations. One that has only now become possible is a sign of progress.
void Search::queue_novel(int node) {
    if (strategy_.novelty == Novelty::none)
        return;
    const int whims = nodes_[node].whims;
    const Key context = Random(Key{static_cast<unsigned>(nodes_[node].cell)} << 32U |
                               static_cast<unsigned>(strategy_.novelty == Novelty::route_by_whims ? whims : 0))
                            .next();
    for (const Choice& choice : choices_) {
        const Haul haul = choice.haul;
        const Square detail = strategy_.novelty == Novelty::arrival ? haul.player : haul.from;
        const Key key = context + maze_.box_key[haul.to] + maze_.player_key[detail];
        if (auto bit = hauls_met_[key % novelty_bits]; !bit) {
            bit = true;
            queue(node, strategy_.novelty == Novelty::route_forgiving ? 0 : whims, choice, choice.regions);
        }
    }
}

bool Search::is_plainly_dead(Haul haul) {
    layout_.move(haul.from, haul.to);
    const bool dead = deadlocks_.is_plainly_dead(layout_, haul.to, haul.player);
    layout_.move(haul.to, haul.from);
    return dead;
}

void Search::queue_batch(int node, std::size_t queued) {
    std::size_t end = std::max(first_batch, queued * batch_growth);
    if (end > std::min<std::size_t>(choices_.size(), std::numeric_limits<std::uint16_t>::max()))
        end = choices_.size();
    const auto sorted = static_cast<std::ptrdiff_t>(std::min(end + 1, choices_.size()));
    std::ranges::partial_sort(choices_, choices_.begin() + sorted, {}, [](const Choice& choice) {
        return std::tuple(choice.score, choice.haul.to, choice.haul.from, choice.haul.player);
    });
    const int whims = nodes_[node].whims + 1;
    for (std::size_t index = queued; index < end; ++index)
        queue(node, whims, choices_[index], choices_[index].regions);
    if (end < choices_.size())
        queue(node, whims, {.score = choices_[end].score}, end);
}

/// The fewest whims come first, then the best score, then the oldest.
void Search::queue(int node, int whims, const Choice& choice, std::size_t count) {
    constexpr int most_whims = (1 << 12) - 1;
    constexpr int score_range = 1 << 23;
    constexpr unsigned age_bits = 28;
    const auto weight = static_cast<std::uint64_t>(std::min(whims, most_whims));
    const auto score =
        static_cast<std::uint64_t>(std::clamp(choice.score, -score_range, score_range - 1) + score_range);
    const std::uint64_t rank = (weight * 2 * score_range + score) << age_bits | queued_++ % (1U << age_bits);
    queue_.add(nodes_[node].cell, {rank, node, whims, choice.haul, static_cast<std::uint16_t>(count)});
}

std::vector<Haul> Search::hauls_to(int node) const {
    std::vector<Haul> hauls;
    for (; node >= 0; node = nodes_[node].parent)
        hauls.push_back(nodes_[node].haul);
    std::ranges::reverse(hauls);
    return hauls;
}

std::size_t Search::bytes() const {
    return nodes_.size() * sizeof(Node) + boxes_.bytes() + prices_.bytes() + seen_.bytes() + queue_.bytes() +
           hauls_met_.size() / 8;
}

} // namespace igroteka::sokoban::solving
