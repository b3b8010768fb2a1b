#include "game/lines/rules/adviser.hpp"

namespace igroteka::lines {

Advice<Command> Adviser::advise(const Sight& sight, Effort effort, const Cancel& cancel) const {
    const SuggestedMove suggested = coach_for(sight.variant).advise(sight, effort, cancel);
    if (suggested.verdict != Verdict::found)
        return {suggested.verdict, {}};
    if (!suggested.move)
        return {Verdict::found, {Pass{}}};
    return {Verdict::found, {Click{suggested.move->from}, Click{suggested.move->to}}};
}

std::optional<Move> advised_move(const Advice<Command>& advice) {
    if (advice.commands.size() != 2)
        return std::nullopt;
    return Move{std::get<Click>(advice.commands[0]).cell, std::get<Click>(advice.commands[1]).cell};
}

} // namespace igroteka::lines
