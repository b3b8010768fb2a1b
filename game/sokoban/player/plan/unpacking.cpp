#include "game/sokoban/player/plan/unpacking.hpp"

#include "game/sokoban/player/search/feature_cells.hpp"

#include <bit>

namespace igroteka::sokoban::solving {
namespace {

class Unpacker {
public:
    Unpacker(const Course& course, const Unpacking& style, Deadlocks& deadlocks)
        : course_(course), maze_(course.maze), style_(style), deadlocks_(deadlocks), layout_(maze_), reach_(maze_),
          hauler_(layout_) {}

    std::vector<Squares> run(Budget& budget);

private:
    struct Stage {
        int parent = -1;
        Squares boxes;
        /// The squares where a box may still vanish.
        Squares exits;
        int parkings = 0;
    };
    /// A box to park, or with no `haul.from`, a stage to take up as it is.
    struct Option {
        std::uint64_t rank = 0;
        int stage = 0;
        Haul haul;
        int regions = 0;
        int parkings = 0;
    };

    void begin();
    void take_up(const Option& option);
    bool remove_boxes(Stage& stage, bool even_from_exits);
    void offer_parking(int stage, int regions);
    void offer(int stage, Haul haul, int regions, int contacts);
    int boxes_astray(const Stage& stage) const;

    const Course& course_;
    const Maze& maze_;
    Unpacking style_;
    Deadlocks& deadlocks_;
    Layout layout_;
    Region reach_;
    Hauler hauler_;
    std::vector<Stage> stages_;
    FeatureCells<Option> options_;
    KeyTable seen_;
    KeyTable routes_;
    std::uint32_t offered_ = 0;
    int best_ = 0;
};

bool holds(const Squares& squares, Square square) {
    return std::ranges::find(squares, square) != squares.end();
}

std::vector<Squares> Unpacker::run(Budget& budget) {
    begin();
    // Parking options are the bulk of the memory.
    constexpr std::size_t most_bytes = 16 << 20;
    while (!options_.empty() && std::ssize(stages_) < style_.patience && boxes_astray(stages_[best_]) > 0 &&
           options_.bytes() < most_bytes &&
           budget.has_room_for(static_cast<std::int64_t>(2 * options_.bytes() + routes_.bytes())) &&
           !budget.search_is_over()) {
        take_up(options_.take());
        options_.pass();
    }
    std::vector<Squares> path;
    for (int stage = best_; stage >= 0; stage = stages_[stage].parent)
        if (!stages_[stage].boxes.empty() && (path.empty() || path.back() != stages_[stage].boxes))
            path.push_back(stages_[stage].boxes);
    return path;
}

void Unpacker::begin() {
    Stage full{.boxes = maze_.sources(course_.way), .exits = course_.targets};
    if (!style_.one_box_each)
        std::erase_if(full.exits, [&](Square exit) { return holds(full.boxes, exit); });
    stages_.push_back(full);
    layout_.load(full.boxes);
    const Squares regions = regions_of(layout_);
    for (const Square player : first_stands(layout_, course_.way))
        offer(0, {.player = player}, static_cast<int>(regions.size()), 0);
}

void Unpacker::take_up(const Option& option) {
    Stage stage = stages_[option.stage];
    stage.parent = option.stage;
    const Haul haul = option.haul;
    stage.parkings = option.parkings;
    if (haul.from != 0)
        *std::ranges::find(stage.boxes, haul.from) = haul.to;
    layout_.load(stage.boxes);
    reach_.fill(layout_, haul.player);
    if (!seen_.add(maze_.key_of(stage.boxes) ^ maze_.player_key[reach_.first()]))
        return;
    if (haul.from != 0 &&
        (deadlocks_.is_plainly_dead(layout_, haul.to, haul.player) || deadlocks_.proves_dead(layout_, haul.to, reach_)))
        return;
    const int index = static_cast<int>(stages_.size());
    stages_.push_back(stage);
    if (boxes_astray(stage) < boxes_astray(stages_[best_]))
        best_ = index;

    hauler_.survey();
    stage.parent = index;
    if (!remove_boxes(stage, false)) {
        offer_parking(index, option.regions);
        if (!remove_boxes(stage, true))
            return;
    }
    stages_.push_back(stage);
    layout_.load(stage.boxes);
    offer(index + 1, {.player = haul.player}, static_cast<int>(regions_of(layout_).size()), 0);
}

/// A box that is on an exit already is in place, and is only removed for want of anything better.
bool Unpacker::remove_boxes(Stage& stage, bool even_from_exits) {
    Flags is_exit(maze_.size);
    for (const Square exit : stage.exits)
        is_exit[exit] = 1;
    // The last boxes to be packed should be those at the edge of the heap, where they touch the least.
    Squares candidates = layout_.boxes();
    std::ranges::stable_sort(candidates, {}, [&](Square box) { return std::popcount(layout_.surroundings(box)); });
    bool removed = false;
    for (const Square box : candidates) {
        if (is_exit[box] != 0 && !even_from_exits)
            continue;
        Square farthest = 0;
        for (const auto& arrival : hauler_.arrivals(course_.way, box, reach_, course_.live, haul_limit(maze_)))
            if (is_exit[arrival.to] != 0 && arrival.to != box)
                farthest = arrival.to;
        if (farthest == 0)
            continue;
        removed = true;
        std::erase(stage.boxes, box);
        if (style_.one_box_each) {
            std::erase(stage.exits, farthest);
            is_exit[farthest] = 0;
        }
        if (!style_.in_layers || even_from_exits)
            break;
    }
    return removed;
}

void Unpacker::offer_parking(int stage, int regions) {
    for (const Square box : stages_[stage].boxes)
        for (const auto& arrival : hauler_.arrivals(course_.way, box, reach_, course_.live, haul_limit(maze_)))
            offer(stage, {box, arrival.to, arrival.player}, regions + arrival.regions,
                  arrival.contacts - hauler_.fence_count());
}

void Unpacker::offer(int stage, Haul haul, int regions, int contacts) {
    const Stage& from = stages_[stage];
    constexpr int no_contacts = 1 << 15;
    const auto crowding = static_cast<std::uint64_t>(std::int64_t{no_contacts} + contacts);
    const int cell = options_.cell_for(Key{from.boxes.size()} << 32U | static_cast<Key>(regions));
    const Key route = maze_.box_key[haul.to] + maze_.player_key[haul.from] + static_cast<Key>(cell);
    const bool is_free = haul.from == 0 || (style_.curious && routes_.add(route));
    const int parkings = from.parkings + (is_free ? 0 : 1);
    const std::uint64_t rank = static_cast<std::uint64_t>(parkings) << 48U | crowding << 32U | offered_++;
    options_.add(cell, {rank, stage, haul, regions, parkings});
}

int Unpacker::boxes_astray(const Stage& stage) const {
    return static_cast<int>(std::ranges::count_if(stage.boxes, [&](Square box) { return !holds(stage.exits, box); }));
}

} // namespace

std::vector<Squares> packing_stages(const Course& undoing, const Unpacking& style, Deadlocks& deadlocks,
                                    Budget& budget) {
    return Unpacker(undoing, style, deadlocks).run(budget);
}

} // namespace igroteka::sokoban::solving
