// The coach for boards that the networks were not trained on.

#include "engine/core/random.hpp"
#include "game/lines/player/coach.hpp"
#include "game/lines/player/prospects.hpp"

#include <algorithm>

namespace igroteka::lines {
namespace {

struct WeighedMove {
    std::optional<Move> move;
    /// Lower is better.
    int burden = 0;
};

void keep_best(std::vector<WeighedMove>& moves, std::size_t most, const WeighedMove& move) {
    if (moves.size() == most && move.burden >= moves.back().burden)
        return;
    const auto place = std::upper_bound(moves.begin(), moves.end(), move,
                                        [](const WeighedMove& a, const WeighedMove& b) { return a.burden < b.burden; });
    moves.insert(place, move);
    moves.resize(std::min(moves.size(), most));
}

class Thumb {
public:
    explicit Thumb(const Variant& variant) : variant_(variant), prospects_(variant) {}

    /// The best `most` moves, the best first; a pass if no ball can move.
    std::vector<WeighedMove> rate(const Board& board, std::size_t most) const {
        std::vector<WeighedMove> rated;
        for (const WeighedMove& lead : leads(board, most))
            keep_best(rated, most, {lead.move, burden_after(board, lead.move)});
        if (rated.empty())
            rated.push_back({std::nullopt, burden_after(board, std::nullopt)});
        return rated;
    }

    int burden_after(Board board, std::optional<Move> move) const {
        const int coming = make(board, move) ? 0 : variant_.balls_per_turn;
        const bool loses = count_balls(board) + coming >= board.size();
        return prospects_.burden(board) + (coming + (loses ? board.size() : 0)) * worth_of_ball;
    }

    /// After the move, the hint row's balls where the dice put them, and the best reply.
    int burden_ahead(const Sight& sight, std::optional<Move> move, Random dice) const {
        Board board = sight.board;
        if (!make(board, move)) {
            for (const BallColour ball : sight.next) {
                if (count_balls(board) == board.size())
                    break;
                Cell cell;
                Random tries(dice.next());
                do
                    cell = board.cell_at(tries.below(board.size()));
                while (board[cell] != no_ball);
                board[cell] = ball;
            }
            clear_shapes(board, variant_);
        }
        return rate(board, 3)[0].burden;
    }

    int danger(int burden) const {
        const std::int64_t full = variant_.width * variant_.height * worth_of_ball;
        const std::int64_t part = std::clamp<std::int64_t>(burden, 0, full) * full_danger / full;
        return static_cast<int>(part * part / full_danger);
    }

private:
    /// True if it clears anything.
    bool make(Board& board, std::optional<Move> move) const {
        if (move)
            std::swap(board[move->from], board[move->to]);
        return move && !clear_shapes(board, variant_).empty();
    }

    /// The moves that look best from the cells near their two ends.
    std::vector<WeighedMove> leads(Board board, std::size_t most) const {
        const std::vector<std::vector<Cell>> regions = regions_of(board);
        std::array<Grid<int>, joker + 1> gains;
        Grid<int> region_of(board.width(), board.height(), -1);
        for (std::size_t region = 0; region < regions.size(); ++region)
            for (const Cell cell : regions[region])
                region_of[cell] = static_cast<int>(region);
        std::vector<WeighedMove> best;
        for (int index = 0; index < board.size(); ++index) {
            const Cell from = board.cell_at(index);
            const BallColour ball = board[from];
            if (ball == no_ball)
                continue;
            if (gains[ball].size() == 0)
                gains[ball] = gains_of(board, ball);
            board[from] = no_ball;
            const int loss = prospects_.gain(board, from, ball);
            for (const int region : regions_beside(region_of, from)) {
                for (const Cell to : regions[region]) {
                    const int gain =
                        prospects_.are_linked(from, to) ? prospects_.gain(board, to, ball) : gains[ball][to];
                    keep_best(best, most, {Move{from, to}, loss - gain});
                }
            }
            board[from] = ball;
        }
        return best;
    }

    Grid<int> gains_of(Board& board, BallColour ball) const {
        Grid<int> gains(board.width(), board.height());
        for (const Cell cell : board.cells_with(no_ball))
            gains[cell] = prospects_.gain(board, cell, ball);
        return gains;
    }

    static std::vector<int> regions_beside(const Grid<int>& region_of, Cell cell) {
        std::vector<int> found;
        for (const Direction direction : all_directions)
            if (const Cell beside = cell + offset(direction);
                region_of.contains(beside) && region_of[beside] >= 0 &&
                std::find(found.begin(), found.end(), region_of[beside]) == found.end())
                found.push_back(region_of[beside]);
        return found;
    }

    Variant variant_;
    Prospects prospects_;
};

constexpr std::size_t thumb_breadth = 16;

/// Tries the best few against the same imagined balls. A larger board takes longer over each try, and gets fewer.
std::optional<Move> look_ahead(const Thumb& thumb, const Sight& sight, std::vector<WeighedMove> moves,
                               const Cancel& cancel) {
    constexpr std::size_t finalists = 6;
    constexpr int cells_tried = 1000;
    moves.resize(std::min(moves.size(), finalists));
    const int effort = sight.board.size() * std::max(1, sight.board.size() / 100);
    Random seeds(count_balls(sight.board));
    for (int sample = 0; sample < cells_tried / effort && !cancel.requested(); ++sample) {
        const Random dice(seeds.next());
        for (WeighedMove& move : moves)
            move.burden += thumb.burden_ahead(sight, move.move, dice);
    }
    return std::min_element(moves.begin(), moves.end(),
                            [](const auto& a, const auto& b) { return a.burden < b.burden; })
        ->move;
}

class ThumbCoach final : public Coach {
public:
    SuggestedMove advise(const Sight& sight, Effort effort, const Cancel& cancel) const override {
        const Thumb thumb(sight.variant);
        const std::vector<WeighedMove> moves = thumb.rate(sight.board, thumb_breadth);
        const bool is_calm = count_balls(sight.board) < sight.board.size() / 3;
        const auto move = effort == Effort::quick || is_calm ? moves[0].move : look_ahead(thumb, sight, moves, cancel);
        return cancel.requested() ? SuggestedMove{} : SuggestedMove{Verdict::found, move};
    }

    Assessment assess(const Sight& sight, std::optional<Move> played, const Cancel& cancel) const override {
        // Rules of thumb are rough, and should not scold for a little.
        constexpr int own_error = 200;
        const Thumb thumb(sight.variant);
        const std::optional<Move> hint = advise(sight, Effort::strong, cancel).move;
        const int to_beat = thumb.burden_after(sight.board, hint) + own_error;
        const int burden = thumb.burden_after(sight.board, played);
        Assessment found{{played, std::max(0, burden - to_beat)}, {{hint}}, thumb.danger(burden)};
        for (const WeighedMove& other : thumb.rate(sight.board, thumb_breadth))
            if (other.move != hint && found.best.size() < Assessment::most_best)
                found.best.push_back({other.move, std::max(0, other.burden - to_beat)});
        return found;
    }
};

} // namespace

const Coach& thumb_coach() {
    static const ThumbCoach coach;
    return coach;
}

} // namespace igroteka::lines
