#pragma once

#include "game/shell/shell.hpp"

namespace igroteka {

/// That day's game of that kind. A chooser may have yet to make its level.
Choice daily_recipe(const Game& game, Day day);

/// A calendar of the daily rounds, and the games of the day chosen in it.
class DailyPage {
public:
    explicit DailyPage(Day today) : today_(today), chosen_(today), month_(first_of_month(today)) {}

    void frame(Page& page, Shell& shell);

private:
    static Day first_of_month(Day day);
    void follow_date(Day today);
    void streaks(Ui& ui, const Rect& box, const DailyLog& log) const;
    void calendar(Ui& ui, const Rect& box, const DailyLog& log);
    void day_cell(Ui& ui, const Rect& box, Day day, const DailyLog& log);
    void games(Ui& ui, Rect box, Shell& shell);
    void game_row(Ui& ui, const Rect& box, const Game& game, Shell& shell);

    Day today_;
    Day chosen_;
    Day month_;
    /// The game that was last asked for.
    const Game* asked_for_ = nullptr;
};

} // namespace igroteka
