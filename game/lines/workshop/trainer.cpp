// Temporal-difference learning. The coach plays, mostly on crowded boards. At each turn it tries its best move and two
// rivals against the same new balls, and the judge learns the risk that each led to; the scout learns which of its
// moves the judge liked.

#include "game/lines/workshop/trainer.hpp"

#include "game/lines/player/net/search.hpp"
#include "game/lines/rules/variant.hpp"
#include "game/lines/workshop/learner.hpp"

#include <fmt/format.h>

#include <cmath>
#include <ostream>

namespace igroteka::lines::net {
namespace {

/// Games played in turns, so that one lesson is unlike the last.
constexpr int tables = 256;
/// A game is disturbed once in so many moves.
constexpr int stretch_moves = 24;
constexpr int stretch_for_points = 250;
/// The scout's best moves are judged, and a few from further down its list, so that it hears of its oversights.
constexpr int best_leads = 8;
constexpr int other_leads = 4;
constexpr int listed_leads = 48;
/// Moves tried beside the best one.
constexpr int rivals = 2;
constexpr std::size_t scares_kept = 1U << 12U;
constexpr int reports = 20;

template <class Item>
void keep_at_random(std::vector<Item>& items, std::size_t most, const Item& item, Random& dice) {
    if (items.size() < most)
        items.push_back(item);
    else
        items[dice.below(static_cast<int>(most))] = item;
}

class School {
public:
    School(std::uint64_t seed, Aim aim)
        : aim_(aim), dice_(seed), learner_(aim == Aim::points ? Learner(trained_weights()) : Learner(dice_)),
          search_(Network(learner_.weights())) {}

    Learner& learner() { return learner_; }

    void study() {
        Table& table = tables_[dice_.below(tables)];
        if (table.options.empty() || dice_.below(aim_ == Aim::points ? stretch_for_points : stretch_moves) == 0)
            disturb(table);
        const Position game = table.game;
        std::vector<Option> options = std::exchange(table.options, {});
        if (options[0].risk > certain_loss / 12 && options[0].risk < certain_loss / 3 && dice_.below(8) == 0)
            keep_at_random(scares_, scares_kept, game, dice_);
        const Random luck(dice_.next());
        const auto count = static_cast<int>(options.size());
        std::vector<Lesson> lessons;
        for (int tried = 0; tried < std::min(count, 1 + rivals); ++tried) {
            if (tried > 0)
                std::swap(options[tried], options[tried + dice_.below(count - tried)]);
            const std::optional<Position> after = Search::outcome(game, options[tried].step);
            if (!after)
                continue;
            int later = certain_loss;
            if (const std::optional<Position> next = next_turn(*after, luck)) {
                Table reply = consider(*next, tried == 0);
                later = reply.expected_risk;
                if (tried == 0)
                    table = std::move(reply);
            }
            lessons.push_back({*after, risk_before(after->balls.count(), later, aim_)});
        }
        if (!lessons.empty())
            learner_.teach_judge(lessons);
    }

    /// Of games begun on the same crowded boards, the share that is lost before the board has been thinned out.
    double crowded_losses(int games) {
        Random dice(0);
        int lost = 0;
        for (int game = 0; game < games; ++game) {
            Random own_dice(dice.next());
            Position position;
            crowd(position, 42, own_dice);
            bool alive = true;
            while (alive && position.balls.count() > 30) {
                if (const auto step = search_.judge_options(position, best_leads)[0].step)
                    position.move(*step);
                alive = position.finish_turn(own_dice);
            }
            lost += alive ? 0 : 1;
        }
        return static_cast<double>(lost) / games;
    }

    /// In a game of 98, which begins again when it is lost.
    double points_a_move(int moves) {
        Random dice(0);
        Position position{.shows_landing = true, .aim = aim_};
        position.draw_next(dice);
        int points = 0;
        for (int move = 0; move < moves; ++move) {
            const int balls = position.balls.count();
            if (const auto step = search_.judge_options(position, best_leads)[0].step)
                position.move(*step);
            const int added = position.moves_again ? 0 : added_balls;
            if (position.finish_turn(dice))
                points += points_for(Scoring::as_in_98, balls + added - position.balls.count());
            else
                position = {.next = position.next, .landing = position.landing, .shows_landing = true, .aim = aim_};
        }
        return static_cast<double>(points) / moves;
    }

private:
    struct Table {
        Position game;
        /// The safest first; none once the game is lost.
        std::vector<Option> options;
        int expected_risk = certain_loss;
    };

    static std::optional<Position> next_turn(Position after, Random luck) {
        const bool has_landed = after.shows_landing && !after.moves_again;
        if (has_landed)
            after.draw_next(luck);
        return has_landed || after.finish_turn(luck) ? std::optional(after) : std::nullopt;
    }

    static void crowd(Position& position, int balls, Random& dice) {
        while (position.balls.count() < balls) {
            const int colour = dice.below(colours);
            position.put(random_spot(position.empty(), dice), colour);
            position.clear_lines(colour);
        }
        position.draw_next(dice);
    }

    /// Good play seldom meets danger, so it is sought out: in a past scare, or under a shower of extra balls.
    void disturb(Table& table) {
        Position game = table.game;
        const bool lost = table.options.empty();
        const int way = dice_.below(16);
        if (way <= 1 || (lost && (way <= 6 || scares_.empty()))) {
            game = {};
            crowd(game, added_balls + dice_.below(36), dice_);
        } else if ((way <= 5 || lost) && !scares_.empty()) {
            game = dice_.pick(scares_);
        } else if (way <= 11) {
            crowd(game, 28 + dice_.below(24), dice_);
        }
        game.shows_landing = dice_.below(8) == 0 || aim_ == Aim::points;
        game.aim = aim_;
        game.draw_next(dice_);
        table = consider(game, true);
    }

    Table consider(const Position& game, bool teaches_scout) {
        Network(learner_.weights()).scout(game, teaches_scout ? listed_leads : best_leads, parts_, leads_);
        if (leads_.empty()) {
            const int risk = search_.risk_after(game, std::nullopt);
            return {game, {{std::nullopt, risk}}, risk};
        }
        const auto listed = static_cast<int>(leads_.size());
        const int count = std::min(listed, best_leads + other_leads);
        for (int index = best_leads; index < count; ++index)
            std::swap(leads_[index], leads_[index + dice_.below(listed - index)]);
        leads_.resize(count);
        Table table{game};
        std::vector<int> risks;
        for (const Lead& lead : leads_) {
            risks.push_back(search_.risk_after(game, lead.step));
            table.options.push_back({lead.step, risks.back()});
        }
        // Without the other leads, which the rivals do not get.
        table.expected_risk = *std::min_element(risks.begin(), risks.begin() + std::min(count, best_leads));
        std::swap(table.options[0], table.options[std::min_element(risks.begin(), risks.end()) - risks.begin()]);
        if (teaches_scout)
            learner_.teach_scout(game, parts_, leads_, risks);
        return table;
    }

    Aim aim_;
    Random dice_;
    Learner learner_;
    Search search_;
    std::array<Table, tables> tables_;
    MoveParts parts_{};
    std::vector<Lead> leads_;
    std::vector<Position> scares_;
};

} // namespace

std::string train(const Training& training, std::ostream& progress) {
    const auto school = std::make_unique<School>(training.seed, training.aim);
    const auto test_games = static_cast<int>(std::clamp<std::int64_t>(training.moves / 40'000, 0, 200));
    std::int64_t played = 0;
    for (int report = 1; report <= reports; ++report) {
        while (played < training.moves * report / reports) {
            const float part = static_cast<float>(played) / static_cast<float>(training.moves);
            school->learner().set_rate(training.rate * (1.02F - part));
            school->study();
            ++played;
        }
        if (test_games > 0 && training.aim == Aim::points)
            progress << fmt::format("{} moves: {:.2f} points a move", played, school->points_a_move(100 * test_games))
                     << std::endl;
        else if (test_games > 0)
            progress << fmt::format("{} moves: loses {:.1f}% of crowded boards", played,
                                    100 * school->crowded_losses(test_games))
                     << std::endl;
    }
    return encode_weights(school->learner().weights());
}

} // namespace igroteka::lines::net
