#pragma once

// The computer as a rival in Versus: how well it judges, how fast it plays, and how it errs.

#include "engine/core/ticks.hpp"
#include "game/blocks/player/planner.hpp"

namespace igroteka::blocks {

/// Strengths count from 1.
inline constexpr int strongest_rival = 8;

int pieces_a_minute(int strength);

/// The keys that a rival presses for one piece, each in its time.
class RivalTurn {
public:
    /// One that presses nothing.
    RivalTurn() = default;
    /// Waits for `pause`, and then leaves `between_keys` between presses.
    RivalTurn(const Sight& sight, Plan plan, Tick pause, Tick between_keys);

    /// To be called once a tick with the piece as it is now, until that locks. The move returned must be played.
    std::optional<Move> tick(Piece now);

private:
    void find_way_from(Piece piece);

    Well well_;
    Plan plan_;
    /// Where the moves so far should have left the piece. It is elsewhere if it has fallen since.
    Piece expected_;
    Tick wait_ = 0;
    Tick between_keys_ = 0;
};

/// `seed` decides its slips and its rhythm, and should differ from piece to piece.
RivalTurn plan_turn(const Sight& sight, int strength, std::uint64_t seed, const Cancel& cancel);

} // namespace igroteka::blocks
