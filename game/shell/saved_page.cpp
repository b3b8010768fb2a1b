#include "game/shell/saved_page.hpp"

#include "engine/language/language.hpp"
#include "engine/platform/system.hpp"
#include "game/shell/pages.hpp"
#include "game/shell/rival_words.hpp"

namespace igroteka {
namespace {

/// A summary names its level, for the shelf. Here the headline does.
std::string summary_beneath(std::string_view headline, std::string summary) {
    constexpr std::string_view between = " · ";
    const std::string named = std::string(headline).append(between);
    // A title may itself have parts.
    for (std::size_t end = summary.rfind(between); end != std::string::npos && end > 0;
         end = summary.rfind(between, end - 1))
        if (named.starts_with(std::string_view(summary).substr(0, end + between.size())))
            return summary.substr(end + between.size());
    return summary;
}

std::string kind_of_save(const MatchInfo& info) {
    if (info.daily != 0)
        return std::string(tr("Daily round"));
    if (info.unranked)
        return std::string(tr("Unranked"));
    return info.rival ? tr("Rival: {}", rival_title(*info.rival)) : "";
}

void describe(Ui& ui, const Rect& box, const MatchInfo& info) {
    const TextStyle quiet{fonts::small, ui.theme().quiet_text};
    label(ui, box.row(0, 2), kind_of_save(info), quiet);
    if (info.started > 0)
        // Translators: a strftime format.
        label(ui, box.row(1, 2), local_time(info.started, tr("%Y-%m-%d, %H:%M")), quiet);
}

} // namespace

void SavedPage::list_more(SavedGames& games) {
    const RecentGames found = games.unfinished(wanted_);
    if (!found.complete)
        return;
    has_more_ = found.matches.size() == std::exchange(wanted_, 0);
    for (const MatchPtr& match : found.matches)
        if (std::none_of(rows_.begin(), rows_.end(), [&](const Row& row) { return row.match == match; }))
            rows_.push_back({match});
}

void SavedPage::frame(Page& page, Shell& shell) {
    if (const Game* chosen = game_tabs(page, key_of("saved game"), *game_, shell))
        *this = SavedPage(*chosen);
    if (wanted_ > 0)
        list_more(shell.profile().games(game_->kind()));
    if (rows_.empty() && wanted_ == 0)
        paragraph(page.ui(), page.take(200),
                  tr("No unfinished games yet.\nA game that you leave midway will wait for you here."),
                  {fonts::body, page.ui().theme().quiet_text, Align::centre});
    for (Row& each : rows_)
        row(page, shell, each);
    if (has_more_ && button(page.ui(), key_of("older"), page.take_controls(metrics::control_large),
                            {.text = tr("Show older games")}))
        wanted_ = rows_.size() + batch;
}

void SavedPage::row(Page& page, Shell& shell, Row& row) {
    Ui& ui = page.ui();
    const Game& game = *game_;
    SavedGames& games = shell.profile().games(game.kind());
    const float button_side = ui.target(metrics::control_small);
    const Rect box = page.take(88 + button_side);
    const Id id = key_of("saved", &row - rows_.data());
    Rect rest = box.inset(metrics::gap_small);
    const Rect picture = rest.cut_left(116, metrics::gap);
    rest = rest.inset(metrics::gap_tiny);
    const Rect headline = rest.cut_top(28);
    const Rect progress = rest.cut_top(22);
    Rect buttons = Rect(rest).cut_right(button_side + (page.width() > 600 ? 160 : 136)).cut_bottom(button_side);
    rest.cut_right(buttons.w, metrics::gap_small);
    const Rect bin = buttons.cut_right(buttons.h, metrics::gap_tiny);
    const Rect action = buttons;
    if (page.in_view(box)) {
        ui.canvas().set_opacity(row.deleted ? 0.35F : 1);
        ui.canvas().fill(box, ui.theme().card, metrics::card_radius);
        game.draw_thumbnail(ui, picture, *row.match, shell.settings());
        const std::string name = game.list_name(ui, row.match->choice());
        label(ui, headline, name, {fonts::heading});
        label(ui, progress, summary_beneath(name, game.summary(*row.match)), {fonts::small});
        describe(ui, rest.cut_bottom(metrics::control_small), row.match->info());
        ui.canvas().set_opacity(1);
    }
    if (row.deleted) {
        // Not under the bin, where a double click would undo the deletion.
        if (button(ui, id, action, {.text = tr("Restore")})) {
            shell.ask([&games, match = row.match] { games.keep(match); });
            row.deleted = false;
        }
        return;
    }
    const bool in_play = row.match == shell.runner().shared_match();
    if (button(ui, id, action,
               {.text = in_play ? tr("In play") : tr("Continue"),
                .look = in_play ? Button::Look::plain : Button::Look::accent}))
        in_play ? shell.ask(Screen::game) : shell.resume(row.match);
    if (!in_play && button(ui, key_of(id, "bin"), bin,
                           {.icon = "bin", .tooltip = tr("Delete this game"), .look = Button::Look::link})) {
        shell.ask([&games, match = row.match] { games.discard(match); });
        row.deleted = true;
        if (ui.focus() != no_widget)
            ui.set_focus(id);
    }
}

} // namespace igroteka
