#pragma once

#include "engine/session/rules.hpp"
#include "game/blocks/player/planner.hpp"
#include "game/blocks/player/rival.hpp"
#include "game/blocks/rules/state.hpp"

namespace igroteka::blocks {

class Adviser {
public:
    /// The moves that place the piece in play, with no fall between them. A quick search is narrower.
    Advice<Command> advise(const Sight& sight, Effort effort, const Cancel& cancel) const;
};

/// The computer as the rival in versus.
class Opponent {
public:
    using Plan = RivalTurn;

    Opponent(const Setup& setup, int /*player*/) : strength_(setup.rival), slips_(setup.seed) {}

    Plan plan(const Sight& sight, const Cancel& cancel) { return plan_turn(sight, strength_, slips_.next(), cancel); }

private:
    int strength_;
    Random slips_;
};

} // namespace igroteka::blocks
