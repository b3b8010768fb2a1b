#include "game/shell/replay_screen.hpp"

#include "game/shell/preferences.hpp"
#include "game/shell/program_actions.hpp"
#include "game/shell/rival_words.hpp"
#include "game/shell/sharing.hpp"
#include "game/shell/status_panel.hpp"
#include "game/shell/status_table.hpp"

#include <algorithm>
#include <limits>

namespace igroteka {
namespace {

constexpr Action seeking(std::string_view name, std::string_view label, SDL_Keycode key, Pad pad, int way) {
    return {.name = name, .label = label, .shortcuts = {Shortcut{key}}, .pad = pad, .repeats = true, .value = way};
}

constexpr Action step_back = seeking("step back", translatable("Previous move"), SDLK_LEFT, Pad::left, -1);
constexpr Action step_on = seeking("step on", translatable("Next move"), SDLK_RIGHT, Pad::right, 1);
// Their values are tenths of the replay's length.
constexpr Action skip_back = seeking("skip back", {}, SDLK_PAGEUP, Pad::left_trigger, -1);
constexpr Action skip_on = seeking("skip on", {}, SDLK_PAGEDOWN, Pad::right_trigger, 1);
constexpr Action to_start = seeking("to start", {}, SDLK_HOME, Pad::none, -10);
constexpr Action to_end = seeking("to end", {}, SDLK_END, Pad::none, 10);
constexpr Action stop_before = seeking("stop before", translatable("The one before"), SDLK_UP, Pad::left_bumper, -1);
constexpr Action stop_after = seeking("stop after", translatable("The next one"), SDLK_DOWN, Pad::right_bumper, 1);
constexpr Action use_stops{.name = "use stops", .label = {}};
/// The slider gives it a value, out of so many steps.
constexpr Action seek_to{.name = "seek", .label = {}};
constexpr int seek_steps = 1000;
constexpr Action play_from_here{.name = "play on", .label = translatable("Play on from here")};
constexpr Action same_game{
    .name = "same game", .label = translatable("Try again"), .note = translatable("Play the same game from its start")};
constexpr Action save_as_file{.name = "export", .label = translatable("Save as a file"), .icon = "export"};

/// The nearest stop that way from `time`.
std::optional<Tick> stop_beyond(std::span<const Tick> stops, Tick time, bool forwards) {
    if (const auto after = std::upper_bound(stops.begin(), stops.end(), time); forwards)
        return after == stops.end() ? std::nullopt : std::optional(*after);
    const auto at = std::lower_bound(stops.begin(), stops.end(), time);
    return at == stops.begin() ? std::nullopt : std::optional(*std::prev(at));
}

void stop_controls(Ui& ui, Rect row, float gap, std::string_view label, const ActionHandler& handler, Shell& shell) {
    const float side = ui.target(metrics::control_slim);
    action_button(ui, row.cut_left(side, gap), handler.control(stop_before), shell, {.icon = "previous"});
    action_button(ui, row.cut_right(side, gap), handler.control(stop_after), shell, {.icon = "next"});
    if (button(ui, key_of(use_stops.name), row,
               {.text = label, .lit = shell.settings().flag(preferences::replay_stops)}))
        shell.emit(use_stops);
}

} // namespace

ReplayScreen::ReplayScreen(Shell& shell, const ReplayRequest& request)
    : shell_(shell), game_(shell.catalog().game_of(request.match->kind())), whole_(request.match), own_(request.own),
      shown_(whole_->copy()), playback_(shown_->make_playback()), board_(game_.make_board(*shown_)),
      keys_("replay",
            {actions::pause, actions::slower, actions::faster, step_back, step_on, skip_back, skip_on, to_start, to_end,
             stop_before, stop_after, play_from_here, same_game, actions::review, save_as_file}),
      warns_(!own_ && can_be_claimed(*whole_, game_) && game_.puzzle_id(whole_->choice()).empty() &&
             !shell.launcher().known_deals().knows(*whole_)) {
    const std::optional<std::int64_t> result = can_be_claimed(*whole_, game_) ? result_of(*whole_) : std::nullopt;
    beat_label_ = result ? tr("Beat {}", result_text(game_, whole_->standing(), result)) : std::string(tr("Beat it"));
    if (const auto sent = own_ ? std::nullopt : shell.launcher().known_deals().sent_result(*whole_))
        shell.notify(answer_text(game_, whole_->standing(), claim_of(*whole_), *sent));
}

std::string ReplayScreen::title() const {
    const std::string player = shown_name(whole_->info().player);
    return player.empty() ? std::string(tr("Replay")) : tr("Replay: {}", player);
}

void ReplayScreen::advance(Tick ticks) {
    if (!playing_ || !on_show_)
        return;
    Tick stop = std::numeric_limits<Tick>::max();
    if (shell_.settings().flag(preferences::replay_stops))
        stop = stop_beyond(board_->replay_stops(*whole_).times, playback_->time(), true).value_or(stop);
    playback_->play_for(std::min<Tick>(ticks, ticks_per_second / 4));
    const bool stops = playback_->time() >= stop;
    if (stops)
        playback_->seek(stop);
    playing_ = !stops && !playback_->at_end();
    if (has_shown_deal() && std::exchange(warns_, false)) {
        playback_->seek(playback_->length() / 10);
        playing_ = false;
        shell_.confirm(
            std::string(tr("Beat it now, or watch on: a deal that you have seen ranks with undo and hints.")));
    }
    note_what_was_seen();
}

/// A replay starts by itself, so its first tenth does not count.
bool ReplayScreen::has_shown_deal() const {
    return playback_->time() > playback_->length() / 10;
}

void ReplayScreen::note_what_was_seen() {
    if (has_shown_deal())
        note_deal_seen();
}

/// A player's own game shows them nothing new.
void ReplayScreen::note_deal_seen() {
    if (!own_ && !std::exchange(seen_, true))
        shell_.launcher().known_deals().note_watched(*whole_);
}

bool ReplayScreen::has_button(const Action& action) const {
    return action == actions::pause || (action == actions::review && game_.facts().reviews);
}

ScreenLayout ReplayScreen::frame(Ui& ui, const Rect& area) {
    on_show_ = true;
    board_->catch_up(ui, shell_, playback_->speed());
    const Status status = board_->status(ui, shell_);
    const ReplayStops stops = board_->replay_stops(*whole_);
    const auto stop = std::find(stops.times.begin(), stops.times.end(), playback_->time());
    board_->show_stop(playing_ || stop == stops.times.end() ? std::nullopt
                                                            : std::optional<std::size_t>(stop - stops.times.begin()));
    const int stop_rows = stops.label.empty() ? 0 : 1;
    // A phone has no room for both.
    const float table_height = stop_rows > 0 && ui.is_phone() ? 0 : least_table_height(status.table);
    BoardShape shape = board_->shape();
    shape.is_table = false;
    const ScreenLayout layout =
        lay_out_screen(ui, area, {shape, cards_in(status), 3 + stop_rows, 2 + stop_rows, table_height});
    ui.untouchable_if(true, [&] {
        board_->frame(ui, layout.board, shell_);
        status_panel(ui, layout, status, *this, shell_);
    });
    status_table(ui, layout.remarks, status.table);

    if (stop_rows > 0)
        stop_controls(ui, layout.control_row(0), layout.gap, stops.label, *this, shell_);
    Rect transport = layout.control_row(layout.rows - 2);
    seek_bar(ui, layout.rows == 3 + stop_rows
                     ? layout.control_row(stop_rows)
                     : transport.cut_left(std::min(transport.w * 0.52F, transport.w - 4 * ui.target()), layout.gap));
    const Control pause = control(actions::pause);
    action_button(ui, transport.cut_left(ui.target(transport.w * 0.28F), layout.gap), pause, shell_,
                  {.icon = pause.icon()});
    speed_stepper(ui, transport, playback_->speed(), *this, shell_);
    Rect last = layout.control_row(layout.rows - 1);
    if (game_.facts().reviews)
        action_button(ui, last.cut_left(last.h, layout.gap), control(actions::review), shell_,
                      {.icon = actions::review.icon});
    const Control again = control(same_game);
    const float again_width = button_width(ui, {.text = again.label()});
    const float share = std::clamp(again_width / (again_width + button_width(ui, {.text = tr("Play on")})), 0.4F, 0.6F);
    action_button(ui, last.cut_right((last.w - layout.gap) * share, layout.gap), again, shell_,
                  {.look = Button::Look::accent});
    const std::string_view warning =
        own_ ? tr("It counts as a game with undo") : tr("Another player's game sets no records");
    if (button(ui, key_of(play_from_here.name), last,
               {.text = tr("Play on"), .tooltip = warning, .enabled = !shown_->over()}))
        shell_.emit(play_from_here);

    if (ui.focus() == no_widget && ui.take_confirm())
        shell_.emit(actions::pause);
    if (playing_ || stops.pending)
        ui.animate();
    return layout;
}

void ReplayScreen::seek_bar(Ui& ui, Rect box) {
    const Tick length = playback_->length();
    ui.canvas().fill(box, ui.theme().well, metrics::radius_of(box));
    box = box.inset(metrics::gap_small, 0);
    const std::string whole_time = clock_text(length / ticks_per_second);
    const std::string of_length = box.w > 270 ? " / " + whole_time : "";
    const float clock_width = ui.canvas().text_width(whole_time + of_length, fonts::small) + metrics::gap_small;
    label(ui, box.cut_right(clock_width), clock_text(playback_->time() / ticks_per_second) + of_length,
          {fonts::small, ui.theme().quiet_text, Align::centre});

    const Id id = key_of(seek_to.name);
    // The arrows go by the move, which the slider's own steps would not.
    for (const Action& step : {step_back, step_on})
        if (ui.focus() == id && ui.take_key(step.shortcuts[0].key, Modifiers::none, Repeats::yes))
            shell_.emit(step);
    if (const auto step =
            slider(ui, id, box, static_cast<int>(playback_->time() * seek_steps / length), {0, seek_steps, 1}))
        shell_.ask(ActionEvent{{.name = seek_to.name, .label = {}, .value = *step}});
    ui.offer_tooltip(id, box, tr("← and → go move by move"));
}

ActionState ReplayScreen::state_of(const Action& action) const {
    if (action == actions::pause && !playing_)
        return {.label = tr("Watch the replay"), .icon = playback_->at_end() ? "restart" : "play"};
    if (action == actions::slower || action == actions::faster)
        return {.enabled = playback_->speed() !=
                           (action == actions::slower ? CommandSource::least_speed : CommandSource::top_speed)};
    if (action == actions::review)
        return {.enabled = game_.facts().reviews && whole_->can_undo(), .hidden = !game_.facts().reviews};
    if (action == stop_before || action == stop_after)
        return {.enabled =
                    stop_beyond(board_->replay_stops(*whole_).times, playback_->time(), action.value > 0).has_value()};
    if (action == same_game && !own_)
        return {.label = beat_label_};
    return {};
}

void ReplayScreen::perform(const ActionEvent& event) {
    const Action& action = event.action;
    if (event.released)
        return;
    warns_ = false;
    if (action == actions::pause) {
        if (!playing_ && playback_->at_end())
            playback_->seek(0);
        playing_ = !playing_;
    } else if (action == actions::slower || action == actions::faster) {
        playback_->set_speed(action == actions::slower ? playback_->speed() / 2 : playback_->speed() * 2);
    } else if (action == step_back || action == step_on) {
        playing_ = false;
        playback_->step(action.value > 0);
    } else if (action == skip_back || action == skip_on || action == to_start || action == to_end) {
        playback_->seek(playback_->time() + action.value * (playback_->length() / 10 + 1));
    } else if (action == stop_before || action == stop_after) {
        playing_ = false;
        playback_->seek(stop_beyond(board_->replay_stops(*whole_).times, playback_->time(), action.value > 0)
                            .value_or(playback_->time()));
    } else if (action == use_stops) {
        shell_.settings().set(preferences::replay_stops, !shell_.settings().flag(preferences::replay_stops));
    } else if (action == seek_to) {
        playback_->seek(playback_->length() * action.value / seek_steps);
    } else if (action == play_from_here) {
        note_deal_seen();
        shell_.play_on(*shown_, own_);
    } else if (action == actions::review) {
        note_deal_seen();
        shell_.ask(ReviewRequest{whole_, own_});
    } else if (action == same_game) {
        shell_.confirm({});
        play_against(*whole_, own_, shell_);
    } else if (action == save_as_file) {
        export_replay(*whole_, own_, shell_);
    }
    note_what_was_seen();
}

} // namespace igroteka
