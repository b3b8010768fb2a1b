#include "game/blocks/rivalry.hpp"

#include "engine/session/handicapped_play.hpp"
#include "game/blocks/rules/garbage.hpp"
#include "game/blocks/rules/rules.hpp"

namespace igroteka::blocks {
namespace {

Headway headway_of(const AnyMatch& match) {
    const auto& race = match_of<Rules>(match);
    const int goal = race.setup().goal;
    if (race.setup().mode == Mode::dig)
        return {goal - rows_left_to_dig(race.state()), goal};
    return {std::min<std::int64_t>(race.state().lines, goal), goal};
}

Command slip_of_hand(const Setup& /*setup*/, const State& /*state*/, Random& dice) {
    return static_cast<Move>(dice.below(static_cast<int>(Move::hold) + 1));
}

} // namespace

Rivalry rivalry_on(const Game& game, const Choice& choice) {
    const Setup setup = Rules::configure(choice);
    Rivalry rivalry{.possible = !setup.has_attacks(),
                    .headway = headway_of,
                    .draw_board = [&game](Ui& ui, const Rect& box, const AnyMatch& match, const Settings& settings) {
                        game.draw_thumbnail(ui, box, match, settings);
                    }};
    if (!rivalry.possible || !setup.has_gravity())
        return rivalry;
    const int games = setup.mode == Mode::classic || setup.mode == Mode::dig ? 3 : 1;
    // Here it gains far more from each piece than a person does, so it takes longer over them.
    const int slowness = setup.mode == Mode::dig || setup.mode == Mode::timed ? 25 : 10;
    rivalry.computer = [choice, games, slowness](Strength strength, const Cancel& cancel) {
        const std::array<Handicap, 3> handicaps{
            {{160 * slowness, 30, games}, {90 * slowness, 15, games}, {30 * slowness, 5, games}}};
        return play_with_handicap<Rules>(kind(), choice, handicaps[static_cast<int>(strength)], cancel, slip_of_hand);
    };
    return rivalry;
}

} // namespace igroteka::blocks
