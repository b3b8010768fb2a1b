#include "game/lines/player/coach.hpp"
#include "game/lines/player/solver.hpp"
#include "game/lines/rules/clearing.hpp"

namespace igroteka::lines {
namespace {

/// Several times what the hardest puzzle takes.
constexpr std::int64_t positions_for_a_hint = 200'000;

class PuzzleCoach final : public Coach {
public:
    SuggestedMove advise(const Sight& sight, Effort /*effort*/, const Cancel& cancel) const override {
        const Solution solution = solve_puzzle(sight.board, sight.moves_left, positions_for_a_hint, cancel);
        if (solution.moves.empty())
            return {solution.verdict == Verdict::found ? Verdict::impossible : solution.verdict};
        return {Verdict::found, solution.moves[0]};
    }

    /// There are no degrees here: the puzzle can still be solved, or it cannot.
    Assessment assess(const Sight& sight, std::optional<Move> played, const Cancel& cancel) const override {
        const SuggestedMove best = advise(sight, Effort::strong, cancel);
        if (!played || !best.move || played == best.move)
            return {{played}, {{played}}, best.verdict == Verdict::impossible ? full_danger : 0};
        Board after = sight.board;
        std::swap(after[played->from], after[played->to]);
        clear_shapes(after, sight.variant);
        if (solve_puzzle(after, sight.moves_left - 1, positions_for_a_hint, cancel).verdict != Verdict::impossible)
            return {{played}, {{best.move}, {played}}, 0};
        return {{played, least_loss(Grade::blunder)}, {{best.move}}, full_danger};
    }
};

} // namespace

const Coach& puzzle_coach() {
    static const PuzzleCoach coach;
    return coach;
}

} // namespace igroteka::lines
