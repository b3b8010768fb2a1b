#include "game/sokoban/player/search/relay.hpp"

#include <limits>

namespace igroteka::sokoban::solving {

namespace {

constexpr int searches_in_leg = 4;
constexpr int rounds_in_leg = 4;
/// Legs that come no nearer, before a relay is given up.
constexpr int most_setbacks = 3;

/// A part of the level, and the pushes that come before and after it.
struct Leg {
    Maze maze;
    std::vector<Haul> before;
    std::vector<Haul> after;

    void shorten_by(const Lead& lead, std::size_t hauls) {
        const std::vector<Haul> made(lead.hauls.begin(), lead.hauls.begin() + static_cast<std::ptrdiff_t>(hauls) + 1);
        Squares& boxes = lead.way == Way::push ? maze.starts : maze.goals;
        for (const Haul& haul : std::span(made).subspan(1))
            *std::ranges::find(boxes, haul.from) = haul.to;
        (lead.way == Way::push ? maze.player : maze.exit) = made.back().player;
        const std::vector<Haul> pushes =
            lead.way == Way::push ? std::vector(made.begin() + 1, made.end()) : undone(made);
        std::vector<Haul>& part = lead.way == Way::push ? before : after;
        part.insert(lead.way == Way::push ? part.end() : part.begin(), pushes.begin(), pushes.end());
    }
};

int way_to_go(const Lead& lead) {
    constexpr int pushes_to_join_regions = 2;
    return lead.features.distance + pushes_to_join_regions * lead.features.regions;
}

/// The nearer the likelier.
const Lead& drawn_lead(std::vector<Lead>& leads, int choosiness, Random& dice) {
    std::ranges::stable_sort(leads, {}, way_to_go);
    int place = static_cast<int>(leads.size()) - 1;
    for (int draw = 0; draw < choosiness; ++draw)
        place = std::min(place, dice.below(static_cast<int>(leads.size())));
    return leads[place];
}

std::vector<Strategy> drawn_strategies(Random& dice) {
    const std::vector<Strategy> all = strategies();
    std::vector<Strategy> drawn;
    for (int count = 0; count < searches_in_leg; ++count) {
        Strategy& strategy = drawn.emplace_back(all[dice.below(static_cast<int>(all.size()))]);
        strategy.way = count % 2 == 0 ? Way::push : Way::pull;
        strategy.share = 1;
        // A leg is short, and its plans must be quick to make.
        strategy.unpacking.patience /= 3;
    }
    return drawn;
}

} // namespace

std::optional<std::vector<Haul>> relay(const Maze& maze, std::vector<Lead> leads, Random& dice, Budget& budget) {
    Leg leg{maze};
    int nearest = std::numeric_limits<int>::max();
    for (int setbacks = 0; setbacks < most_setbacks && !leads.empty() && !budget.search_is_over();) {
        const Lead& lead = drawn_lead(leads, leg.before.empty() && leg.after.empty() ? 2 : 3, dice);
        setbacks += way_to_go(lead) >= nearest ? 1 : 0;
        nearest = std::min(nearest, way_to_go(lead));
        // The last hauls are the likeliest to have lost the level.
        const int hauls = static_cast<int>(lead.hauls.size()) - 1;
        Leg next = leg;
        next.shorten_by(lead, hauls - dice.below(1 + dice.below(1 + hauls * 3 / 5)));
        Team team(next.maze, drawn_strategies(dice), 1, budget);
        const Verdict verdict = team.run(rounds_in_leg);
        if (verdict == Verdict::found) {
            std::ranges::copy(team.solution(), std::back_inserter(next.before));
            std::ranges::copy(next.after, std::back_inserter(next.before));
            return next.before;
        }
        if (verdict == Verdict::impossible)
            continue;
        leads = team.leads();
        leg = next;
    }
    return std::nullopt;
}

} // namespace igroteka::sokoban::solving
