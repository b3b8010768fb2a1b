#include "game/lines/player/problems.hpp"

#include "game/lines/player/net/search.hpp"
#include "game/lines/player/reason.hpp"
#include "game/lines/player/trained_coach.hpp"

namespace igroteka::lines {
namespace {

constexpr int fewest_balls = 16;
constexpr int most_balls = 58;
constexpr int moves_judged = 40;
/// At a glance, moves this close to the best must share its idea, and no other may be closer than the second.
constexpr int nearly_as_good = 600;
constexpr int clearly_worse = 1300;

struct Idea {
    Move best;
    /// Otherwise what matters is which ball leaves.
    bool is_goal = true;

    bool covers(const Board& board, Move move) const {
        return is_goal ? move.to == best.to && board[move.from] == board[best.from] : move.from == best.from;
    }
};

struct Candidate {
    Sight sight;
    Idea idea;
    /// The best move with another idea, and how much worse it looks.
    Move rival;
    int gap = 0;
    int good_moves = 0;
};

std::optional<Candidate> with_one_idea(const Sight& sight, const std::vector<net::Option>& options) {
    if (!options[0].step)
        return std::nullopt;
    const auto gap_to = [&](const net::Option& option) {
        return net::load_of(option.risk) - net::load_of(options[0].risk);
    };
    const auto good = std::count_if(options.begin(), options.end(),
                                    [&](const net::Option& option) { return gap_to(option) < nearly_as_good; });
    for (const bool is_goal : {true, false}) {
        const Idea idea{move_of(*options[0].step), is_goal};
        const auto rival = std::find_if(options.begin(), options.end(), [&](const net::Option& option) {
            return !idea.covers(sight.board, move_of(*option.step));
        });
        if (rival != options.end() && gap_to(*rival) >= clearly_worse)
            return Candidate{sight, idea, move_of(*rival->step), gap_to(*rival), static_cast<int>(good)};
    }
    return std::nullopt;
}

/// By rule, from what makes a move hard to see. It has not been fitted to people's results.
int difficulty_of(const Candidate& found) {
    using Kind = Reason::Kind;
    const Sight& sight = found.sight;
    const Move best = found.idea.best;
    const std::vector<Reason> reasons = reasons_for(sight, best);
    int rating = 400 + 6 * (count_balls(sight.board) - fewest_balls) +
                 15 * static_cast<int>(find_path(sight.board, best.from, best.to).size());
    if (reasons[0].kind == Kind::clears)
        return rating;
    rating += reasons[0].kind == Kind::threatens || reasons[0].kind == Kind::gathers ? 150 : 500;
    rating += reasons.size() > 1 && reasons[1].kind != Kind::more_coming ? 100 : 0;
    rating += found.good_moves == 1 ? 100 : 0;
    rating += std::max(0, 2 * clearly_worse - found.gap) / 10;
    // The obvious move is not the answer, or is even a line that must wait.
    const std::optional<Move> obvious = thumb_coach().advise(sight, Effort::quick, Cancel()).move;
    rating += obvious && found.idea.covers(sight.board, *obvious) ? 0 : 300;
    return rating + (missed_line(sight, std::nullopt, std::nullopt) ? 200 : 0);
}

/// The coach that will grade the answer must agree with the glance.
bool is_confirmed(const Candidate& found, const Cancel& cancel) {
    const Assessment rival = trained_coach().assess(found.sight, found.rival, cancel);
    return is_poor(rival.played.loss) && std::all_of(rival.best.begin(), rival.best.end(), [&](const RatedMove& rated) {
               return is_poor(rated.loss) || found.idea.covers(found.sight.board, *rated.move);
           });
}

} // namespace

Problem find_problem(std::uint64_t seed, int rating, const Cancel& cancel) {
    // The longer the search, the further from the rating it settles for.
    constexpr int moves_for_a_point = 12;
    Random dice(seed);
    net::Search search(net::Network{net::trained_weights()});
    net::Position game;
    game.draw_next(dice);
    // The first that comes would always be from the opening.
    const int moves_before = 20 + dice.below(150);
    for (int moves = 0;; ++moves) {
        cancel.throw_if_requested();
        const std::vector<net::Option> options = search.judge_options(game, moves_judged);
        if (moves >= moves_before && game.balls.count() >= fewest_balls && game.balls.count() <= most_balls) {
            if (const std::optional<Candidate> found = with_one_idea(sight_of(game), options)) {
                const int difficulty = difficulty_of(*found);
                if (std::abs(difficulty - rating) <= 40 + moves / moves_for_a_point && is_confirmed(*found, cancel))
                    return {found->sight, difficulty};
            }
        }
        // It plays as a fair player would, and now and then takes a move from further down.
        const int choices = dice.below(4) == 0 ? std::min(8, static_cast<int>(options.size())) : 1;
        if (const std::optional<net::Step> step = options[dice.below(choices)].step)
            game.move(*step);
        if (!game.finish_turn(dice) || game.balls.count() > most_balls)
            game = {.next = game.next};
    }
}

} // namespace igroteka::lines
