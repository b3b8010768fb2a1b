#include "game/blocks/view/words.hpp"

#include "engine/core/text.hpp"
#include "engine/language/language.hpp"
#include "engine/session/match.hpp"
#include "engine/ui/panel.hpp"
#include "game/blocks/rules/rules.hpp"

#include <fmt/format.h>

namespace igroteka::blocks {

ModeText mode_text(std::string_view mode) {
    switch (static_cast<Mode>(index_of_name(mode_names, mode, "mode"))) {
    case Mode::marathon: return {tr("Marathon"), tr("Clear 150 rows, faster every ten.")};
    case Mode::sprint: return {tr("Sprint"), tr("Clear 40 rows against the clock.")};
    case Mode::timed: return {tr("Two minutes"), tr("Score as much as you can before time runs out.")};
    case Mode::dig: return {tr("Dig"), tr("Get through ten rows of rubble against the clock.")};
    case Mode::calm: return {tr("Calm"), tr("Nothing falls until you drop it, and every piece can be taken back.")};
    case Mode::research: return {tr("Research"), tr("The 10×10 field on which computer players are compared."), false};
    case Mode::classic: break;
    }
    return {tr("Classic"), tr("A wide field and a bar five long. No previews, no hold, no drop.")};
}

std::string summary(const AnyMatch& match) {
    const auto& game = match_of<Rules>(match);
    const State& state = game.state();
    return (game.setup().is_race() ? race_time(state.time / 1000) : tr_count("{} point", "{} points", state.score)) +
           " · " + tr_count("{} row", "{} rows", state.lines);
}

std::string race_time(std::int64_t milliseconds) {
    return fmt::format("{}.{:02}", clock_text(milliseconds / 1000), milliseconds % 1000 / 10);
}

} // namespace igroteka::blocks
