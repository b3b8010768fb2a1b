#include "game/shell/game_screen.hpp"

#include "engine/ui/thumbnails.hpp"
#include "game/shell/end_card.hpp"
#include "game/shell/preferences.hpp"
#include "game/shell/shell.hpp"
#include "game/shell/status_panel.hpp"

#include <algorithm>

namespace igroteka {
namespace {

/// Takes the end card's room from the status and, where that is too little, from the board's. The final position is
/// never covered.
Rect make_room_for_card(ScreenLayout& layout, const Rect& area, float aspect, float height, bool has_offer) {
    constexpr float width_beside_table = 330;
    if (layout.kind == ScreenLayout::Kind::bar) {
        if (layout.board.w < layout.board.h)
            return layout.board.cut_bottom(height, layout.gap);
        const Rect side = layout.board.cut_right(width_beside_table, layout.gap);
        return Rect::around(side.centre(), side.w, std::min(side.h, 1.4F * height));
    }
    Rect card = layout.status;
    card.h = std::max(card.h, height);
    if (layout.kind == ScreenLayout::Kind::beside) {
        layout.remarks.cut_top(card.h - layout.status.h);
        return card;
    }
    card.y = std::max(area.y, layout.status.bottom() - card.h);
    const float overlap = std::max(0.F, card.bottom() + layout.gap - layout.board.y);
    layout.board.h += layout.remarks.cut_top(has_offer ? 0 : overlap).h;
    layout.board.cut_top(overlap);
    layout.board = aspect > 0 ? fitted(aspect, layout.board) : layout.board;
    return card;
}

/// Only the first record asks, so that a player who wants no name is left in peace.
bool asks_name(Shell& shell) {
    if (!shell.launcher().player().empty() || !shell.teaching())
        return false;
    const std::string game = std::to_string(shell.runner().match().info().started);
    if (shell.settings().text(preferences::name_asked_in).empty())
        shell.settings().set(preferences::name_asked_in, game);
    return shell.settings().text(preferences::name_asked_in) == game;
}

} // namespace

ScreenLayout GameScreen::frame(Ui& ui, Rect area) {
    constexpr float remark_with_button = 100;
    GameRunner& runner = shell_.runner();
    follow_runner(ui);
    const Rect tip_strip = tips_.cut_strip(ui, area, shell_);
    const Status status = runner.board().status(ui, shell_);
    const ActionBar bar(shell_, actions_);
    const std::optional<Offer> offer = find_offer();
    LayoutNeeds needs{runner.board().shape(), cards_in(status), bar.rows(), bar.fewest_rows()};
    needs.remark_height = ui.target(status.history ? remark_with_button : needs.remark_height);
    ScreenLayout layout = lay_out_screen(ui, area, needs);

    const std::optional<Ending> ending = runner.match().over() ? std::optional(whole_ending(ui, status)) : std::nullopt;
    const Rect card =
        !ending || ending->covers_board
            ? layout.board
            : make_room_for_card(layout, area, needs.shape.aspect, least_card_height(ui, *ending), offer.has_value());

    board(ui, layout.board, bar);
    status_panel(ui, layout, status, actions_, shell_);
    remarks(ui, layout, status, offer);
    bar.frame(ui, layout);
    if (ending)
        end_card(ui, card, *ending, actions_, shell_);
    tips_.frame(ui, tip_strip, shell_);

    if (actions_.waits_for_player() && ui.focus() == no_widget && ui.take_confirm())
        shell_.emit(actions::pause);
    // An arrow too many must not lead Enter to Undo.
    if (ending && ui.focus() == no_widget && ui.take_arrow())
        ui.set_focus(key_of("end card", 0));
    // Tab leaves the game for the buttons, where the arrows mean something else.
    if (runner.in_motion() && ui.input().kind == Input::Kind::key_down && ui.input().key == SDLK_TAB)
        shell_.emit(actions::pause);
    const Tick time = runner.match().info().play_time;
    if (runner.counts_time() &&
        std::any_of(status.figures.begin(), status.figures.end(), [](const Figure& each) { return each.ticks; }))
        ui.wake_at(ui.now() + static_cast<double>(ticks_per_second + 1 - time % ticks_per_second) / ticks_per_second);
    return layout;
}

void GameScreen::follow_runner(Ui& ui) {
    GameRunner& runner = shell_.runner();
    const bool is_new = std::exchange(game_shown_, runner.games_taken_up()) != runner.games_taken_up();
    if (is_new)
        ui.start_screen();
    if (!runner.match().over())
        over_since_ = Ui::never;
    else
        over_since_ = is_new ? -Ui::never : std::min(over_since_, ui.now());
    if (runner.in_motion())
        ui.set_focus(no_widget);
    if (runner.in_motion() || (runner.computer() && runner.computer()->thinking()))
        ui.animate();
    runner.board().catch_up(ui, shell_, runner.watching() ? runner.computer()->speed() : 1);
}

void GameScreen::board(Ui& ui, const Rect& box, const ActionBar& bar) {
    GameRunner& runner = shell_.runner();
    const PlayClock& clock = runner.clock();
    const bool stopped = runner.paused() || (clock.stopped() && !clock.stopped_by(PlayClock::Reason::tip) &&
                                             runner.match().progress().moving);
    // The clock has stopped, and so should the thinking.
    const bool hidden = stopped && !runner.watching() && !runner.game().facts().board_shows_in_pause;
    if (!hidden)
        ui.untouchable_if(stopped || runner.watching(), [&] { runner.board().frame(ui, box, shell_); });
    if (stopped)
        pause_cover(ui, box, hidden, bar);
    if (clock.countdown() > 0)
        label(ui, box, std::to_string(clock.countdown()),
              {{std::min(160.F, box.w * 0.5F), Weight::bold},
               mix(ui.theme().quiet_text, white, 0.3F).faded(0.55F),
               Align::centre});
}

void GameScreen::pause_cover(Ui& ui, const Rect& box, bool hides_board, const ActionBar& bar) {
    constexpr float sign_size = 64;
    constexpr float width = 240;
    if (hides_board)
        ui.canvas().fill(box, ui.theme().well, metrics::card_radius);
    const float button_height = ui.target(metrics::control_large);
    const bool needs_button = shell_.runner().paused() && !bar.shows(actions::pause);
    Rect rest = Rect::around(box.centre(), std::min(box.w, width),
                             sign_size + (hides_board ? metrics::control : 0) +
                                 (needs_button ? button_height + metrics::gap : 0));
    icon(ui, "pause", rest.cut_top(sign_size).centre(), sign_size,
         hides_board ? ui.theme().quiet_text : white.faded(0.5F));
    if (hides_board)
        label(ui, rest.cut_top(metrics::control), tr("Paused"), {fonts::title, {}, Align::centre});
    if (needs_button)
        action_button(ui, rest.cut_bottom(button_height), actions_.control(actions::pause), shell_,
                      {.look = Button::Look::accent});
}

std::optional<GameScreen::Offer> GameScreen::find_offer() {
    GameRunner& runner = shell_.runner();
    if (runner.watched_from())
        return Offer{runner.watched_from(), std::string(tr("Back to my game"))};
    MatchPtr match = shell_.launcher().offer_beside(runner.match());
    if (!match)
        return std::nullopt;
    const Game& game = runner.game();
    std::string text = game.facts().modes.size() > 1 ? tr("Continue: {}", game.mode_title(match->choice().mode))
                                                     : std::string(tr("Continue"));
    return Offer{std::move(match), std::move(text)};
}

void GameScreen::remarks(Ui& ui, const ScreenLayout& layout, const Status& status, const std::optional<Offer>& offer) {
    constexpr float least_to_stack = 130;
    constexpr float widest_offer = 300;
    const AnyMatch& match = shell_.runner().match();
    Remark remark = match.over() ? Remark() : status.remark;
    if (remark.text.empty() && match.info().unranked && !match.over() &&
        !(offer && layout.kind == ScreenLayout::Kind::bar))
        remark.text = tr("This game sets no records.");

    Rect room = layout.remarks;
    const bool stacks = layout.kind == ScreenLayout::Kind::beside || room.h >= least_to_stack;
    const bool shares = !remark.text.empty() || shell_.runner().watching();
    const bool slides =
        status.history && !offer && !match.over() && (match.can_redo() || slider_held_) && !remark.action;
    // Where there is room for only one, words that the player has asked for come before the offer.
    const bool cramped = stacks && room.h < ui.target(metrics::bar_row.usual) + layout.gap + metrics::control_slim;
    if (cramped && offer && remark.tone == Tone::quiet)
        remark = {};
    if ((offer && (!cramped || remark.text.empty())) || slides) {
        const float height = layout.kind == ScreenLayout::Kind::bar
                                 ? room.h
                                 : ui.target(offer ? metrics::bar_row.usual : metrics::control_small);
        const float width = layout.kind == ScreenLayout::Kind::bar ? widest_offer : shares ? room.w * 0.46F : room.w;
        const Rect box =
            stacks ? room.cut_bottom(height, layout.gap) : room.cut_right(width, layout.gap).cut_bottom(height);
        if (!offer)
            history_slider(ui, box);
        else if (button(ui, key_of("continue"), box,
                        {.text = offer->text,
                         .tooltip = tr("Go back to the game that you left unfinished"),
                         .note = shell_.runner().game().summary(*offer->match)}))
            shell_.resume(offer->match);
    }
    slider_held_ &= slides;
    if (!thinking_strip(ui, room) && !remark.text.empty())
        remark_card(ui, room, remark, actions_, shell_);
}

/// A solver may take long. False if there is nothing to show.
bool GameScreen::thinking_strip(Ui& ui, Rect room) {
    const GameRunner& runner = shell_.runner();
    const bool thinking =
        runner.game().facts().watch == GameFacts::Watch::solves && runner.computer() && runner.computer()->thinking();
    // Not at once, or a quick answer would make it flicker.
    if (ui.ease(key_of("thinking"), thinking ? 1.F : 0.F, thinking ? 0.4 : 0) < 0.95F || !thinking)
        return false;
    if (progress_strip(ui, room.cut_top(ui.target(metrics::control_large)), tr("Thinking…"),
                       runner.computer()->thinking_progress()))
        shell_.ask([&runner = shell_.runner()] {
            runner.stop_watching();
            runner.computer()->stop();
        });
    return true;
}

void GameScreen::history_slider(Ui& ui, const Rect& box) {
    const Progress progress = shell_.runner().match().progress();
    const Id id = key_of("history");
    ui.canvas().fill(box, ui.theme().well, metrics::radius_of(box));
    const Range turns{0, std::max(1, progress.turns + progress.undone_turns), 1};
    if (const auto turn = slider(ui, id, box.inset(metrics::gap_small, 0), progress.turns, turns))
        shell_.go_to_turn(*turn);
    slider_held_ = ui.is_held(id) || ui.focus() == id;
    ui.offer_tooltip(id, box, tr("Go back and forth through your moves; so does the wheel"));
}

Ending GameScreen::whole_ending(Ui& ui, const Status& status) {
    // A key or a click that was meant for the last move comes within this.
    constexpr double least_wait = 0.15;
    GameRunner& runner = shell_.runner();
    Ending ending = runner.board().ending(ui, shell_);
    ending.title = ending.title.empty() ? tr("Game over") : ending.title;
    ending.result = ending.result.empty() ? runner.game().summary(runner.match()) : ending.result;
    ending.is_record = ending.is_record.value_or(shell_.records().is_record(runner.match()));
    ending.asks_name = *ending.is_record && asks_name(shell_);
    ending.since = std::max(ending.since, over_since_ + least_wait);
    if (!ending.subtitle.empty() || ending.covers_board)
        return ending;
    // It hides the status, so it repeats the best.
    if (runner.match().info().unranked)
        ending.subtitle = tr("This game sets no records.");
    else if (!status.figures.empty() && !*ending.is_record && status.figures[0].best != no_value &&
             !status.figures[0].best.empty())
        ending.subtitle = std::string(tr("Best")) + ": " + status.figures[0].best;
    return ending;
}

} // namespace igroteka
