#pragma once

#include "engine/core/cancel.hpp"
#include "game/lines/player/net/network.hpp"
#include "game/lines/player/net/risk.hpp"

#include <optional>
#include <span>

namespace igroteka::lines::net {

struct Option {
    /// Nothing for a pass.
    std::optional<Step> step;
    int risk = certain_loss;
};

/// How hard to look. It is counted in work, so the answer is the same on every machine.
struct Depth {
    /// The most moves to play out.
    int finalists = 1;
    /// The length of each playout, and the moves played in all of them together.
    int moves_ahead = 0;
    int moves_played = 0;
    /// So many are played out to the end, and ranked.
    int survivors = 1;
};

struct Ranking {
    /// The safest first.
    std::vector<Option> options;
    /// The playouts that each has had.
    int samples = 0;
};

class Search {
public:
    explicit Search(const Network& network) : network_(network) {}

    /// The position that the judge is shown for a move or a pass. Nothing if the game is then lost.
    static std::optional<Position> outcome(Position position, std::optional<Step> step);
    int risk_after(const Position& position, std::optional<Step> step) const;

    /// The scout's `most` moves as the judge sees them, the safest first; a pass if no ball can move.
    std::vector<Option> judge_options(const Position& position, int most);
    /// Plays the options out against the same imagined balls, dropping the worse half after each round.
    Ranking play_off(const Position& position, std::span<const Option> options, const Depth& depth,
                     const Cancel& cancel);
    /// What a play-off would have made of another option, had that survived it.
    int play_out(const Position& position, const Option& option, int moves_ahead, int samples);

private:
    Option safest(const Position& position, int most);
    int playout(Position position, std::optional<Step> step, int moves_ahead, Random dice);

    Network network_;

    MoveParts parts_{};
    std::vector<Lead> leads_;
};

} // namespace igroteka::lines::net
