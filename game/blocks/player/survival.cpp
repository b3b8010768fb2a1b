#include "game/blocks/player/survival.hpp"

#include "game/blocks/player/features.hpp"
#include "game/blocks/player/skyline.hpp"

#include <algorithm>
#include <limits>

namespace igroteka::blocks {
namespace {

/// The DT-10 policy of Gabillon, Ghavamzadeh and Scherrer (2013), times 100. Holes alone do have a positive weight:
/// the other measures already overcharge for them.
constexpr Weights weights{.half_rows_up = -109,
                          .eroded_cells = 242,
                          .row_transitions = -217,
                          .column_transitions = -331,
                          .holes = 95,
                          .wells = -222,
                          .hole_depth = -81,
                          .rows_with_holes = -965,
                          .diversity = 127};

/// For each shape that would end the game. About the price of five new holes.
constexpr int fatal_shape_penalty = 10'000;

// Looking ahead from one placement costs seven whole turns, so it is kept for close calls on a high stack.
constexpr int max_contenders = 3;
constexpr int close_call = 500;

/// Games are lost to the unlucky shape and not the average one, so the worst counts this many more times.
constexpr int extra_worst_cases = 2;

struct Contender {
    int index = 0;
    int rating = std::numeric_limits<int>::min();
};

/// Only in classic does a piece need room to appear.
int shapes_shut_out(System system, const Well& well) {
    if (system != System::classic || well.top() >= Cells::capacity)
        return 0;
    return static_cast<int>(
        std::ranges::count_if(all_shapes, [&](Shape shape) { return !fits(system, well, spawn(system, shape)); }));
}

int rating(System system, Well well, Piece placement) {
    const Landing landing = lock(system, well, placement);
    return worth(landing, weights) + worth(measure(well), weights) -
           shapes_shut_out(system, well) * fatal_shape_penalty;
}

/// The best-rated placements, best first; the earlier wins a tie.
std::array<Contender, max_contenders> shortlist(System system, const Well& well, std::span<const Piece> placements) {
    std::array<Contender, max_contenders> best{};
    for (int index = 0; index < std::ssize(placements); ++index) {
        Contender challenger{index, rating(system, well, placements[index])};
        bool displacing = false;
        for (Contender& holder : best) {
            displacing = displacing || challenger.rating > holder.rating;
            if (displacing)
                std::swap(challenger, holder);
        }
    }
    return best;
}

bool leaves_half_full(System system, Well well, Piece placement) {
    lock(system, well, placement);
    return 2 * well.stack_height() >= well.height();
}

/// Sums, over the shapes that may come next, the rating of the best straight drop after this placement.
int outlook(System system, Well well, Piece placement) {
    const int landing = worth(lock(system, well, placement), weights);
    const int fatal = worth(measure(well), weights) - fatal_shape_penalty;
    const Skyline skyline(well);
    int total = static_cast<int>(all_shapes.size()) * landing;
    int worst = std::numeric_limits<int>::max();
    for (const Shape shape : all_shapes) {
        int best = fatal;
        if (system != System::classic || fits(system, well, spawn(system, shape)))
            skyline.for_each_drop(system, shape,
                                  [&](Piece drop) { best = std::max(best, rating(system, well, drop)); });
        total += best;
        worst = std::min(worst, best);
    }
    return total + extra_worst_cases * worst;
}

} // namespace

int safest(System system, const Well& well, std::span<const Piece> placements) {
    assert(!placements.empty());
    auto contenders = shortlist(system, well, placements);
    const Contender favourite = contenders.front();
    const auto is_close = [&](Contender contender) { return contender.rating >= favourite.rating - close_call; };
    const std::span close(contenders.begin(), std::ranges::find_if_not(contenders, is_close));
    if (close.size() == 1 || !leaves_half_full(system, well, placements[favourite.index]))
        return favourite.index;
    for (Contender& contender : close)
        contender.rating = outlook(system, well, placements[contender.index]);
    return std::ranges::max_element(close, {}, &Contender::rating)->index;
}

std::optional<Route> safest_route(System system, const Well& well, Piece start) {
    std::vector<Route> routes = find_routes(system, well, start);
    if (routes.empty())
        return std::nullopt;
    std::vector<Piece> targets;
    targets.reserve(routes.size());
    for (const Route& route : routes)
        targets.push_back(route.target);
    return std::move(routes[safest(system, well, targets)]);
}

} // namespace igroteka::blocks
