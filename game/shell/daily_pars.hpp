#pragma once

#include "engine/core/job.hpp"
#include "engine/play/game.hpp"

#include <map>

namespace igroteka {

/// That day's game of that kind. A chooser may have yet to make its level.
Choice daily_recipe(const Game& game, Day day);

/// What the computer makes of one game of a round.
struct DailyPar {
    /// It has no result in a game where the computer is no rival.
    Rival rival = {Rival::Kind::par};
    /// Of the deal, to tell how results are compared and shown.
    Standing ranking = {};
    /// A position to show that gives nothing away: the deal or, in a game of chance, one from the computer's game.
    MatchPtr picture = nullptr;
};

/// The same on every machine. It is for a worker, and throws Cancelled.
DailyPar find_par(const Game& game, Day day, const Cancel& cancel);

/// The pars of the day that was last asked about, which are found in the background.
class DailyPars {
public:
    /// Null until it is known.
    const DailyPar* of(Ui& ui, const Game& game, Day day);

private:
    struct Entry {
        explicit Entry(const WorkQueue& queue) : job(queue) {}

        Job<DailyPar> job;
        std::optional<DailyPar> par;
    };

    Day day_ = 0;
    /// A slow game holds up only half of the others, and the pool keeps threads for saving.
    std::array<WorkQueue, 2> queues_;
    std::map<const Game*, Entry> entries_;
};

} // namespace igroteka
