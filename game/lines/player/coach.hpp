#pragma once

#include "engine/session/rules.hpp"
#include "game/lines/rules/variant.hpp"

#include <optional>

namespace igroteka::lines {

/// All that the player can see, and so all that a coach is told.
struct Sight {
    Variant variant;
    Board board;
    std::vector<BallColour> next;
    std::vector<Cell> landing;
    int moves_left = 0;
};

struct SuggestedMove {
    Verdict verdict = Verdict::unknown;
    /// Nothing for a pass.
    std::optional<Move> move;
};

/// Danger runs from 0, for an empty board, to this, for a game that is lost.
inline constexpr int full_danger = 1000;

/// A move that was played, beside the coach's own.
struct Comparison {
    int danger_played = 0;
    int danger_best = 0;
    std::optional<Move> best;

    int cost() const { return danger_played - danger_best; }
};

/// A coach keeps nothing between questions, and gives the same answer to the same question on every machine.
class Coach {
public:
    virtual SuggestedMove advise(const Sight& sight, Effort effort, const Cancel& cancel) const = 0;
    /// Nothing for `played` is a pass.
    virtual Comparison compare(const Sight& sight, std::optional<Move> played, Effort effort,
                               const Cancel& cancel) const = 0;

protected:
    ~Coach() = default;
};

/// The trained one for the classic board, a solver for puzzles, and rules of thumb for all else.
const Coach& coach_for(const Variant& variant);

const Coach& trained_coach();
const Coach& puzzle_coach();
const Coach& thumb_coach();

} // namespace igroteka::lines
