#include "game/blocks/player/planner.hpp"

#include "engine/core/random.hpp"
#include "game/blocks/player/beam.hpp"
#include "game/blocks/player/routes.hpp"
#include "game/blocks/player/skyline.hpp"
#include "game/blocks/player/survival.hpp"

#include <algorithm>

namespace igroteka::blocks {
namespace {

std::optional<Plan> research_plan(const Sight& sight) {
    std::vector<Piece> drops;
    drops.reserve(full_turn * sight.well.width());
    Skyline(sight.well).for_each_drop(sight.system, sight.piece.shape, [&](Piece drop) { drops.push_back(drop); });
    if (drops.empty())
        return std::nullopt;
    return Plan{.moves = {}, .target = drops[safest(sight.system, sight.well, drops)]};
}

std::optional<Plan> classic_plan(const Sight& sight) {
    const std::optional<Route> best = safest_route(sight.system, sight.well, sight.piece);
    if (!best)
        return std::nullopt;
    return Plan{.moves = best->moves, .target = best->target};
}

bool is_tuck(const Route& route) {
    return route.spin != Spin::none || std::count(route.moves.begin(), route.moves.end(), Move::down) > 0;
}

Position position_of(const Sight& sight) {
    return {.stack = stack_of(sight.well),
            .spare = std::nullopt,
            .back_to_back = sight.back_to_back,
            .combo = sight.combo,
            .waiting = std::min(sight.waiting, Stack::visible_rows),
            .rubble = std::min(sight.rubble, Stack::visible_rows)};
}

std::optional<Plan> modern_plan(const Sight& sight, const Skill& skill, const Cancel& cancel) {
    // An empty hold offers the same choices as one that holds the first preview, so the search need not tell them
    // apart.
    std::span<const Shape> queue = sight.next;
    std::optional<Shape> spare = sight.held;
    if (!spare && !queue.empty() && sight.can_hold) {
        spare = queue.front();
        queue = queue.subspan(1);
    }

    std::vector<Route> routes;
    std::vector<Opening> openings;
    Random whims(skill.seed);
    const auto add_openings = [&](Piece start, std::optional<Shape> left_over) {
        for (Route& route : find_routes(sight.system, sight.well, start)) {
            if (!skill.tucks && is_tuck(route))
                continue;
            const int bias = whims.below(skill.misjudgement + 1);
            openings.push_back({placement_of(route.target, route.spin, is_tuck(route)), left_over, bias});
            routes.push_back(std::move(route));
        }
    };
    add_openings(sight.piece, spare);
    if (routes.empty())
        return std::nullopt;
    const auto without_hold = std::ssize(routes);
    if (sight.can_hold && spare)
        add_openings(entering(sight.well, *spare), sight.piece.shape);

    const Style style = skill.plans_spins ? style_for(sight.aim) : without_slots(style_for(sight.aim));
    const int best = best_opening(position_of(sight), openings, queue, style, skill.width, cancel);
    Route& route = routes[best];
    const bool holds = best >= without_hold;
    if (holds)
        route.moves.insert(route.moves.begin(), Move::hold);
    return Plan{.moves = std::move(route.moves), .target = route.target, .holds = holds, .spin = route.spin};
}

} // namespace

std::optional<Plan> best_plan(const Sight& sight, const Cancel& cancel, const Skill& skill) {
    if (sight.system == System::modern)
        return modern_plan(sight, skill, cancel);
    return sight.system == System::classic ? classic_plan(sight) : research_plan(sight);
}

} // namespace igroteka::blocks
