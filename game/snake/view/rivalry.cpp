#include "game/snake/view/rivalry.hpp"

#include "engine/session/handicapped_play.hpp"
#include "game/snake/rules/rules.hpp"
#include "game/snake/view/look.hpp"

namespace igroteka::snake {
namespace {

/// Without the food, which would tell a player who is behind where theirs will fall.
void draw_rivals_field(Ui& ui, const Rect& box, const AnyMatch& match, const Settings& settings) {
    const auto& game = match_of<Rules>(match);
    State state = game.state();
    state.food.reset();
    if (state.round) {
        state.round->cherries.reset();
        state.round->mushroom.reset();
    }
    draw_still_field(ui.canvas(), box, game.setup(), state, Palette(settings));
}

Headway headway_in_level(const AnyMatch& match) {
    const auto& game = match_of<Rules>(match);
    return {game.state().snakes[0].score, game.setup().level->design.goal};
}

Command wrong_turn(const Setup& /*setup*/, const State& /*state*/, Random& dice) {
    return Turn{dice.pick(all_directions)};
}

} // namespace

Rivalry rivalry_on(const Choice& choice) {
    const Setup setup = Rules::configure(choice);
    Rivalry rivalry{.possible = setup.level || setup.snakes() == 1, .draw_board = draw_rivals_field};
    if (setup.level)
        rivalry.headway = headway_in_level;
    // In the calm mode no slip would ever end its game.
    if (setup.mode == Mode::classic || setup.mode == Mode::walls || setup.mode == Mode::obstacles) {
        // With no walls a slip seldom kills, so it takes more of them.
        const int times = setup.mode == Mode::classic ? 2 : 1;
        rivalry.computer = [choice, times](Strength strength, const Cancel& cancel) {
            constexpr std::array slips{40, 12, 3};
            const Handicap handicap{
                .slips = times * slips[static_cast<int>(strength)], .games = 5, .most_plans = 50'000};
            return play_with_handicap<Rules>(kind(), choice, handicap, cancel, wrong_turn);
        };
    }
    return rivalry;
}

} // namespace igroteka::snake
