#include "game/shell/daily_page.hpp"

#include "engine/core/text.hpp"
#include "engine/language/language.hpp"
#include "engine/platform/system.hpp"
#include "engine/ui/cards.hpp"
#include "engine/ui/panel.hpp"
#include "engine/ui/thumbnails.hpp"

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

void play_daily(const Game& game, Day day, const DailyPar* par, Shell& shell) {
    LaunchRequest request = LaunchRequest::exactly(game.kind(), daily_recipe(game, day), day);
    request.resume = LaunchRequest::Resume::same_day;
    shell.launch_against(std::move(request), {par ? par->rival : Rival{Rival::Kind::par},
                                              shell.profile().daily().result(day, game.kind().name).has_value()});
    // The mode may be new to the player. A picture or a level speaks for itself.
    if (game.kind().modes.size() > 1 && !game.chooser() && !is_begun(game, day, shell))
        shell.notices().confirm(std::string(tr(game.mode(game.daily(day).mode).description)));
}

/// A result beside its label.
void daily_figure(Ui& ui, Rect row, std::string_view name, std::string_view value, Colour colour) {
    label(ui, row.cut_left(ui.canvas().text_width(name, fonts::small) + 1, metrics::gap_small), name,
          {fonts::small, ui.theme().quiet_text});
    label(ui, row, value, {fonts::strong_caption, colour, Align::right});
}

/// All of a game's card but its picture.
float daily_words_height(const Ui& ui) {
    return 112 + ui.target(metrics::control_slim) + metrics::gap;
}

} // namespace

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
    constexpr float least_for_calendar_beside = 920;
    constexpr float least_for_three_cards = 600;
    Ui& ui = page.ui();
    follow_date(local_day(milliseconds_since_1970()));
    const DailyLog& log = shell.profile().daily();
    page.text(tr("New games every day, the same for everyone. Finish any one of them to keep your streak."),
              fonts::body, Align::centre);

    const int columns = page.width() >= least_for_three_cards ? 3 : 2;
    const auto count = static_cast<int>(shell.catalog().round_of(chosen_).size());
    const int row_count = (count + columns - 1) / columns;
    const auto rows = static_cast<float>(row_count);
    const auto height_with = [&](float picture) {
        return ui.target(metrics::control_slim) + rows * (picture + daily_words_height(ui) + 2 * metrics::gap_small);
    };
    const std::string_view about_par = tr("Par is what the computer makes of the same deal, at moderate strength.");
    const float calendar_height = std::max(392.F, 7 * ui.target() + 54);
    if (page.width() < least_for_calendar_beside || ui.is_phone()) {
        games(page, page.take(height_with(130)), columns, shell);
        page.text(about_par, fonts::small, Align::centre);
        streaks(ui, page.take(streaks_height), log);
        return calendar(ui, page.take(calendar_height), log);
    }
    constexpr float above_and_beneath = 70;
    Rect rest = page.take(std::clamp(page.area().h - above_and_beneath, height_with(96), height_with(200)), 0);
    games(page, rest.cut_left(rest.w * 0.63F, metrics::gap_large), columns, shell);
    streaks(ui, rest.cut_top(streaks_height, metrics::gap_small), log);
    paragraph(ui, rest.cut_bottom(paragraph_height(ui, about_par, fonts::small, rest.w), metrics::gap), about_par,
              {fonts::small, ui.theme().quiet_text, Align::centre});
    calendar(ui, rest, log);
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
    Rect top = rest.cut_top(ui.target(metrics::control_small), metrics::gap_tiny);
    if (button(ui, key_of("month before"), top.cut_left(top.h),
               {.icon = "left", .look = Button::Look::link, .enabled = month_ > first_round}))
        month_ = first_of_month(month_ - 1);
    const Day next_month = first_of_month(month_ + 31);
    if (button(ui, key_of("month after"), top.cut_right(top.h),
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
    for (Day day = month_; day < end; ++day) {
        const Rect cell = rest.row((day - month_ + weekday_of(month_)) / 7, weeks).column(weekday_of(day), 7);
        day_cell(ui, Rect::around(cell.centre(), cell.w, std::min(cell.h, 1.15F * cell.w)).inset(2), day, log);
    }
}

void DailyPage::day_cell(Ui& ui, const Rect& box, Day day, const DailyLog& log) {
    const bool open = day <= today_;
    const Touch touch = open ? ui.touch(key_of("day", day), box.inset(-2)) : Touch{};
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

void DailyPage::heading_row(Ui& ui, Rect row, std::span<const DailyResult> results, Shell& shell) const {
    const DailyLog& log = shell.profile().daily();
    const int finished = log.games_finished(chosen_);
    const bool lacks_par = std::any_of(results.begin(), results.end(),
                                       [](const DailyResult& each) { return each.finished && each.par_text.empty(); });
    const Button copy{.text = tr("Copy results"),
                      .icon = "copy",
                      .tooltip = tr("A few lines for a chat"),
                      .enabled = finished > 0 && !lacks_par};
    if (button(ui, key_of("copy results"), row.cut_right(std::min(row.w * 0.55F, button_width(ui, copy)), metrics::gap),
               copy)) {
        Platform& platform = shell.platform();
        platform.copy_text(
            round_as_text(chosen_, results, chosen_ == today_ ? log.streak(today_) : 0, platform.site_address()));
        shell.confirm(std::string(tr("Results copied.")));
    }
    const std::string day = chosen_ == today_ ? std::string(tr("Today")) : iso_text(chosen_);
    label(ui, row.cut_left(ui.canvas().text_width(day, fonts::heading) + 1, metrics::gap), day, {fonts::heading});
    label(ui, row, std::to_string(finished) + " / " + std::to_string(results.size()),
          {fonts::body, ui.theme().quiet_text});
}

void DailyPage::games(Page& page, Rect box, int columns, Shell& shell) {
    Ui& ui = page.ui();
    std::vector<DailyResult> results;
    for (const Game* game : shell.catalog().round_of(chosen_))
        results.emplace_back(*game, chosen_, shell.profile().daily(), shell.daily_pars().of(ui, *game, chosen_));
    heading_row(ui, box.cut_top(ui.target(metrics::control_slim), metrics::gap_small), results, shell);
    const auto count = static_cast<int>(results.size());
    const int rows = (count + columns - 1) / columns;
    const auto next =
        std::find_if(results.begin(), results.end(), [](const DailyResult& each) { return !each.finished; });
    for (int index = 0; index < count; ++index)
        game_card(
            ui, box.row(index / columns, rows, metrics::gap_small).column(index % columns, columns, metrics::gap_small),
            results[index], results.begin() + index == next, shell);
}

void DailyPage::game_card(Ui& ui, const Rect& box, const DailyResult& result, bool is_next, Shell& shell) {
    const Theme& theme = ui.theme();
    const Game& game = *result.game;
    const DailyPar* par = shell.daily_pars().of(ui, game, chosen_);
    ui.canvas().fill(box, theme.card, metrics::card_radius);
    if (result.makes_par)
        ui.canvas().outline(box, theme.gold.faded(0.6F), metrics::card_radius, 1.5F);
    Rect rest = box.inset(metrics::gap_small + 2);
    const Rect picture = rest.cut_top(box.h - daily_words_height(ui), metrics::gap_tiny);
    // Only a level or a picture has a shape of its own.
    if (par)
        game.draw_thumbnail(ui, game.chooser() ? picture : fitted(1, picture), *par->picture, shell.settings());
    else
        game.draw_cover(ui, fitted(1, picture), shell.settings());
    if (result.finished)
        corner_badge(ui, picture, result.makes_par ? "star" : "check", theme.gold, theme.ground);

    const bool begun = is_begun(game, chosen_, shell);
    const bool being_made = asked_for_ == &game && shell.launcher().pending();
    if (button(ui, key_of("daily", game.kind().name),
               rest.cut_bottom(ui.target(metrics::control_slim), metrics::gap_tiny),
               {.text = begun             ? tr("Continue")
                        : result.finished ? tr("Again")
                                          : tr("Play"),
                .look = is_next ? Button::Look::accent : Button::Look::plain,
                .enabled = !being_made})) {
        asked_for_ = &game;
        play_daily(game, chosen_, par, shell);
    }
    rest = rest.inset(metrics::gap_tiny, 0);
    label(ui, rest.row(0, 4), game.title(), {fonts::strong});
    label(ui, rest.row(1, 4),
          being_made ? std::string(tr("Making a level…")) : game.setup_text(daily_recipe(game, chosen_)),
          {fonts::fine, theme.quiet_text});
    daily_figure(ui, rest.row(2, 4), result.aided ? tr("You, aided") : tr("You"), result.own_text,
                 result.makes_par ? theme.gold : theme.text);
    daily_figure(ui, rest.row(3, 4), tr("Par"), par ? std::string_view(result.par_text) : "…", theme.text);
}

} // namespace igroteka
