#include "game/blocks/player/rival.hpp"

#include "engine/core/random.hpp"
#include "game/blocks/player/routes.hpp"
#include "game/blocks/player/survival.hpp"

#include <algorithm>

namespace igroteka::blocks {
namespace {

struct Strength {
    int pieces_a_minute = 0;
    int previews = 0; ///< As many as it looks at.
    bool holds = false;
    Sight::Aim aim = Sight::Aim::score;
    int slips_in_a_thousand = 0;
    Skill skill;
};

// The first three clear whatever rows they can, the next two stack for fours, and the rest build T-spins.
// clang-format off
constexpr std::array<Strength, strongest_rival> strengths{{
    { 20, 0, false, Sight::Aim::lines, 90, {.width =   1, .tucks = false, .misjudgement = 420}},
    { 32, 0, false, Sight::Aim::lines, 50, {.width =   1, .tucks = false, .misjudgement = 200}},
    { 46, 1, false, Sight::Aim::lines, 30, {.width =   3, .misjudgement = 110}},
    { 60, 1, true,  Sight::Aim::score, 20, {.width =   3, .plans_spins = false, .misjudgement = 100}},
    { 78, 2, true,  Sight::Aim::score, 12, {.width =   5, .plans_spins = false, .misjudgement = 60}},
    {100, 3, true,  Sight::Aim::score,  6, {.width =   8, .misjudgement = 40}},
    {135, 4, true,  Sight::Aim::score,  2, {.width =  24, .misjudgement = 15}},
    {180, 5, true,  Sight::Aim::score,  0, {}},
}};
// clang-format on

/// What it takes in of all that it could see.
Sight noticed(Sight sight, const Strength& strength) {
    sight.next.resize(std::min<std::size_t>(sight.next.size(), strength.previews));
    sight.aim = strength.aim;
    if (!strength.holds) {
        sight.can_hold = false;
        sight.held.reset();
    }
    return sight;
}

/// The same plan gone wrong: a shift too many or too few, the wrong turn, or a drop before the last twist.
Plan slipped(const Sight& sight, Plan plan, Random& dice) {
    const Piece start = plan.holds ? entering(sight.well, plan.target.shape) : sight.piece;
    Piece above{start.shape, plan.target.turns, {plan.target.box.x, start.box.y}};
    if (above.turns % 2 == 1 && dice.below(3) == 0)
        above.turns = full_turn - above.turns;
    else if (plan.spin == Spin::none)
        above.box.x += dice.below(2) == 0 ? -1 : 1;
    if (!fits(System::modern, sight.well, above))
        return plan;
    std::optional<Route> route = find_route(sight.well, start, dropped(System::modern, sight.well, above), Spin::none);
    if (!route)
        return plan;
    if (plan.holds)
        route->moves.insert(route->moves.begin(), Move::hold);
    return {std::move(route->moves), route->target, plan.holds};
}

/// A key that is held repeats faster than fingers can press, and a soft drop faster still.
Tick wait_between(Move move, Move next, Tick between_keys) {
    if (next != move)
        return between_keys;
    return std::max<Tick>(1, between_keys / (move == Move::down ? 10 : 2));
}

} // namespace

int pieces_a_minute(int strength) {
    return strengths[strength - 1].pieces_a_minute;
}

RivalTurn::RivalTurn(const Sight& sight, Plan plan, Tick pause, Tick between_keys)
    : well_(sight.well), plan_(std::move(plan)), expected_(sight.piece), wait_(pause), between_keys_(between_keys) {}

std::optional<Move> RivalTurn::tick(Piece now) {
    std::vector<Move>& moves = plan_.moves;
    if (moves.empty() || --wait_ > 0)
        return std::nullopt;
    if (now != expected_ && moves.front() != Move::hold)
        find_way_from(now);
    const Move move = moves.front();
    moves.erase(moves.begin());
    if (move == Move::drop)
        return move;
    expected_ = move == Move::hold ? entering(well_, plan_.target.shape)
                                   : after_move(System::modern, well_, now, move).value_or(Turned{now}).piece;
    wait_ = wait_between(move, moves.front(), between_keys_);
    return move;
}

/// If the piece has fallen too far to get where it was going, it goes wherever looks safest at a glance.
void RivalTurn::find_way_from(Piece piece) {
    std::optional<Route> route = find_route(well_, piece, plan_.target, plan_.spin);
    if (!route)
        route = safest_route(System::modern, well_, piece);
    plan_ = route ? Plan{std::move(route->moves), route->target, false, route->spin} : Plan{{Move::drop}, piece};
}

RivalTurn plan_turn(const Sight& sight, int strength, std::uint64_t seed, const Cancel& cancel) {
    assert(strength >= 1 && strength <= strongest_rival);
    const Strength& rival = strengths[strength - 1];
    Random dice(seed);
    Skill skill = rival.skill;
    skill.seed = dice.next();
    std::optional<Plan> plan = best_plan(noticed(sight, rival), cancel, skill);
    if (!plan)
        return {};
    if (dice.below(1000) < rival.slips_in_a_thousand)
        plan = slipped(sight, std::move(*plan), dice);

    // It thinks for whatever the keys leave of its time, which varies by a quarter either way.
    const int usual = 60 * ticks_per_second / rival.pieces_a_minute;
    const Tick between_keys = usual / 7;
    Tick pause = usual * 3 / 4 + dice.below(usual / 2 + 1);
    for (std::size_t at = 1; at < plan->moves.size(); ++at)
        pause -= wait_between(plan->moves[at - 1], plan->moves[at], between_keys);
    return {sight, std::move(*plan), std::max(pause, between_keys), between_keys};
}

} // namespace igroteka::blocks
