// The computer as a rival. It needs no pattern tables, as a phone works out the daily par too.

#include "game/sliding/rivalry.hpp"
#include "engine/session/match.hpp"
#include "game/sliding/player/method.hpp"
#include "game/sliding/rules/rules.hpp"

namespace igroteka::sliding {
namespace {

Headway headway_of(const AnyMatch& match) {
    const Board& board = match_of<Rules>(match).state().board;
    return {tiles_at_home(board), board.size() - 1};
}

MatchPtr computers_solve(const Choice& choice, Strength strength, const Cancel& cancel) {
    constexpr std::array milliseconds_a_move{600, 400, 200};
    constexpr int moves_between_wavers = 4;
    MatchPtr match = kind().start(choice, 0);
    Match<Rules>& game = match_of<Rules>(*match);
    const auto play = [&](Tile tile) {
        game.apply(Command{tile});
        if (game.setup().timed)
            game.advance(milliseconds_a_move[static_cast<int>(strength)] * ticks_per_second / 1000);
    };
    const Board board = game.state().board;
    int made = 0;
    for (const Tile tile :
         strength == Strength::hard ? solve_without_tables(board, cancel).tiles : solve_by_method(board)) {
        play(tile);
        // It takes the move back, and makes it again.
        for (int waver = 0; waver < 2 && strength == Strength::easy && made % moves_between_wavers == 0; ++waver)
            play(tile);
        ++made;
    }
    return match;
}

} // namespace

Rivalry rivalry_on(const Choice& choice) {
    // Its board is not shown, as that would give the way away.
    return {.headway = headway_of, .computer = [choice](Strength strength, const Cancel& cancel) {
                return computers_solve(choice, strength, cancel);
            }};
}

} // namespace igroteka::sliding
