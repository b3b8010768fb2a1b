#include "game/lines/player/trained_coach.hpp"

#include "game/lines/player/net/search.hpp"

namespace igroteka::lines {
namespace {

int danger_of(int risk) {
    return static_cast<int>(std::int64_t{risk} * full_danger / net::certain_loss);
}

std::optional<Move> move_of(std::optional<net::Step> step) {
    return step ? std::optional(Move{net::cell_of(step->from), net::cell_of(step->to)}) : std::nullopt;
}

/// Calm boards need no search, and the time saved there goes to dangerous ones.
net::Depth depth_for(Effort effort, int risk) {
    const int danger = danger_of(risk);
    if (effort == Effort::quick)
        return {.finalists = 8, .moves_ahead = 1, .moves_played = danger < 20 ? 0 : 72};
    return {.finalists = 12, .moves_ahead = 2, .moves_played = std::clamp(danger * 36, 800, 3400)};
}

net::Option best_option(net::Search& search, const net::Position& position, Effort effort, const Cancel& cancel) {
    const std::vector<net::Option> options = search.judge_options(position, effort == Effort::quick ? 16 : 40);
    return search.play_off(position, options, depth_for(effort, options[0].risk), cancel);
}

class TrainedCoach final : public Coach {
public:
    SuggestedMove advise(const Sight& sight, Effort effort, const Cancel& cancel) const override {
        net::Search search(net::Network{net::trained_weights()});
        const net::Option best = best_option(search, position_of(sight), effort, cancel);
        return cancel.requested() ? SuggestedMove{} : SuggestedMove{Verdict::found, move_of(best.step)};
    }

    Comparison compare(const Sight& sight, std::optional<Move> played, Effort effort,
                       const Cancel& cancel) const override {
        net::Search search(net::Network{net::trained_weights()});
        const net::Position position = position_of(sight);
        const auto step =
            played ? std::optional(net::Step{net::spot_of(played->from), net::spot_of(played->to)}) : std::nullopt;
        const bool at_a_glance = effort == Effort::quick;
        const auto best = at_a_glance ? search.judge_options(position, 24)[0].step
                                      : best_option(search, position, effort, cancel).step;
        const auto danger_after = [&](std::optional<net::Step> option) {
            return danger_of(at_a_glance ? search.risk_after(position, option)
                                         : search.play_out(position, option, 2, 64));
        };
        const int danger = danger_after(step);
        const int least = danger_after(best);
        return least < danger ? Comparison{danger, least, move_of(best)} : Comparison{danger, danger, played};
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

const Coach& trained_coach() {
    static const TrainedCoach coach;
    return coach;
}

} // namespace igroteka::lines
