#include "game/snake/view/words.hpp"

#include "engine/core/text.hpp"
#include "engine/language/language.hpp"
#include "engine/session/match.hpp"
#include "engine/ui/panel.hpp"
#include "game/snake/rules/rules.hpp"

namespace igroteka::snake {

ModeText mode_text(std::string_view mode) {
    switch (static_cast<Mode>(index_of_name(mode_names, mode, "mode"))) {
    case Mode::walls: return {tr("Walls"), tr("The edge of the field is deadly.")};
    case Mode::obstacles: return {tr("Obstacles"), tr("Five courses of stone to wind through.")};
    case Mode::calm: return {tr("Calm"), tr("No death and no hurry: running into yourself only costs you your tail.")};
    case Mode::two: return {tr("Two players"), tr("WASD against the arrows. Eat ten first, or outlive the other.")};
    case Mode::duel: return {tr("Duel"), tr("Against the computer. Eat ten first, or outlive it.")};
    case Mode::classic: break;
    }
    return {tr("Classic"), tr("Leave by one edge and come back by the other. Faster with every bite.")};
}

std::string summary(const AnyMatch& match) {
    const auto& game = match_of<Rules>(match);
    const std::vector<Snake>& snakes = game.state().snakes;
    const std::string score = game.setup().has_rival()
                                  ? std::to_string(snakes[0].score) + "–" + std::to_string(snakes[1].score)
                                  : tr_count("{} point", "{} points", snakes[0].score);
    return score + " · " + time_played(match);
}

} // namespace igroteka::snake
