#include "game/lines/player/trained_coach.hpp"

#include "game/lines/player/net/search.hpp"

namespace igroteka::lines {
namespace {

int danger_of(int risk) {
    return static_cast<int>(std::int64_t{risk} * full_danger / net::certain_loss);
}

std::optional<Move> move_or_pass(std::optional<net::Step> step) {
    return step ? std::optional(move_of(*step)) : std::nullopt;
}

std::optional<net::Step> step_of(std::optional<Move> move) {
    return move ? std::optional(net::Step{net::spot_of(move->from), net::spot_of(move->to)}) : std::nullopt;
}

/// The first play-off of a strong hint, which is all that a review has time for.
constexpr net::Depth first_look{.finalists = 16, .moves_ahead = 2, .moves_played = 1500, .survivors = 4};
/// Moves that it puts closer than this are all as good as the best. A strong hint chooses only among them.
constexpr int own_error = 350;
constexpr int most_if_good = least_loss(Grade::inaccuracy) - 1;
/// Below this danger, little that the coach does is decisive.
constexpr int calm = 11;
/// In 98 it plays for points below this danger, in the same way at any effort.
constexpr int end_of_ambition = 26;
constexpr net::Depth look_for_points{.finalists = 10, .moves_ahead = 2, .moves_played = 80};

/// Crowded boards are rare and decide the game, so nearly all the time goes to them.
net::Depth quick_depth(int danger) {
    constexpr int past_saving = 600;
    const int moves = danger < calm ? 0 : std::min(danger * (danger + 40) / 32, danger < past_saving ? 1000 : 200);
    return {.finalists = moves < 40    ? 4
                         : moves < 150 ? 6
                                       : 10,
            .moves_ahead = moves < 300 ? 1 : 2,
            .moves_played = moves};
}

int loss_of(int risk, int least) {
    return std::max(0, net::load_of(risk) - net::load_of(least) - own_error);
}

/// One pair of networks at work on one position.
class Consultation {
public:
    Consultation(const Sight& sight, net::Aim aim, int breadth)
        : search_(net::Network{aim == net::Aim::points ? net::weights_for_points() : net::trained_weights()}),
          position_(position_of(sight)) {
        position_.aim = aim;
        options_ = search_.judge_options(position_, breadth);
    }

    /// At a glance, after the best move.
    int danger() const { return danger_of(options_[0].risk); }

    net::Ranking play_off(const net::Depth& depth, const Cancel& cancel) {
        return search_.play_off(position_, options_, depth, cancel);
    }

    /// On a calm board a line can wait, at no cost and for no gain. People expect it to be cleared, so that comes
    /// first.
    net::Ranking look_first(const Cancel& cancel) {
        net::Ranking ranking = play_off(first_look, cancel);
        for (const std::vector<net::Option>* options : {&ranking.options, &options_}) {
            const auto found = std::find_if(options->begin(), options->end(),
                                            [this](const net::Option& option) { return is_plain_line(option.step); });
            if (found == options->end())
                continue;
            const net::Option line{found->step, ranking.options[0].risk};
            std::erase_if(ranking.options, [&](const net::Option& option) { return option.step == line.step; });
            ranking.options.insert(ranking.options.begin(), line);
            break;
        }
        return ranking;
    }

    /// Looks deeper, but only at moves that the first look could not tell apart.
    std::optional<net::Step> strongest(const Cancel& cancel) {
        std::vector<net::Option> equals = look_first(cancel).options;
        if (is_plain_line(equals[0].step))
            return equals[0].step;
        std::erase_if(equals,
                      [least = equals[0].risk](const net::Option& option) { return loss_of(option.risk, least) > 0; });
        const net::Depth deep{
            .finalists = first_look.survivors, .moves_ahead = 3, .moves_played = std::min(danger() * 200, 9000)};
        return search_.play_off(position_, equals, deep, cancel).options[0].step;
    }

    bool is_plain_line(std::optional<net::Step> step) const {
        const std::optional<net::Position> after = net::Search::outcome(position_, step);
        return danger() < calm && after && after->moves_again;
    }
    bool loses_at_once(std::optional<Move> move) const { return !net::Search::outcome(position_, step_of(move)); }

    /// Of any move, against the same imagined balls as those in the ranking.
    int risk_of(std::optional<Move> move, const net::Ranking& ranking, const net::Depth& depth) {
        const std::optional<net::Step> step = step_of(move);
        for (const net::Option& option : ranking.options)
            if (option.step == step)
                return option.risk;
        return search_.play_out(position_, {step, search_.risk_after(position_, step)}, depth.moves_ahead,
                                ranking.samples);
    }

private:
    net::Search search_;
    net::Position position_;
    /// As the judge sees them, the safest first.
    std::vector<net::Option> options_;
};

Consultation for_survival(const Sight& sight, Effort effort) {
    return {sight, net::Aim::survival, effort == Effort::quick ? 16 : 40};
}

Consultation for_points(const Sight& sight) {
    return {sight, net::Aim::points, 24};
}

bool seeks_points(const Sight& sight) {
    return sight.variant.scoring == Scoring::as_in_98 && sight.landing.size() == net::added_balls &&
           for_survival(sight, Effort::quick).danger() < end_of_ambition;
}

/// A move is poor only if it is both unsafe and short of points. One that is merely safe is good.
Assessment with_points(Assessment found, const Sight& sight, const Cancel& cancel) {
    Consultation coach = for_points(sight);
    const net::Ranking ranking = coach.play_off(look_for_points, cancel);
    const auto loss_for = [&](std::optional<Move> move) {
        // A ball brings about two points.
        const std::int64_t short_by = coach.risk_of(move, ranking, look_for_points) - ranking.options[0].risk;
        return static_cast<int>(
            std::max<std::int64_t>(0, short_by * worth_of_ball / (2 * net::worth_of_point) - own_error));
    };
    found.played.loss = std::min(loss_for(found.played.move), std::max(found.played.loss, most_if_good));
    std::vector<RatedMove> best{{move_or_pass(ranking.options[0].step)}};
    for (const RatedMove& safe : found.best)
        if (safe.move != best[0].move && best.size() < Assessment::most_best)
            best.push_back({safe.move, std::min(loss_for(safe.move), std::max(safe.loss, most_if_good))});
    std::stable_sort(best.begin(), best.end(), [](const RatedMove& a, const RatedMove& b) { return a.loss < b.loss; });
    found.best = std::move(best);
    return found;
}

std::optional<net::Step> best_step(const Sight& sight, Effort effort, const Cancel& cancel) {
    if (seeks_points(sight))
        return for_points(sight).play_off(look_for_points, cancel).options[0].step;
    Consultation coach = for_survival(sight, effort);
    return effort == Effort::strong ? coach.strongest(cancel)
                                    : coach.play_off(quick_depth(coach.danger()), cancel).options[0].step;
}

class TrainedCoach final : public Coach {
public:
    SuggestedMove advise(const Sight& sight, Effort effort, const Cancel& cancel) const override {
        const std::optional<net::Step> step = best_step(sight, effort, cancel);
        return cancel.requested() ? SuggestedMove{} : SuggestedMove{Verdict::found, move_or_pass(step)};
    }

    Assessment assess(const Sight& sight, std::optional<Move> played, const Cancel& cancel) const override {
        Consultation coach = for_survival(sight, Effort::strong);
        const net::Ranking ranking = coach.look_first(cancel);
        const int least = ranking.options[0].risk;
        const int risk = coach.risk_of(played, ranking, first_look);
        Assessment found{{played, loss_of(risk, least)}, {}, danger_of(risk)};
        if (coach.is_plain_line(step_of(played)))
            found.played.loss = std::min(found.played.loss, most_if_good);
        // A board may be all but lost, and yet a move that ends the game is not as good as one that does not.
        if (coach.loses_at_once(played) && !coach.loses_at_once(move_or_pass(ranking.options[0].step)))
            found.played.loss = std::max(found.played.loss, least_loss(Grade::mistake));
        for (const net::Option& option : ranking.options)
            if (found.best.size() < Assessment::most_best)
                found.best.push_back({move_or_pass(option.step), loss_of(option.risk, least)});
        return seeks_points(sight) ? with_points(found, sight, cancel) : found;
    }
};

} // namespace

net::Position position_of(const Sight& sight) {
    net::Position position;
    for (int index = 0; index < sight.board.size(); ++index)
        if (const Cell cell = sight.board.cell_at(index); sight.board[cell] != no_ball)
            position.put(net::spot_of(cell), sight.board[cell] - 1);
    // A row that a script has emptied is filled with colours that nobody knows; different ones are likeliest.
    for (int ball = 0; ball < net::added_balls; ++ball)
        position.next[ball] = static_cast<std::uint8_t>(sight.next.empty() ? ball : sight.next[ball] - 1);
    position.shows_landing = sight.landing.size() == net::added_balls;
    for (int ball = 0; position.shows_landing && ball < net::added_balls; ++ball)
        position.landing[ball] = static_cast<std::uint8_t>(net::spot_of(sight.landing[ball]));
    position.exactly_five = sight.variant.exact;
    return position;
}

Sight sight_of(const net::Position& position) {
    Sight sight{variant_of(Mode::long_lines), Board(net::side, net::side)};
    position.balls.for_each(
        [&](int spot) { sight.board[net::cell_of(spot)] = static_cast<BallColour>(position.colour_at(spot) + 1); });
    for (const int colour : position.next)
        sight.next.push_back(static_cast<BallColour>(colour + 1));
    return sight;
}

const Coach& trained_coach() {
    static const TrainedCoach coach;
    return coach;
}

} // namespace igroteka::lines
