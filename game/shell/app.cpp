#include "game/shell/app.hpp"

#include "engine/platform/system.hpp"
#include "engine/session/share_code.hpp"
#include "engine/ui/tooltip.hpp"
#include "game/pictures/library.hpp"
#include "game/shell/more_menu.hpp"
#include "game/shell/preferences.hpp"
#include "game/shell/rival_words.hpp"
#include "game/shell/settings_page.hpp"
#include "game/shell/sharing.hpp"

namespace igroteka {
namespace {

using Kind = Input::Kind;

/// Whether widgets would use it, had one of them the focus.
bool moves_among_widgets(const Input& input) {
    constexpr std::array keys{SDLK_UP, SDLK_RIGHT, SDLK_DOWN, SDLK_LEFT, SDLK_RETURN, SDLK_SPACE, SDLK_TAB};
    return input.kind == Kind::key_down && std::find(keys.begin(), keys.end(), as_navigation(input).key) != keys.end();
}

/// Says what the player should know of a deal that they have played before.
void introduce(const AnyMatch& match, Shell& shell) {
    const std::optional<Rival>& rival = match.info().rival;
    if (const auto sent = rival && rival->kind == Rival::Kind::person
                              ? shell.launcher().known_deals().sent_result(match)
                              : std::nullopt) {
        // Players try their own link before they send it, and should not be told of a draw.
        const bool looks_own = rival->result == sent && rival->name == shown_name(match.info().player);
        const Game& game = shell.runner().game();
        shell.notify(looks_own ? tr("This is the result that you sent: {}.", result_text(game, match.standing(), sent))
                               : answer_text(game, match.standing(), *rival, *sent));
        // The player came for that, and may want no second try.
        if (match.progress().moving)
            shell.runner().pause();
    }
    if (match.info().retried)
        shell.confirm(std::string(tr("A known deal: this try ranks with undo and hints.")));
}

} // namespace

App::App(Profile& profile, Platform& platform, const Catalog& catalog, const StoragePtr& library)
    : shell_(profile, platform, catalog, library), thumbnails_(std::make_shared<PictureLibrary>(library)) {
    ui_.use(thumbnails_);
}

void App::open(const LaunchRequest& request, Challenge challenge) {
    shell_.launcher().request_first(request, std::move(challenge));
    carry_out(true);
}

void App::open(MatchPtr match) {
    shell_.launcher().resume(std::move(match));
    carry_out(true);
}

void App::advance(Tick ticks) {
    if (navigator_.current() == Screen::game)
        shell_.runner().advance(ticks);
    else if (navigator_.replay())
        navigator_.replay()->advance(ticks);
}

void App::handle(const Input& input, const FrameContext& context) {
    shell_.runner().note_activity();
    ui_.set_drawing(false);
    if (input.kind == Kind::pointer_move || input.kind == Kind::pointer_leave) {
        ui_.move_pointer(input.kind == Kind::pointer_move ? std::optional(input.position) : std::nullopt);
        if (navigator_.current() == Screen::game && shell_.runner().mode().follows_pointer)
            pass({}, context);
        return;
    }
    note_input(input, context.now);
    pass(take_key(input) ? Input() : as_navigation(input), context);
    // The next input is aimed at the screen as this one has left it.
    pass({}, context);
}

void App::note_input(const Input& input, double now) {
    constexpr double music_outlasts_input = 60;
    GameRunner& runner = shell_.runner();
    if (input.kind == Kind::focus_gained)
        shell_.upkeep().note_return(now);
    if (input.kind == Kind::file_dropped)
        dropped_.push_back(path_from_utf8(input.text));
    else if (input.kind == Kind::drop_ended)
        open_files(std::exchange(dropped_, {}), shell_);
    else if (input.kind == Kind::focus_lost)
        runner.leave(PlayClock::Reason::another_window);
    else if (input.kind == Kind::focus_gained)
        runner.come_back(PlayClock::Reason::another_window);
    else if (input.kind == Kind::pad_lost && runner.in_motion())
        runner.pause();
    else if (input.kind == Kind::layout_changed)
        runner.keys().forget_layout();
    else if ((input.kind == Kind::key_down || input.kind == Kind::pointer_down) &&
             (music_until_ > 0 || runner.match().begun() || navigator_.current() == Screen::settings))
        music_until_ = now + music_outlasts_input;
}

ActionHandler& App::own_actions() {
    if (ReplayScreen* replay = navigator_.replay()) {
        replay->keys().update(shell_.settings(), shell_.platform());
        return *replay;
    }
    shell_.runner().keys().update(shell_.settings(), shell_.platform());
    return game_actions_;
}

/// A game's keys work whether or not their buttons are on show.
bool App::take_key(const Input& input) {
    const bool widgets_listen = ui_.focus() != no_widget || navigator_.menu_open();
    if (!navigator_.shows_board() || ui_.wants_typing() || (widgets_listen && moves_among_widgets(input)) ||
        !own_actions().take_key(input, shell_))
        return false;
    navigator_.set_menu_open(false);
    return true;
}

double App::draw(const FrameContext& context) {
    ui_.set_drawing(true);
    pass({}, context);
    return ui_.wake_time();
}

void App::pass(const Input& input, const FrameContext& context) {
    const ActionHandler& own = own_actions();
    ui_.begin(context.canvas, chosen_look(shell_.settings()), context.pixels_per_point, context.now, input);
    const Rect window = context.canvas.bounds();
    context.canvas.gradient(window, ui_.theme().sky, ui_.theme().ground);

    Rect strip;
    ScreenLayout layout;
    ui_.untouchable_if(navigator_.menu_open(), [&] { layout = screen_and_header(window, strip); });
    if (navigator_.menu_open()) {
        const ActionBar bar(shell_, game_actions_);
        std::vector<Action> in_header = header_links(ui_, strip);
        if (const std::optional<Control> choice = navigator_.header().choice)
            in_header.push_back(choice->action);
        const auto has_button = [&](const Action& action) {
            return is_among(action, in_header) ||
                   (navigator_.replay() ? navigator_.replay()->has_button(action) : bar.shows(action));
        };
        const Rect room{strip.x, strip.bottom(), strip.w,
                        std::max(0.F, window.h - strip.bottom() - metrics::gap_small)};
        more_menu(ui_, room, own, program_actions_, has_button, navigator_.menu_scroll(), shell_);
    }
    draw_tooltip(ui_, layout.board);
    // After the widgets, of which one may be listening for any key.
    if (program_actions_.take_key(ui_.input(), shell_))
        ui_.take_input();
    ui_.end();
    if (const std::string copied = ui_.take_copied(); !copied.empty())
        shell_.platform().copy_text(copied);

    if (carry_out(ui_.waits_for_work()))
        ui_.animate();
}

ScreenLayout App::screen_and_header(const Rect& window, Rect& strip) {
    const float margin = window_margin(window);
    Rect body = window;
    strip =
        body.cut_top(ui_.target(metrics::header_height.at(roominess(window)))).inset(margin - metrics::gap_small, 0);
    const Rect area{margin, body.y, std::max(0.F, body.w - 2 * margin), std::max(0.F, body.h - margin)};
    ScreenLayout layout;
    if (navigator_.replay())
        layout = navigator_.replay()->frame(ui_, area);
    else if (navigator_.current() == Screen::game)
        layout = game_screen_.frame(ui_, area);
    else
        navigator_.page_frame(body);

    // In a wide window the header keeps near what is beneath it.
    const float right = std::max(layout.board.right(), layout.controls.right());
    const float content_width = 2 * (right - strip.centre().x + metrics::gap);
    if (!navigator_.game_page() || !navigator_.game_page()->fills_window())
        strip =
            Rect::around(strip.centre(), std::min(strip.w, std::max(content_width, metrics::wide_page_width)), strip.h);
    Header content = navigator_.header();
    content.title_centre = (navigator_.shows_board() ? layout.board : strip).centre().x;
    if (!shell_.notices().waiting().empty()) {
        content.title = {};
        content.choice.reset();
    }
    const Rect free = header(ui_, strip, content, program_actions_, shell_);
    game_screen_.point_at_tip(ui_);
    shell_.notices().frame(ui_, strip, free);
    return layout;
}

bool App::carry_out(bool waits) {
    bool busy = shell_.profile().collect(waits);
    for (bool again = true; again; busy |= again) {
        again = shell_.runner().games_taken_up() > 0 && shell_.runner().settle();
        if (const std::optional<Launcher::Launch> launch = shell_.launcher().take(waits)) {
            shell_.runner().take_up(launch->match);
            navigator_.show_new_game();
            if (!launch->match->begun())
                introduce(*launch->match, shell_);
            if (launch->opens_chooser)
                navigator_.show(Screen::chooser);
        } else if (std::optional<Request> request = shell_.take_request(waits)) {
            carry_out(*request);
        } else if (const std::optional<std::string> text = shell_.platform().take_pasted()) {
            paste(*text);
        } else {
            continue;
        }
        again = true;
    }
    return busy || shell_.launcher().pending() || shell_.awaits_replies();
}

void App::carry_out(Request& request) {
    if (const auto* event = std::get_if<ActionEvent>(&request))
        perform(*event);
    else if (const auto* screen = std::get_if<Screen>(&request))
        navigator_.show(*screen);
    else if (const auto* replay = std::get_if<ReplayRequest>(&request))
        navigator_.show(*replay);
    else if (const auto* review = std::get_if<ReviewRequest>(&request))
        navigator_.show(*review);
    else if (auto* page = std::get_if<std::unique_ptr<GamePage>>(&request))
        navigator_.show(std::move(*page));
    else if (const auto* task = std::get_if<std::function<void()>>(&request))
        (*task)();
    else
        navigator_.go_back();
}

void App::perform(const ActionEvent& event) {
    const bool is_programs = program_actions_.keys().find(event.action.name) != nullptr;
    ActionHandler& handler = is_programs ? program_actions_ : own_actions();
    if (event.released ? !is_programs : handler.state_of(event.action).enabled)
        handler.perform(event);
}

void App::paste(const std::string& text) {
    if (ui_.paste_into_field(text))
        return;
    const bool taken = !holds_code(text) && (navigator_.game_page() ? navigator_.game_page()->paste(text)
                                                                    : navigator_.current() == Screen::game &&
                                                                          shell_.runner().board().paste(text, shell_));
    if (!taken)
        play_code(text, shell_);
}

Application::Chores App::do_chores(Window& window, double now) {
    const bool window_changed = follow_window(window);
    Notices& notices = shell_.notices();
    const std::size_t notices_before = notices.waiting().size();
    // An answer may come while no frames are being drawn.
    const bool answered = carry_out(false);
    const double next_save = shell_.profile().save(now);
    const Chores watching = watch_folder_and_date(now);
    for (const Trouble& trouble : shell_.profile().take_troubles())
        notices.add(trouble_text(trouble));

    const Game& game = navigator_.replay() ? navigator_.replay()->game() : shell_.runner().game();
    const bool musical = now < music_until_ || shell_.runner().in_motion();
    Jukebox& jukebox = shell_.jukebox();
    const double next_sound =
        jukebox.play(musical ? &game.facts().tune : nullptr, ui_.window_active(), shell_.settings(), now);
    if (jukebox.speaker_missing() && !std::exchange(told_of_silence_, true))
        notices.add(std::string(tr("No sound device was found.")));
    return {std::min({next_save, next_sound, watching.wake_at}),
            answered || window_changed || watching.redraw || notices.waiting().size() != notices_before,
            navigator_.replay() ? navigator_.replay()->is_playing() : shell_.runner().in_motion()};
}

Application::Chores App::watch_folder_and_date(double now) {
    Upkeep& upkeep = shell_.upkeep();
    Chores chores{Ui::never, upkeep.step(now)};
    if (navigator_.current() == Screen::daily || navigator_.current() == Screen::shelf) {
        // A day begins on a whole minute in any zone. Looking at each also catches up with a laptop that has slept.
        constexpr std::int64_t minute = 60'000;
        const std::int64_t time = milliseconds_since_1970();
        const Day today = local_day(time);
        chores.redraw |= std::exchange(day_shown_, today) != today;
        chores.wake_at = now + static_cast<double>(minute - time % minute) / 1e3;
    }
    if (upkeep.busy())
        chores.wake_at = now + 0.1;
    return chores;
}

bool App::follow_window(Window& window) {
    window.set_title(std::string(shell_.runner().game().title()) + " — " + std::string(tr("Igroteka")));
    std::optional<Rect> caret = ui_.typing_at();
    if (caret) {
        const float scale = window.canvas().scale();
        caret = Rect{caret->x * scale, caret->y * scale, caret->w * scale, caret->h * scale};
    }
    window.set_typing(caret);
    if (!placement_)
        window.set_icon({"icon"});
    const Placement before = placement_.value_or(window.placement());
    if (placement_ && navigator_.full_screen() != before.fullscreen)
        window.set_fullscreen(navigator_.full_screen());
    placement_ = window.placement();
    navigator_.full_screen() = placement_->fullscreen;
    preferences::remember_placement(shell_.settings(), before, *placement_);
    return before != *placement_;
}

} // namespace igroteka
