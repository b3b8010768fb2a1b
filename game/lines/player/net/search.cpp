#include "game/lines/player/net/search.hpp"

#include "game/lines/rules/variant.hpp"

namespace igroteka::lines::net {
namespace {

/// Moves judged at each turn of a playout.
constexpr int playout_breadth = 2;
constexpr int breadth_for_points = 4;
/// The judge's first opinion of a move counts as much as this many playouts.
constexpr int weight_of_first_opinion = 4;

/// Imagined balls follow from what is on show, and from nothing else.
Random dice_for(const Position& position) {
    return Random(position.balls.low * 31 + position.balls.high);
}

int less_points(int risk, Aim aim, int balls_cleared) {
    return aim == Aim::points ? std::max(0, risk - worth_of_point * points_for(Scoring::as_in_98, balls_cleared))
                              : risk;
}

/// A deeper play-off meets other balls than the one before it, whose winners were a little lucky with those.
Random seeds_for(const Position& position, int moves_ahead) {
    return Random(dice_for(position).next() + moves_ahead);
}

} // namespace

std::optional<Position> Search::outcome(Position position, std::optional<Step> step) {
    if (step)
        position.move(*step);
    if (position.moves_again)
        return position;
    Random dice = dice_for(position);
    const bool survives = position.shows_landing ? position.add_balls(dice) : position.empty().count() >= added_balls;
    return survives ? std::optional(position) : std::nullopt;
}

int Search::risk_after(const Position& position, std::optional<Step> step) const {
    const std::optional<Position> after = outcome(position, step);
    if (!after)
        return certain_loss;
    const int added = after->moves_again ? 0 : added_balls;
    return less_points(risk_of(network_.judge(*after).log_odds), position.aim,
                       position.balls.count() + added - after->balls.count());
}

std::vector<Option> Search::judge_options(const Position& position, int most) {
    network_.scout(position, most, parts_, leads_);
    std::vector<Option> options;
    options.reserve(leads_.size());
    for (const Lead& lead : leads_)
        options.push_back({lead.step, risk_after(position, lead.step)});
    if (options.empty())
        options.push_back({std::nullopt, risk_after(position, std::nullopt)});
    std::stable_sort(options.begin(), options.end(), [](const Option& a, const Option& b) { return a.risk < b.risk; });
    return options;
}

Option Search::safest(const Position& position, int most) {
    network_.scout(position, most, parts_, leads_);
    if (leads_.empty())
        return {std::nullopt, risk_after(position, std::nullopt)};
    Option best{leads_[0].step};
    for (const Lead& lead : leads_)
        if (const int risk = risk_after(position, lead.step); risk < best.risk)
            best = {lead.step, risk};
    return best;
}

int Search::playout(Position position, std::optional<Step> step, int moves_ahead, Random dice) {
    const int before = position.balls.count();
    if (step)
        position.move(*step);
    const int added = position.moves_again ? 0 : added_balls;
    int balls = position.balls.count();
    // Dice are used only when balls come, so a line made sooner or later leaves the same balls to follow.
    if (!position.finish_turn(dice))
        return risk_before(balls, certain_loss, position.aim);
    balls = position.shows_landing ? position.balls.count() : balls;
    const Option reply = safest(position, position.aim == Aim::points ? breadth_for_points : playout_breadth);
    const int later = moves_ahead > 1 ? playout(position, reply.step, moves_ahead - 1, dice) : reply.risk;
    return less_points(risk_before(balls, later, position.aim), position.aim, before + added - position.balls.count());
}

int Search::play_out(const Position& position, const Option& option, int moves_ahead, int samples) {
    Random seeds = seeds_for(position, moves_ahead);
    std::int64_t total = std::int64_t{option.risk} * weight_of_first_opinion;
    for (int sample = 0; sample < samples; ++sample)
        total += playout(position, option.step, moves_ahead, Random(seeds.next()));
    return static_cast<int>(total / (samples + weight_of_first_opinion));
}

Ranking Search::play_off(const Position& position, std::span<const Option> options, const Depth& depth,
                         const Cancel& cancel) {
    struct Finalist {
        std::optional<Step> step;
        std::int64_t total;
    };
    std::vector<Finalist> field;
    // A move half as risky again as the safest is not worth the work.
    for (const Option& option : options)
        if (std::ssize(field) < depth.survivors ||
            (std::ssize(field) < depth.finalists && option.risk <= options[0].risk + options[0].risk / 2))
            field.push_back({option.step, std::int64_t{option.risk} * weight_of_first_opinion});
    std::vector<int> rounds;
    for (auto size = static_cast<int>(field.size()); size > 1; size = std::max((size + 1) / 2, depth.survivors)) {
        rounds.push_back(size);
        if (size <= depth.survivors)
            break;
    }
    Random seeds = seeds_for(position, depth.moves_ahead);
    Ranking ranking;
    for (const int size : rounds) {
        field.resize(size);
        const int more = depth.moves_played / (static_cast<int>(rounds.size()) * size * depth.moves_ahead);
        for (int sample = 0; sample < more && !cancel.requested(); ++sample, ++ranking.samples) {
            const Random dice(seeds.next());
            for (Finalist& finalist : field)
                finalist.total += playout(position, finalist.step, depth.moves_ahead, dice);
        }
        std::stable_sort(field.begin(), field.end(), [](const auto& a, const auto& b) { return a.total < b.total; });
    }
    for (const Finalist& finalist : field)
        ranking.options.push_back(
            {finalist.step, static_cast<int>(finalist.total / (ranking.samples + weight_of_first_opinion))});
    return ranking;
}

} // namespace igroteka::lines::net
