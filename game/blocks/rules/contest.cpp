#include "game/blocks/rules/contest.hpp"

#include "game/blocks/rules/dealing.hpp"
#include "game/blocks/rules/garbage.hpp"
#include "game/blocks/rules/steering.hpp"

#include <algorithm>

namespace igroteka::blocks {
namespace {

// So that a round between two strong players ends.
constexpr std::int64_t microseconds_per_level = 40'000'000;

/// Marks the events from `first` on as a player's, and passes their attacks to the other.
void pass_attacks(State& state, int player, Events& events, std::size_t first) {
    for (std::size_t index = first; index < events.size(); ++index) {
        events[index].player = player;
        if (const auto* lock = std::get_if<Locked>(&events[index].what))
            receive_attack(state.side(1 - player), lock->clear.attack - lock->clear.cancelled);
    }
}

/// Ends the round if a side has lost. Otherwise only the first player's pieces are turns, as hints and undo go by them.
Effect judge_round(const Setup& setup, State& state, Effect for_first_player) {
    Contest& contest = *state.contest;
    if (!state.over && !contest.rival.over)
        return for_first_player;
    contest.winner = state.over == contest.rival.over ? std::nullopt : std::optional(state.over ? 1 : 0);
    const bool decided = contest.winner && ++contest.wins[*contest.winner] >= setup.wins;
    for (const int player : {0, 1}) {
        state.side(player).over = decided;
        state.side(player).won = decided && contest.winner == player;
    }
    contest.interval = decided ? 0 : round_interval;
    return Effect::ended_turn;
}

void deal_round(const Setup& setup, State& state, Events& events) {
    const std::uint64_t seed = state.random.next();
    for (const int player : {0, 1}) {
        Side& side = state.side(player);
        Side fresh = start_side(setup, seed, events);
        fresh.score = side.score;
        fresh.lines = side.lines;
        fresh.time = side.time;
        fresh.sent = side.sent;
        fresh.turn = side.turn + 1;
        fresh.tally = side.tally;
        fresh.tally.forget_piece();
        side = std::move(fresh);
    }
    state.contest->round_time = 0;
    events.push_back({RoundDealt{}});
}

} // namespace

Effect steer_in_contest(const Setup& setup, State& state, const Steer& steer, Events& events) {
    if (state.contest->interval > 0)
        return Effect::ignored;
    const std::size_t first = events.size();
    const Effect effect = steer_piece(setup, state.side(steer.player), steer, events);
    pass_attacks(state, steer.player, events, first);
    return judge_round(setup, state, steer.player == 0 ? effect : std::min(effect, Effect::changed));
}

Effect pass_time_in_contest(const Setup& setup, State& state, int microseconds, Events& events) {
    Contest& contest = *state.contest;
    if (contest.interval > 0) {
        pass_interval(setup, state, microseconds, events);
        return Effect::changed;
    }
    contest.round_time += microseconds;
    const auto level =
        static_cast<int>(std::min<std::int64_t>(top_level, 1 + contest.round_time / microseconds_per_level));
    std::array<Effect, 2> effects{};
    for (const int player : {0, 1}) {
        const std::size_t first = events.size();
        state.side(player).speed = level;
        effects[player] = pass_time(setup, state.side(player), microseconds, events);
        pass_attacks(state, player, events, first);
    }
    return judge_round(setup, state, effects[0]);
}

void pass_interval(const Setup& setup, State& state, int microseconds, Events& events) {
    int& interval = state.contest->interval;
    const bool dealt = interval <= round_countdown;
    interval = std::max(0, interval - microseconds);
    if (!dealt && interval <= round_countdown)
        deal_round(setup, state, events);
}

} // namespace igroteka::blocks
