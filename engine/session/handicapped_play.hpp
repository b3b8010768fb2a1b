#pragma once

// The computer as a rival: a game's adviser, held back so that a person can beat it. It plays by the same rules on the
// same deal, and sees only what a player sees.

#include "engine/session/computer_player.hpp"
#include "engine/session/rival_game.hpp"

namespace igroteka {

struct Handicap {
    /// How long it thinks before each plan, while the game's clock runs.
    int milliseconds = 0;
    /// So many of its commands in a thousand are random ones.
    int slips = 0;
    /// Where luck counts for much it plays several games, and the middle one stands.
    int games = 1;
    /// A game that might never end is stopped after so many plans, with the score that it has.
    int most_plans = 1500;
};

template <GameRules R>
using Slip = typename R::Command (*)(const typename R::Setup&, const typename R::State&, Random&);

/// Plays until the game ends, the adviser gives up, or a limit is reached.
template <GameRules R>
void play_on_with_handicap(Match<R>& match, const Handicap& handicap, Slip<R> slip, Random dice, const Cancel& cancel) {
    constexpr Tick longest_real_time = Tick{30} * 60 * ticks_per_second;
    const bool real_time = match.session().real_time();
    typename R::Adviser adviser;
    PacedPlan<R> plan;
    std::uint64_t turn = match.turn_stamp();
    bool slipped = false;
    bool has_thought = false;
    Tick time = 0;
    int commands = 0;
    for (int plans = 0; plans <= handicap.most_plans && !match.over() && !(real_time && time > longest_real_time);) {
        cancel.throw_if_requested();
        match.take_events();
        if (std::exchange(turn, match.turn_stamp()) != match.turn_stamp()) {
            plan.turn_ended();
            // It notices a slip only when the turn is over.
            if (std::exchange(slipped, false))
                plan.follow({});
        }
        if (!plan.is_due(match.setup(), match.state())) {
            plan.tick_passed();
            match.advance(1);
            ++time;
        } else if (!plan.empty()) {
            const typename R::Command meant = plan.take_command();
            // The first command may be the one that starts the clock.
            const bool slips = dice.below(1000) < handicap.slips && commands > 0;
            match.apply(slips ? slip(match.setup(), match.state(), dice) : meant);
            slipped |= slips;
            ++commands;
        } else if (!std::exchange(has_thought, true)) {
            const Tick thought = Tick{handicap.milliseconds} * ticks_per_second / 1000;
            match.advance(thought);
            time += thought;
        } else {
            plan.follow(adviser.advise(R::see(match.setup(), match.state()), Effort::quick, cancel));
            has_thought = false;
            ++plans;
            if (plan.empty())
                break;
        }
    }
    cancel.throw_if_requested();
}

/// The same deal and handicap give the same game on every machine. Throws Cancelled.
template <GameRules R>
MatchPtr play_with_handicap(const GameKind& kind, const Choice& choice, const Handicap& handicap, const Cancel& cancel,
                            Slip<R> slip = &R::random_command) {
    std::vector<MatchPtr> games;
    // Not the deal's own numbers.
    Random seeds(~choice.seed);
    for (int game = 0; game < handicap.games; ++game) {
        games.push_back(kind.start(choice, 0));
        play_on_with_handicap(match_of<R>(*games.back()), handicap, slip, Random(seeds.next()), cancel);
    }
    return middle_game(std::move(games));
}

} // namespace igroteka
