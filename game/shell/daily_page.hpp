#pragma once

#include "game/shell/daily_results.hpp"
#include "game/shell/shell.hpp"

namespace igroteka {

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
    void heading_row(Ui& ui, Rect row, std::span<const DailyResult> results, Shell& shell) const;
    void games(Page& page, Rect box, int columns, Shell& shell);
    void game_card(Ui& ui, const Rect& box, const DailyResult& result, bool is_next, Shell& shell);

    Day today_;
    Day chosen_;
    Day month_;
    /// The game that was last asked for.
    const Game* asked_for_ = nullptr;
};

} // namespace igroteka
