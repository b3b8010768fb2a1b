#include "game/shell/game_screen.hpp"

#include "engine/ui/thumbnails.hpp"
#include "game/shell/preferences.hpp"
#include "game/shell/program_actions.hpp"
#include "game/shell/shell.hpp"
#include "game/shell/status_panel.hpp"
#include "game/shell/status_table.hpp"

#include <algorithm>

namespace igroteka {
namespace {

/// Takes the end card's room from the status and, where that is too little, from the board's. The final position is
/// never covered.
Rect make_room_for_card(ScreenLayout& layout, const Rect& area, float aspect, float height, bool keeps_remarks) {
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
    const float shown_aspect = layout.board.w / std::max(1.F, layout.board.h);
    layout.board.h += layout.remarks.cut_top(keeps_remarks ? 0 : overlap).h;
    layout.board.cut_top(overlap);
    layout.board = aspect > 0 ? fitted(shown_aspect, layout.board) : layout.board;
    return card;
}

/// For a button. Failing all, the last.
std::string_view first_that_fits(Ui& ui, std::span<const std::string> texts, float width) {
    // A label may shrink a little.
    return *std::find_if(texts.begin(), texts.end() - 1,
                         [&](const std::string& text) { return 0.85F * button_width(ui, {.text = text}) <= width; });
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

void add_verdict(EndCard& ending, const RivalVerdict& verdict, const Rival& rival) {
    const bool lost = verdict.outcome == Outcome::loss;
    ending.verdict = verdict.headline;
    ending.is_win = verdict.outcome == Outcome::win;
    ending.results = verdict.results;
    if (!ending.covers_board && !verdict.caveat.empty())
        ending.subtitle = verdict.caveat;
    else if (!ending.covers_board && lost && *ending.is_record)
        ending.subtitle = tr("Still, your best so far");
    ending.is_record = *ending.is_record && !lost;

    if (rival.kind == Rival::Kind::person) {
        ending.second = lost ? actions::try_again : ending.first.value_or(actions::new_game);
        ending.first = actions::send_answer;
    } else if (lost && ending.second != actions::review &&
               (!ending.first || ending.first->label != actions::try_again.label)) {
        // Not "Play again", which would read the same as the other.
        ending.first = ending.first.value_or(actions::new_game);
        ending.second = actions::try_again;
    }
}

/// A record is not cheered before it is known to be no defeat.
void wait_for_verdict(EndCard& ending) {
    ending.is_record = false;
    if (!ending.covers_board)
        ending.subtitle = tr("Your rival is still playing…");
}

} // namespace

ScreenLayout GameScreen::frame(Ui& ui, Rect area) {
    constexpr float remark_with_button = 100;
    GameRunner& runner = shell_.runner();
    follow_runner(ui);
    const Rect tip_strip = tips_.cut_strip(ui, area, shell_);
    const Status status = runner.board().status(ui, shell_);
    const ActionBar bar(shell_, actions_);
    const std::optional<Offer> offer = find_offer(ui);
    LayoutNeeds needs{runner.board().shape(), cards_in(status), bar.rows(), bar.fewest_rows()};
    needs.remark_height = ui.target(status.history ? remark_with_button : needs.remark_height);
    if ((needs.shape.upright_aspect > 0 || needs.shape.is_table) && !offer && status.remark.text.empty() &&
        !runner.match().info().unranked)
        needs.remark_height = 0;
    needs.remark_height = std::max(needs.remark_height, least_table_height(status.table));
    needs.figures = status.figures.size();
    needs.table_height = whole_table_height(status.table);
    const RivalTracker& tracker = shell_.rival();
    const std::optional<RivalVerdict> verdict = rival_verdict(tracker, runner.game(), runner.match());
    const std::optional<EndCard> ending =
        runner.match().over() ? std::optional(whole_ending(ui, status, verdict)) : std::nullopt;
    RivalLayout with_rival = tracker.rival() ? lay_out_with_rival(ui, area, needs, tracker.has_board())
                                             : RivalLayout{lay_out_screen(ui, area, needs)};
    if (ending && !ending->covers_board)
        with_rival.give_way_to_end_card();
    ScreenLayout& layout = with_rival.screen;
    const Rect card = !ending || ending->covers_board
                          ? layout.board
                          : make_room_for_card(layout, area, needs.shape.aspect, least_card_height(ui, *ending),
                                               offer || !status.table.empty());

    board(ui, layout.board, bar);
    status_panel(ui, layout, status, actions_, shell_);
    if (with_rival.card.w > 0)
        rival(ui, with_rival);
    remarks(ui, layout, status, offer);
    bar.frame(ui, layout);
    if (ending)
        end_card(ui, card, *ending, actions_, shell_);
    tips_.frame(ui, tip_strip, shell_);

    if (actions_.waits_for_player() && ui.focus() == no_widget && ui.take_confirm())
        shell_.emit(actions::pause);
    // An arrow too many must not lead Enter to Undo; nor, against a stopwatch, take Space from the next scramble.
    if (ending && ui.focus() == no_widget && ui.take_arrow() && !runner.mode().stopwatch && ui.now() >= ending->since)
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
    shell_.rival().follow(ui, shell_);
    runner.board().catch_up(ui, shell_, runner.watching() ? runner.computer()->speed() : 1);
}

void GameScreen::board(Ui& ui, const Rect& box, const ActionBar& bar) {
    GameRunner& runner = shell_.runner();
    const PlayClock& clock = runner.clock();
    const bool counts_unseen = runner.mode().stopwatch && clock.countdown() > 0;
    const bool stopped = runner.paused() || (clock.stopped() && !clock.stopped_by(PlayClock::Reason::tip) &&
                                             runner.match().progress().moving);
    // The clock has stopped, and so should the thinking.
    const bool hidden = stopped && !runner.watching() && !runner.game().facts().board_shows_in_pause;
    if (counts_unseen)
        ui.canvas().fill(box, ui.theme().well, metrics::card_radius);
    else if (!hidden)
        ui.untouchable_if(stopped || runner.watching(), [&] { runner.board().frame(ui, box, shell_); });
    if (stopped)
        pause_cover(ui, box, hidden, bar);
    if (clock.countdown() == 0)
        return;
    for (const Rect& place : runner.board().countdown_places(box))
        label(ui, place, std::to_string(clock.countdown()),
              {{std::min(160.F, place.w * 0.5F), Weight::bold},
               mix(ui.theme().quiet_text, white, 0.3F).faded(0.55F),
               Align::centre});
}

void GameScreen::rival(Ui& ui, const RivalLayout& layout) {
    const GameRunner& runner = shell_.runner();
    const RivalTracker& tracker = shell_.rival();
    RivalStatus status = rival_status(tracker, runner.game(), runner.match());
    // It would cover the clock of a game that goes on.
    if (runner.in_motion())
        status.tooltip.clear();
    rival_card(ui, layout, status);
    if (layout.board.w <= 0)
        return;
    ui.mark(key_of("rival board"), layout.board);
    if (!tracker.game())
        ui.canvas().fill(layout.board, ui.theme().well, metrics::gap);
    else if (ui.drawing())
        tracker.rivalry().draw_board(ui, layout.board, tracker.game()->shown(), shell_.settings());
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
    const Point sign = rest.cut_top(sign_size).centre();
    if (!hides_board)
        ui.canvas().disc(sign, 0.7F * sign_size, black.faded(0.45F));
    icon(ui, "pause", sign, sign_size, hides_board ? ui.theme().quiet_text : white.faded(0.85F));
    if (hides_board)
        label(ui, rest.cut_top(metrics::control), tr("Paused"), {fonts::title, {}, Align::centre});
    if (needs_button)
        action_button(ui, rest.cut_bottom(button_height), actions_.control(actions::pause), shell_,
                      {.look = Button::Look::accent});
}

std::optional<GameScreen::Offer> GameScreen::find_offer(Ui& ui) {
    GameRunner& runner = shell_.runner();
    if (runner.watched_from())
        return Offer{runner.watched_from(), {std::string(tr("Back to my game"))}};
    MatchPtr match = shell_.launcher().offer_beside(runner.match());
    if (!match)
        return std::nullopt;
    const Game& game = runner.game();
    const bool names_mode =
        game.facts().modes.size() > 1 && !(game.chooser() && match->choice().mode == runner.match().choice().mode);
    std::vector<std::string> texts;
    // Such as a race of another length, or a puzzle of another picture.
    const std::string name = game.list_name(ui, match->choice());
    if (match->choice().mode == runner.match().choice().mode && name != game.list_name(ui, runner.match().choice()))
        texts.push_back(tr("Continue: {}", names_mode ? name : name.substr(0, name.find(" · "))));
    if (names_mode)
        texts.push_back(tr("Continue: {}", game.mode_title(match->choice().mode)));
    texts.emplace_back(tr("Continue"));
    return Offer{std::move(match), std::move(texts)};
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
    const bool shares = !remark.text.empty() || !status.table.empty() || shell_.runner().watching();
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
                        {.text = first_that_fits(ui, offer->texts, box.w),
                         .tooltip = tr("Go back to the game that you left unfinished"),
                         .note = shell_.runner().game().summary(*offer->match)}))
            shell_.resume(offer->match);
    }
    slider_held_ &= slides;
    Rect for_table = room;
    for_table.cut_bottom(remark.text.empty() ? 0 : LayoutNeeds().remark_height);
    if (const float height = status_table(ui, for_table, status.table); height > 0)
        room.cut_top(height, metrics::gap_tiny);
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

EndCard GameScreen::whole_ending(Ui& ui, const Status& status, const std::optional<RivalVerdict>& verdict) {
    // A key or a click that was meant for the last move comes within this.
    constexpr double least_wait = 0.15;
    GameRunner& runner = shell_.runner();
    EndCard ending{runner.board().ending(ui, shell_)};
    ending.title = ending.title.empty() ? tr("Game over") : ending.title;
    ending.result = ending.result.empty() ? runner.game().summary(runner.match()) : ending.result;
    ending.is_record = ending.is_record.value_or(shell_.records().is_record(runner.match()));
    if (verdict)
        add_verdict(ending, *verdict, *shell_.rival().rival());
    else if (shell_.rival().rival())
        wait_for_verdict(ending);
    if (runner.match().info().daily != 0)
        ending.first = actions::daily;
    ending.asks_name = *ending.is_record && asks_name(shell_);
    ending.since = std::max(ending.since, over_since_ + least_wait);
    if (!ending.subtitle.empty() || ending.covers_board)
        return ending;
    // It hides the status, so it repeats the best.
    if (runner.match().info().unranked)
        ending.subtitle = tr("This game sets no records.");
    // The verdict has taken the title's place, and "A draw" alone is no way to greet a solved puzzle.
    else if (const Standing standing = runner.match().standing();
             verdict && standing.lower_is_better && standing.counts && !runner.mode().stopwatch)
        ending.subtitle = ending.title;
    else if (verdict && shell_.rival().rival()->kind == Rival::Kind::best)
        return ending;
    else if (!status.figures.empty() && !*ending.is_record && status.figures[0].best != no_value &&
             !status.figures[0].best.empty())
        ending.subtitle = tr("Your best: {}", status.figures[0].best);
    return ending;
}

} // namespace igroteka
