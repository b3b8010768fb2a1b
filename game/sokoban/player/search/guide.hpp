#pragma once

#include "game/sokoban/player/deadlock/matching.hpp"
#include "game/sokoban/player/plan/plan.hpp"
#include "game/sokoban/player/search/corral_rule.hpp"
#include "game/sokoban/player/search/strategy.hpp"

namespace igroteka::sokoban::solving {

/// Each advisor names the best haul of one kind.
enum class Advisor : std::uint8_t { pack, connect, clear_hotspot, rescue, explore, approach, untangle };
constexpr int advisor_count = 7;

struct Choice {
    Haul haul;
    int regions = 0;
    /// The weighed features of the position that it leads to.
    int score = 0;
    /// A bit for each advisor that would approve of it.
    unsigned approval = 0;
};

/// Lists and judges the hauls from a position.
class Guide {
public:
    Guide(const Course& course, const Flags& hotspots, Plan plan, const Features& weights, Layout& layout);

    /// Fills `choices`, always alike for one position, and returns the features of the position itself.
    Features judge(const Region& reach, const Matching& matching, int regions, std::vector<Choice>& choices);

private:
    int potential(const Matching& matching, Square square);
    bool opens_way(Square box, const Region& reach) const;

    const Course& course_;
    const Flags& hotspots_;
    Plan plan_;
    Features weights_;
    Layout& layout_;
    Hauler hauler_;
    CorralRule corral_rule_;
    StampedSet priced_;
    std::vector<int> potentials_;
};

} // namespace igroteka::sokoban::solving
