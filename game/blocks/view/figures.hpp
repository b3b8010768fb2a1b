#pragma once

// The numbers that tell how a game of Blocks stands, and how well it is played.

#include "engine/play/status.hpp"
#include "engine/session/match.hpp"
#include "engine/ui/page.hpp"
#include "game/blocks/rules/rules.hpp"

namespace igroteka::blocks {

/// Speed, attack, keys, faults and T-spins, the most telling first. Those about keys only if any were used.
std::vector<Figure> tally_figures(const Tally& tally);

bool shows_figures(const Settings& settings);
void figures_setting_row(Page& page, Settings& settings);

/// "2–1", with that player's wins first.
std::string rounds_text(const Contest& contest, int player = 0);

/// What the panel says.
class Scoreboard {
public:
    explicit Scoreboard(const Match<Rules>& match) : match_(match), score_(match.state().score) {}

    Status status(Ui& ui, const Records& records);

private:
    Figure main_figure(Ui& ui, const Records& records);
    std::vector<TableRow> splits(const Records& records);

    const Match<Rules>& match_;
    CountUp score_;
    /// Those of the best sprint but this one. They are kept, as this one may take its place.
    std::vector<std::int64_t> splits_to_beat_;
    std::optional<std::int64_t> time_to_beat_;
};

} // namespace igroteka::blocks
