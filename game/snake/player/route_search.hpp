#pragma once

#include "game/snake/player/timetable.hpp"

#include <cstdint>
#include <span>
#include <vector>

namespace igroteka::snake {

/// Finds routes along the lanes that reach the food on a given step and lie as snugly as they can against the body, the
/// walls and themselves. Knowing the step tells which part of the body will be left by then, and only that part
/// matters for the fences. Of the routes that reach a spot on the same step just the snuggest goes on, so the search
/// may miss some; those it returns never collide.
class RouteSearch {
public:
    RouteSearch(const Field& field, const Lanes& lanes, const Timetable& timetable, const Position& position);

    /// The best route for each way into the food.
    std::vector<Route> routes_of_length(int length);

    /// Whether the work allowed for one meal is spent, so that no more routes will be found.
    bool exhausted() const;

private:
    struct Node {
        Spot spot = 0;
        int parent = 0;
        int snugness = 0;
    };
    /// One bit for each spot and each post that a partial route has taken.
    using VisitedBits = std::span<const std::uint64_t>;

    void extend(int node, int step);
    bool may_take(Spot from, int exit, int step, VisitedBits marks) const;
    int snugness(Spot spot, VisitedBits marks) const;
    void offer(const Node& node);
    void advance(int step);
    VisitedBits marks_of(int node) const;
    Route route_to(int node) const;

    const Field& field_;
    const Lanes& lanes_;
    const Timetable& timetable_;
    const Position& position_;
    std::size_t mark_words_;
    int work_ = 0;

    int length_ = 0;
    std::vector<int> latest_visits_;
    std::vector<int> contacts_; ///< What it is worth to lie beside each spot.
    std::vector<Node> nodes_;   ///< All partial routes, shortest first.
    int front_begin_ = 0;       ///< The nodes being extended; those after them are a step longer.
    int front_end_ = 0;
    std::vector<int> newest_node_at_;
    std::vector<std::uint64_t> front_marks_;
    std::vector<std::uint64_t> next_marks_;
};

} // namespace igroteka::snake
