#include "game/snake/player/route_search.hpp"

#include <algorithm>

namespace igroteka::snake {
namespace {

// What it is worth to lie beside something, found by trial. Cells that are filled at about the same time are also
// freed together, as one room rather than two corridors, so the body counts for less the nearer it is to the tail.
constexpr int head_contact = 100;
constexpr int tail_contact = 15;
constexpr int wall_contact = 85;

/// Partial routes to look at for one meal: about ten milliseconds' worth.
constexpr int work_limit = 100'000;

constexpr unsigned word_bits = 64;

bool is_marked(std::span<const std::uint64_t> marks, unsigned bit) {
    return (marks[bit / word_bits] >> (bit % word_bits) & 1U) != 0;
}

void mark(std::span<std::uint64_t> marks, unsigned bit) {
    marks[bit / word_bits] |= std::uint64_t{1} << (bit % word_bits);
}

} // namespace

RouteSearch::RouteSearch(const Field& field, const Lanes& lanes, const Timetable& timetable, const Position& position)
    : field_(field), lanes_(lanes), timetable_(timetable), position_(position),
      mark_words_((field.spot_count() + lanes.post_count()) / word_bits + 1) {}

std::vector<Route> RouteSearch::routes_of_length(int length) {
    work_ += field_.open_count();
    length_ = length;
    latest_visits_ = timetable_.latest_visits(position_.food, length);
    contacts_.assign(field_.spot_count(), 0);
    contacts_[field_.wall()] = wall_contact;
    for (int index = 0; index + length <= position_.length(); ++index)
        contacts_[position_.body[index]] =
            head_contact - (head_contact - tail_contact) * (index + length) / position_.length();
    nodes_ = {{position_.head(), 0, 0}};
    front_begin_ = 0;
    front_end_ = 1;
    newest_node_at_.assign(field_.spot_count(), 0);
    front_marks_.assign(mark_words_, 0);

    for (int step = 1; step <= length && front_begin_ < front_end_; ++step) {
        work_ += front_end_ - front_begin_;
        if (exhausted())
            return {};
        for (int node = front_begin_; node < front_end_; ++node)
            extend(node, step);
        advance(step);
    }

    std::vector<Route> routes;
    for (int node = front_begin_; node < front_end_; ++node)
        routes.push_back(route_to(node));
    return routes;
}

bool RouteSearch::exhausted() const {
    return work_ > work_limit;
}

void RouteSearch::extend(int node, int step) {
    const Node from = nodes_[node];
    const VisitedBits marks = marks_of(node);
    for (const int exit : {0, 1}) {
        const Spot to = lanes_.exits(from.spot)[exit].to;
        if (may_take(from.spot, exit, step, marks))
            offer({to, node, from.snugness + snugness(to, marks)});
    }
}

bool RouteSearch::may_take(Spot from, int exit, int step, VisitedBits marks) const {
    const auto [to, post] = lanes_.exits(from)[exit];
    if (step > latest_visits_[to] || step < timetable_.opens(to) || is_marked(marks, to))
        return false;
    if ((to == position_.food && step < length_) || (step == 1 && to == position_.behind))
        return false;
    // If the snake has come through the other exit, this step runs back along its own fence.
    const Spot other = lanes_.exits(from)[1 - exit].to;
    if (is_marked(marks, other) || timetable_.opens(other) > length_ + 1)
        return true;
    return timetable_.earliest_meal(from, exit) <= length_ && !is_marked(marks, field_.spot_count() + post);
}

int RouteSearch::snugness(Spot spot, VisitedBits marks) const {
    int sum = 0;
    for (const Spot beside : field_.neighbours(spot))
        sum += is_marked(marks, beside) ? head_contact : contacts_[beside];
    return sum;
}

void RouteSearch::offer(const Node& node) {
    int& newest = newest_node_at_[node.spot];
    if (newest < front_end_ || node.spot == position_.food) {
        newest = static_cast<int>(nodes_.size());
        nodes_.push_back(node);
    } else if (node.snugness > nodes_[newest].snugness) {
        nodes_[newest] = node;
    }
}

void RouteSearch::advance(int step) {
    const int end = static_cast<int>(nodes_.size());
    // A short snake will have left the start of a long route by the time it eats.
    const bool still_in_body = step + position_.length() >= length_;
    next_marks_.resize(std::max(next_marks_.size(), (end - front_end_) * mark_words_));
    for (int node = front_end_; node < end; ++node) {
        const auto marks = std::span(next_marks_).subspan((node - front_end_) * mark_words_, mark_words_);
        const VisitedBits inherited = marks_of(nodes_[node].parent);
        std::copy(inherited.begin(), inherited.end(), marks.begin());
        mark(marks, nodes_[node].spot);
        if (still_in_body)
            for (const int post : lanes_.posts(nodes_[node].spot))
                mark(marks, field_.spot_count() + post);
    }
    front_marks_.swap(next_marks_);
    front_begin_ = front_end_;
    front_end_ = end;
}

RouteSearch::VisitedBits RouteSearch::marks_of(int node) const {
    return VisitedBits(front_marks_).subspan((node - front_begin_) * mark_words_, mark_words_);
}

Route RouteSearch::route_to(int node) const {
    Route route;
    for (; node != 0; node = nodes_[node].parent)
        route.push_back(nodes_[node].spot);
    std::reverse(route.begin(), route.end());
    return route;
}

} // namespace igroteka::snake
