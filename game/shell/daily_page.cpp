#include "game/shell/daily_page.hpp"

#include "engine/core/text.hpp"
#include "engine/language/language.hpp"
#include "engine/platform/system.hpp"
#include "engine/ui/cards.hpp"
#include "engine/ui/panel.hpp"

namespace igroteka {
namespace {

std::string month_title(Day day) {
    const auto date = date_of(day);
    // Translators: twelve titles of a calendar's pages, each with the year.
    const auto months = split(tr("January {}|February {}|March {}|April {}|May {}|June {}|July {}|August {}|September "
                                 "{}|October {}|November {}|December {}"),
                              '|');
    const std::string year = std::to_string(static_cast<int>(date.year()));
    std::string title(months.at(static_cast<unsigned>(date.month()) - 1));
    return title.replace(title.find("{}"), 2, year);
}

bool is_begun(const Game& game, Day day, Shell& shell) {
    const std::vector<MatchPtr> recent = shell.unfinished(game.kind()).matches;
    return std::any_of(recent.begin(), recent.end(),
                       [day](const MatchPtr& match) { return match->info().daily == day; });
}

void play_daily(const Game& game, Day day, Shell& shell) {
    LaunchRequest request = LaunchRequest::exactly(game.kind(), daily_recipe(game, day), day);
    request.resume = LaunchRequest::Resume::same_day;
    shell.launch(std::move(request));
    // The mode may be new to the player.
    if (game.kind().modes.size() > 1 && !is_begun(game, day, shell))
        shell.notices().confirm(std::string(tr(game.mode(game.daily(day).mode).description)));
}

} // namespace

Choice daily_recipe(const Game& game, Day day) {
    Choice choice = game.daily(day);
    choice.seed = DailyLog::seed_of(day, game.kind().name);
    return choice;
}

Day DailyPage::first_of_month(Day day) {
    return day_of(date_of(day).year() / date_of(day).month() / 1);
}

/// A player who was looking at an earlier round stays with it.
void DailyPage::follow_date(Day today) {
    if (today == today_)
        return;
    if (chosen_ == today_ || chosen_ > today) {
        chosen_ = today;
        month_ = first_of_month(today);
    }
    today_ = today;
}

void DailyPage::frame(Page& page, Shell& shell) {
    constexpr float streaks_height = 84;
    constexpr float calendar_height = 392;
    constexpr float height = streaks_height + metrics::gap_small + calendar_height;
    follow_date(local_day(milliseconds_since_1970()));
    const DailyLog& log = shell.profile().daily();
    page.text(tr("New games every day, the same for everyone. Finish any one of them to keep your streak."),
              fonts::body, Align::centre);
    if (page.width() < 680) {
        streaks(page.ui(), page.take(streaks_height), log);
        games(page.ui(), page.take(height), shell);
        return calendar(page.ui(), page.take(calendar_height), log);
    }
    Rect rest = page.take(height);
    games(page.ui(), rest.cut_left(rest.w * 0.53F, metrics::gap), shell);
    streaks(page.ui(), rest.cut_top(streaks_height, metrics::gap_small), log);
    calendar(page.ui(), rest, log);
}

void DailyPage::streaks(Ui& ui, const Rect& box, const DailyLog& log) const {
    const int streak = log.streak(today_);
    label(ui, captioned_card(ui, box.column(0, 2, metrics::gap_small), tr("Streak")),
          tr_count("{} day", "{} days", streak), {fonts::title, log.kept(today_) ? ui.theme().gold : ui.theme().text});
    label(ui, captioned_card(ui, box.column(1, 2, metrics::gap_small), tr("Longest")),
          tr_count("{} day", "{} days", log.longest_streak(today_)), {fonts::title});
}

void DailyPage::calendar(Ui& ui, const Rect& box, const DailyLog& log) {
    ui.canvas().fill(box, ui.theme().card, metrics::card_radius);
    Rect rest = box.inset(metrics::gap);
    Rect top = rest.cut_top(metrics::control_small, metrics::gap_tiny);
    if (button(ui, key_of("month before"), top.cut_left(metrics::control_small),
               {.icon = "left", .look = Button::Look::link, .enabled = month_ > first_round}))
        month_ = first_of_month(month_ - 1);
    const Day next_month = first_of_month(month_ + 31);
    if (button(ui, key_of("month after"), top.cut_right(metrics::control_small),
               {.icon = "right", .look = Button::Look::link, .enabled = next_month <= today_}))
        month_ = next_month;
    label(ui, top, month_title(month_), {fonts::strong, ui.theme().text, Align::centre});
    // Translators: seven short names, from Monday.
    const auto weekdays = split(tr("Mo|Tu|We|Th|Fr|Sa|Su"), '|');
    const Rect names = rest.cut_top(26);
    for (int column = 0; column < 7; ++column)
        label(ui, names.column(column, 7), weekdays.at(column), {fonts::fine, ui.theme().quiet_text, Align::centre});
    const Day end = first_of_month(month_ + 31);
    const int weeks = (weekday_of(month_) + end - month_ + 6) / 7;
    for (Day day = month_; day < end; ++day)
        day_cell(ui, rest.row((day - month_ + weekday_of(month_)) / 7, weeks, 4).column(weekday_of(day), 7, 4), day,
                 log);
}

void DailyPage::day_cell(Ui& ui, const Rect& box, Day day, const DailyLog& log) {
    const bool open = day <= today_;
    const Touch touch = open ? ui.touch(key_of("day", day), box) : Touch{};
    if (touch.clicked)
        chosen_ = day;
    const bool taken = day == chosen_;
    if (taken || touch.hovered || log.kept(day))
        ui.canvas().fill(box, taken ? ui.theme().accent : ui.theme().raised, 10);
    if (day == today_ && !taken)
        ui.canvas().outline(box, ui.theme().glow, 10, 2);
    label(ui, box.moved({0, -4}), std::to_string(static_cast<unsigned>(date_of(day).day())),
          {fonts::caption,
           taken  ? ui.theme().on_accent
           : open ? ui.theme().text
                  : ui.theme().disabled_text,
           Align::centre});
    const int finished = log.games_finished(day);
    const float pitch = std::min(6.5F, box.w / 7);
    for (int dot = 0; dot < finished; ++dot)
        ui.canvas().disc({box.centre().x + pitch * (static_cast<float>(dot) - static_cast<float>(finished - 1) / 2),
                          box.centre().y + 13},
                         pitch * 0.36F, taken ? ui.theme().on_accent : ui.theme().gold);
    if (touch.focused)
        focus_ring(ui, box, 10);
}

void DailyPage::games(Ui& ui, Rect box, Shell& shell) {
    const std::vector<const Game*> round = shell.catalog().round_of(chosen_);
    const auto count = static_cast<int>(round.size());
    Rect top = box.cut_top(30, metrics::gap_tiny);
    const std::string done =
        std::to_string(shell.profile().daily().games_finished(chosen_)) + " / " + std::to_string(count);
    label(ui, top.cut_right(60), done, {fonts::body, ui.theme().quiet_text, Align::right});
    label(ui, top, chosen_ == today_ ? std::string(tr("Today")) : iso_text(chosen_), {fonts::heading});
    for (int index = 0; index < count; ++index)
        game_row(ui, box.row(index, count, 6), *round[index], shell);
}

void DailyPage::game_row(Ui& ui, const Rect& box, const Game& game, Shell& shell) {
    ui.canvas().fill(box, ui.theme().card, metrics::button_radius);
    Rect rest = box.inset(6);
    const Rect cover = rest.cut_left(rest.h, metrics::gap);
    game.draw_cover(ui, cover, shell.settings());
    const auto result = shell.profile().daily().result(chosen_, game.kind().name);
    if (result)
        done_badge(ui, cover);
    const bool begun = is_begun(game, chosen_, shell);
    const bool being_made = asked_for_ == &game && shell.launcher().pending();
    if (button(ui, key_of("daily", game.kind().name), rest.cut_right(begun ? 136 : 108, metrics::gap_small).inset(4, 7),
               {.text = begun    ? tr("Continue")
                        : result ? tr("Again")
                                 : tr("Play"),
                .look = result ? Button::Look::plain : Button::Look::accent,
                .enabled = !being_made})) {
        asked_for_ = &game;
        play_daily(game, chosen_, shell);
    }
    rest = rest.inset(0, metrics::gap_tiny);
    Rect top = rest.row(0, 2);
    label(ui, top.cut_left(ui.canvas().text_width(game.title(), fonts::strong), metrics::gap), game.title(),
          {fonts::strong});
    if (result && result->value != DailyLog::no_value(result->lower_is_better))
        label(ui, top, game.best_text(*result), {fonts::small, ui.theme().gold, Align::right});
    label(ui, rest.row(1, 2),
          being_made ? std::string(tr("Making a level…")) : game.setup_text(daily_recipe(game, chosen_)),
          {fonts::small, ui.theme().quiet_text});
}

} // namespace igroteka
