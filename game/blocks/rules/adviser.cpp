#include "game/blocks/rules/adviser.hpp"

#include "game/blocks/rules/field.hpp"

#include <algorithm>

namespace igroteka::blocks {
namespace {

/// A research piece travels above the field, where nothing is in its way.
std::vector<Move> moves_above_field(const Well& well, Piece piece, const Piece& target) {
    std::vector<Move> moves;
    for (; piece.turns != target.turns; piece = turned_above_field(piece, true, well.width()))
        moves.push_back(Move::rotate);
    moves.insert(moves.end(), std::abs(target.box.x - piece.box.x),
                 target.box.x < piece.box.x ? Move::left : Move::right);
    moves.push_back(Move::drop);
    return moves;
}

/// The classic game has no drop: the figure is lowered until it rests, and once more to fix it.
void spell_out_drop(const Sight& sight, Plan& plan) {
    plan.moves.pop_back();
    const auto lowered = std::count(plan.moves.begin(), plan.moves.end(), Move::down);
    plan.moves.insert(plan.moves.end(), plan.target.box.y - sight.piece.box.y - lowered + 1, Move::down);
}

} // namespace

Advice<Command> Adviser::advise(const Sight& sight, Effort effort, const Cancel& cancel) const {
    std::optional<Plan> plan = best_plan(sight, cancel, effort == Effort::strong ? Skill{} : quick_skill);
    if (!plan)
        return {Verdict::impossible, {}};
    if (sight.system == System::research)
        plan->moves = moves_above_field(sight.well, sight.piece, plan->target);
    if (sight.system == System::classic)
        spell_out_drop(sight, *plan);
    return {Verdict::found, {plan->moves.begin(), plan->moves.end()}};
}

} // namespace igroteka::blocks
