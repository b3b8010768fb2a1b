#pragma once

#include "engine/session/rules.hpp"
#include "game/lines/rules/variant.hpp"

#include <algorithm>
#include <optional>

namespace igroteka::lines {

/// All that the player can see, and so all that a coach is told.
struct Sight {
    Variant variant;
    Board board;
    std::vector<BallColour> next;
    std::vector<Cell> landing;
    int moves_left = 0;

    friend bool operator==(const Sight&, const Sight&) = default;
};

struct SuggestedMove {
    Verdict verdict = Verdict::unknown;
    /// Nothing for a pass.
    std::optional<Move> move;
};

/// Danger runs from 0, for an empty board, to this, for a game that is lost.
inline constexpr int full_danger = 1000;

/// Losses are counted in room on the board, in thousandths of a ball. A wasted turn costs about three balls.
inline constexpr int worth_of_ball = 1000;

enum class Grade { best, good, inaccuracy, mistake, blunder };

constexpr std::array<std::string_view, 5> names_of(Grade /*tag*/) {
    return {"best", "good", "inaccuracy", "mistake", "blunder"};
}

/// The least loss of each grade.
inline constexpr std::array<int, 5> least_losses{0, 1, 400, 1400, 2800};

constexpr int least_loss(Grade grade) {
    return least_losses[static_cast<int>(grade)];
}

constexpr Grade grade_of(int loss) {
    return static_cast<Grade>(
        std::count_if(least_losses.begin() + 1, least_losses.end(), [loss](int least) { return loss >= least; }));
}

constexpr bool is_poor(int loss) {
    return loss >= least_loss(Grade::inaccuracy);
}

struct RatedMove {
    /// Nothing for a pass.
    std::optional<Move> move;
    /// Beyond the coach's own error: 0 for every move that it might give as a strong hint.
    int loss = 0;

    friend bool operator==(const RatedMove&, const RatedMove&) = default;

    static void fields(auto& self, auto&& field) {
        field("move", self.move);
        field("loss", self.loss);
    }
};

/// A move that was played, beside the coach's own.
struct Assessment {
    static constexpr std::size_t most_best = 3;

    RatedMove played;
    /// At least one, the best first.
    std::vector<RatedMove> best;
    /// After the move played.
    int danger = 0;

    friend bool operator==(const Assessment&, const Assessment&) = default;

    static void fields(auto& self, auto&& field) {
        field("played", self.played);
        field("best", self.best);
        field("danger", self.danger);
    }
};

/// A coach keeps nothing between questions, and gives the same answer to the same question on every machine.
class Coach {
public:
    virtual SuggestedMove advise(const Sight& sight, Effort effort, const Cancel& cancel) const = 0;
    /// Nothing for `played` is a pass; a move must be legal. If cancelled, the answer is not to be used.
    virtual Assessment assess(const Sight& sight, std::optional<Move> played, const Cancel& cancel) const = 0;

protected:
    ~Coach() = default;
};

/// The trained one for the classic board, a solver for puzzles, and rules of thumb for all else.
const Coach& coach_for(const Variant& variant);

const Coach& trained_coach();
const Coach& puzzle_coach();
const Coach& thumb_coach();

} // namespace igroteka::lines
