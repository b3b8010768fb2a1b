#pragma once

#include "game/sokoban/player/search/feature_cells.hpp"
#include "game/sokoban/player/search/guide.hpp"
#include "game/sokoban/player/search/rows.hpp"
#include "game/sokoban/player/search/trail.hpp"

#include <deque>

namespace igroteka::sokoban::solving {

/// What the searches that go one way have in common.
struct Front {
    Front(const Maze& maze, Way way) : course(maze, way) {}

    Course course;
    DistanceTable distances;
    Flags hotspots;
    Trail trail;
};

/// A feature-space search (FESS) by one strategy. It leaves out no haul that could be needed, so if it runs out of
/// positions there is no solution.
class Search {
public:
    /// A haul from one of this search's nodes to a position on the other way's trail.
    struct Meeting {
        int node = 0;
        Haul haul;
        Trail::Place place;
    };

    Search(int number, const Strategy& strategy, Front& front, Trail& oncoming, Plan plan, Deadlocks& deadlocks);

    /// Takes one haul off the queue and, unless it leads to a position that is known or dead, expands that.
    void step();

    bool exhausted() const { return queue_.empty() && !meeting_; }
    const std::optional<Meeting>& meeting() const { return meeting_; }
    /// The hauls from the start to a node, after one that only places the player.
    std::vector<Haul> hauls_to(int node) const;

    /// A measure of the time taken that is the same on every machine.
    std::int64_t effort() const { return effort_; }
    std::size_t bytes() const;
    /// Whether one of its last few positions was its best yet.
    bool is_gaining() const {
        constexpr int recent = 4;
        return node_count() - best_node_ <= recent;
    }
    int best_node() const { return best_node_; }
    const Features& best_features() const { return best_features_; }
    int node_count() const { return static_cast<int>(nodes_.size()); }

private:
    struct Node {
        int parent = 0;
        Haul haul;
        std::uint16_t regions = 0;
        /// The hauls on the way here that were neither advised nor novel.
        int whims = 0;
        /// The cell that its hauls wait in, and the score of the position that chose the cell.
        int cell = 0;
        int cell_score = 0;
    };
    /// A haul from a node or, with no `haul.from`, a reminder to queue more of the node's hauls.
    struct Entry {
        std::uint64_t rank = 0;
        int node = 0;
        int whims = 0;
        Haul haul;
        /// The regions after the haul, or for a reminder the hauls queued so far.
        std::uint16_t count = 0;
    };

    bool try_haul(const Entry& entry);
    void expand(Node node, Key boxes);
    void recall(int node);
    void look_for_meeting(int node, Key boxes);
    void queue_advised(int node);
    void queue_novel(int node);
    void queue_batch(int node, std::size_t queued);
    void queue(int node, int whims, const Choice& choice, std::size_t count);
    bool is_plainly_dead(Haul haul);

    int number_;
    Strategy strategy_;
    Front& front_;
    Trail& oncoming_;
    const Maze& maze_;
    Deadlocks& deadlocks_;
    Layout layout_;
    Region reach_;
    Matching matching_;
    Guide guide_;
    std::vector<Choice> choices_;

    std::deque<Node> nodes_;
    Rows<Square> boxes_;
    Rows<int> prices_;
    KeyTable seen_;
    std::vector<bool> hauls_met_;
    FeatureCells<Entry> queue_;
    int best_score_ = 0;
    int best_node_ = 0;
    Features best_features_;
    std::uint32_t queued_ = 0;
    std::optional<Meeting> meeting_;
    std::int64_t effort_ = 0;
};

} // namespace igroteka::sokoban::solving
