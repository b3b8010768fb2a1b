// `blocks-tuner score|dig GENERATIONS WIDTH SEED`: improves a style of player/weights.cpp by an evolution strategy, and
// prints its numbers in order. It plays on the search's own board, which is many times faster than the rules.

#include "engine/core/random.hpp"
#include "game/blocks/player/beam.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdlib>
#include <iostream>
#include <string>

namespace igroteka::blocks {
namespace {

using Numbers = std::array<int, sizeof(Style) / sizeof(int)>;

constexpr int pairs_a_generation = 16;

/// One player alone, to whom rows can be sent.
class Drill {
public:
    Drill(const Style& style, int width, std::uint64_t seed)
        : style_(style), width_(width), bags_(seed), holes_(~seed) {
        position.spare = Shape::o;
    }

    Position position;

    void raise_rows(int rows, int hole) {
        for (int x = 0; x < Stack::width; ++x)
            position.stack.columns[x] = position.stack.columns[x] << rows | (x == hole ? 0 : rows_below(rows));
        position.rubble = std::min(position.rubble + rows, Stack::visible_rows);
    }

    /// Nothing if the game is lost.
    std::optional<Outcome> play_piece() {
        if (queue_.size() <= shown) {
            auto bag = all_shapes;
            bags_.shuffle(bag);
            queue_.insert(queue_.end(), bag.begin(), bag.end());
        }
        const Shape queued = queue_.front();
        queue_.erase(queue_.begin());
        openings_.clear();
        add_openings(queued, position.spare);
        if (openings_.empty())
            return std::nullopt;
        add_openings(position.spare.value_or(queued), queued);
        const Opening best =
            openings_[best_opening(position, openings_, std::span(queue_).first(shown), style_, width_, {})];
        const Outcome outcome = play_out(position, best.placement);
        position.spare = best.spare;
        tucks_ += best.placement.tucked ? 1 : 0;
        while (position.risen > 0) {
            const int rows = std::min(position.risen, 1 + holes_.below(5));
            raise_rows(rows, holes_.below(Stack::width));
            position.risen -= rows;
        }
        return outcome.locked_out ? std::nullopt : std::optional(outcome);
    }

    int tucks() const { return tucks_; }

private:
    static constexpr std::size_t shown = 5;

    void add_openings(Shape shape, std::optional<Shape> spare) {
        find_placements(position.stack, 0, shape, placements_);
        for (const Placement placement : placements_)
            openings_.push_back({placement, spare});
    }

    Style style_;
    int width_;
    Random bags_;
    Random holes_;
    std::vector<Shape> queue_;
    std::vector<Placement> placements_;
    std::vector<Opening> openings_;
    int tucks_ = 0;
};

/// Rows sent a piece, less a price for each loss: half of the time in peace, and half under attack.
double attack_fitness(const Style& style, int width, std::uint64_t seed) {
    constexpr int pieces = 300;
    constexpr int loss_in_rows = 30;
    Random dice(seed);
    int total = 0;
    for (const int attacks_in_a_hundred : {0, 16}) {
        Drill drill(style, width, dice.next());
        for (int piece = 0; piece < pieces; ++piece) {
            if (dice.below(100) < attacks_in_a_hundred)
                drill.position.waiting += 1 + dice.below(6);
            const std::optional<Outcome> outcome = drill.play_piece();
            total += outcome ? outcome->sent : -loss_in_rows;
            if (!outcome)
                drill.position = {.stack = {}, .spare = Shape::o};
        }
    }
    return total / (2.0 * pieces);
}

/// Minus the pieces that ten rows of rubble take. A tuck takes as long as another piece.
double dig_fitness(const Style& style, int width, std::uint64_t seed) {
    constexpr int games = 16;
    constexpr int most_pieces = 60;
    Random dice(seed);
    int total = 0;
    for (int game = 0; game < games; ++game) {
        Drill drill(style, width, dice.next());
        for (int row = 0, hole = 0; row < 10; ++row) {
            hole = (hole + 1 + dice.below(Stack::width - 1)) % Stack::width;
            drill.raise_rows(1, hole);
        }
        int pieces = 0;
        while (drill.position.rubble > 0 && pieces < most_pieces)
            pieces = drill.play_piece() ? pieces + 1 : most_pieces;
        total += pieces + drill.tucks();
    }
    return -total / double{games};
}

/// Tries random changes in opposite pairs on the same games, and moves towards the better of each pair. A weight of 0
/// stays so, and the worth of a row sent is the unit.
void tune(Sight::Aim aim, int generations, int width, std::uint64_t seed) {
    const auto fitness = aim == Sight::Aim::dig ? dig_fitness : attack_fitness;
    const Style first = style_for(aim);
    const auto start = std::bit_cast<Numbers>(first);
    std::vector<double> mean(start.begin(), start.end());
    const auto style_at = [&](const std::vector<double>& change, double times) {
        Numbers numbers{};
        for (std::size_t at = 0; at < mean.size(); ++at)
            numbers[at] = static_cast<int>(std::lround(mean[at] + times * change[at]));
        auto style = std::bit_cast<Style>(numbers);
        style.row_sent = first.row_sent;
        style.last_rubble = first.last_rubble;
        return style;
    };
    Random dice(seed);
    for (int generation = 0; generation < generations; ++generation) {
        std::vector<double> slope(mean.size());
        double squares = 1e-9;
        double sum = 0;
        for (int pair = 0; pair < pairs_a_generation; ++pair) {
            std::vector<double> change(mean.size());
            for (std::size_t at = 0; at < mean.size(); ++at)
                change[at] = start[at] == 0 ? 0 : (2 * dice.below(2) - 1) * (3 + 0.2 * std::abs(mean[at]));
            const std::uint64_t games = dice.next();
            const double more = fitness(style_at(change, 1), width, games);
            const double less = fitness(style_at(change, -1), width, games);
            for (std::size_t at = 0; at < mean.size(); ++at)
                slope[at] += (more - less) * change[at];
            squares += (more - less) * (more - less);
            sum += more + less;
        }
        const double rate = 0.4 - 0.25 * generation / generations;
        for (std::size_t at = 0; at < mean.size(); ++at)
            mean[at] += rate * slope[at] / std::sqrt(squares);
        std::cout << sum / (2 * pairs_a_generation) << ':';
        for (const int number : std::bit_cast<Numbers>(style_at(slope, 0)))
            std::cout << ' ' << number;
        std::cout << std::endl;
    }
}

} // namespace
} // namespace igroteka::blocks

int main(int count, char** words) {
    using igroteka::blocks::Sight;
    const std::string aim = count == 5 ? words[1] : "";
    if ((aim != "score" && aim != "dig") || std::atoi(words[2]) < 1 || std::atoi(words[3]) < 1) {
        std::cerr << "usage: blocks-tuner score|dig GENERATIONS WIDTH SEED\n";
        return 2;
    }
    igroteka::blocks::tune(aim == "dig" ? Sight::Aim::dig : Sight::Aim::score, std::atoi(words[2]), std::atoi(words[3]),
                           std::strtoull(words[4], nullptr, 10));
    return 0;
}
