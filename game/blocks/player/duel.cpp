#include "game/blocks/player/duel.hpp"

#include "game/blocks/player/rival.hpp"
#include "game/blocks/rules/rules.hpp"

#include <chrono>

namespace igroteka::blocks {

Duel play_duel(std::array<int, 2> strengths, std::uint64_t seed) {
    using Clock = std::chrono::steady_clock;
    const Setup setup{.mode = Mode::two, .seed = seed};
    Events events;
    State state = Rules::start(setup, events);
    Random whims(~seed);
    Duel duel;
    std::array<RivalTurn, 2> turns;
    std::array<std::int64_t, 2> planned{-1, -1};
    for (Tick tick = 0; !state.over; ++tick, events.clear()) {
        for (int player = 0; player < 2 && !state.over && state.contest->interval == 0; ++player) {
            const Side& side = state.side(player);
            if (planned[player] != side.turn) {
                planned[player] = side.turn;
                const auto asked = Clock::now();
                turns[player] = plan_turn(Rules::see_as(setup, state, player), strengths[player], whims.next(), {});
                duel.players[player].thinking_seconds += std::chrono::duration<double>(Clock::now() - asked).count();
            }
            if (const std::optional<Move> move = turns[player].tick(side.piece))
                Rules::apply(setup, state, Steer(*move, player), events);
        }
        if (!state.over)
            Rules::tick(setup, state, microseconds_in_tick(tick), events);
    }
    for (const int player : {0, 1}) {
        const Side& side = state.side(player);
        duel.players[player].won = side.won;
        duel.players[player].pieces = side.tally.pieces;
        duel.players[player].sent = side.sent;
    }
    duel.microseconds = state.tally.time;
    return duel;
}

} // namespace igroteka::blocks
