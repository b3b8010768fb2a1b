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
    Comparison compare(const Sight& sight, std::optional<Move> played, Effort effort,
                       const Cancel& cancel) const override {
        const SuggestedMove best = advise(sight, effort, cancel);
        if (best.verdict == Verdict::impossible)
            return {full_danger, full_danger, played};
        if (!played || !best.move || played == best.move)
            return {0, 0, played};
        Board after = sight.board;
        std::swap(after[played->from], after[played->to]);
        clear_shapes(after, sight.variant);
        const Verdict verdict = solve_puzzle(after, sight.moves_left - 1, positions_for_a_hint, cancel).verdict;
        return verdict == Verdict::impossible ? Comparison{full_danger, 0, best.move} : Comparison{0, 0, played};
    }
};

} // namespace

const Coach& puzzle_coach() {
    static const PuzzleCoach coach;
    return coach;
}

} // namespace igroteka::lines
