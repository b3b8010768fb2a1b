#include "game/shell/app.hpp"

#include "engine/language/language.hpp"
#include "engine/platform/system.hpp"
#include "engine/session/share_code.hpp"
#include "engine/storage/listing.hpp"
#include "engine/ui/file_text.hpp"
#include "engine/ui/stage.hpp"
#include "engine/ui/tooltip.hpp"
#include "game/catalog.hpp"
#include "game/shell/preferences.hpp"
#include "game/shell/sharing.hpp"

#include <utility>

namespace igroteka {

App::App(Profile& profile, const Path& library)
    : profile_(profile), seat_(profile, notices_, library), thumbnails_(PictureLibrary(library)) {
    ui_.use(thumbnails_);
}

void App::play_opened(MatchPtr match, const Path& file) {
    if (match->replay() != Replay::agrees)
        notices_.add(std::string(tr("The game goes on from its last position, but earlier moves cannot be undone.")));
    if (match->replay() == Replay::agrees && (match->over() || extension_of(file) == replay_extension)) {
        seat_.show_replay({std::move(match), false});
        return screens_.follow_requests();
    }
    seat_.sit_at(std::move(match));
    show(Screen::game);
}

void App::advance(Tick ticks) {
    if (screen() == Screen::game)
        seat_.advance(ticks);
    else if (replay())
        replay()->advance(ticks);
}

void App::handle(const Input& input, const FrameContext& context) {
    using Kind = Input::Kind;
    seat_.note_activity();
    if (input.kind == Kind::pointer_move || input.kind == Kind::pointer_leave)
        return ui_.move_pointer(input.kind == Kind::pointer_move ? std::optional(input.position) : std::nullopt);
    if (input.kind == Kind::file_dropped)
        open_file(path_from_utf8(input.text));
    if (input.kind == Kind::focus_lost && screen() == Screen::game)
        seat_.leave(true);
    if (input.kind == Kind::focus_gained && screen() == Screen::game)
        seat_.come_back(true);
    if (input.kind == Kind::pad_lost && screen() == Screen::game)
        seat_.pause();
    constexpr double patience = 60;
    if ((input.kind == Kind::key_down || input.kind == Kind::pointer_down) &&
        (music_until_ > 0 || seat_.match().begun() || screen() == Screen::settings))
        music_until_ = context.now + patience;
    const bool pastes = input.kind == Kind::key_down && input.key == SDLK_v && input.modifiers == Modifiers::command;
    const std::string pasted = pastes ? clipboard_text() : "";
    const bool took_code = holds_code(pasted);
    if (took_code)
        play_code(pasted, seat_);
    ui_.set_drawing(false);
    pass(took_code ? Input{} : as_keys(input), context);
    // The next input is aimed at the screen as this one has left it.
    pass({}, context);
}

Input App::as_keys(const Input& input) {
    const AnyMatch& match = seat_.match();
    // Away from play, a controller's A presses whatever Enter would.
    const bool resting = match.over() || (match.paused() && seat_.countdown() == 0);
    if (screen() != Screen::game || (ui_.focus() != no_widget && ui_.focus() != key_of("board")) ||
        (resting && input.pad == Pad::a))
        return in_menus(input);
    return seat_.keys().in_play(profile_.settings(), input);
}

double App::draw(const FrameContext& context) {
    ui_.set_drawing(true);
    pass({}, context);
    return ui_.wake_time();
}

void App::pass(const Input& input, const FrameContext& context) {
    apply_look(ui_, profile_.settings());
    ui_.rename_keys(replay() ? Ui::KeyNames() : seat_.keys().renamed(profile_.settings()));
    ui_.begin(context.canvas, context.pixels_per_point, context.now, input);
    const Rect window = context.canvas.bounds();
    context.canvas.gradient(window, theme::sky, theme::ground);
    const float margin = window_margin(window);
    Rect body = window;
    Rect strip = body.cut_top(mix(48.F, 66.F, roominess(window))).inset(margin - theme::gap_small, 0);

    Stage stage;
    if (screen() == Screen::game || replay()) {
        stage = game_screen({margin, body.y, body.w - 2 * margin, body.h - margin});
    } else {
        screens_.frame(body, fullscreen_);
    }
    // In a wide window the header keeps near what is beneath it.
    const float content_width = 2 * (stage.info.right() - strip.centre().x + theme::gap);
    strip = Rect::around(strip.centre(), std::min(strip.w, std::max(content_width, 1080.F)), strip.h);
    Header content = screens_.header();
    content.title_centre = (screen() == Screen::game || replay() ? stage.board : strip).centre().x;
    content.not_saving = profile_.failing();
    if (!notices_.waiting().empty())
        content.title = {};
    const HeaderResult result = header(ui_, strip, content, profile_.settings());
    tutor_.point(ui_);
    notices_.frame(ui_, strip, result.free);
    draw_tooltip(ui_, stage.board);
    take_shortcuts();
    ui_.end();
    if (result.chosen)
        screens_.go_back(*result.chosen);
    screens_.follow_requests();
}

Stage App::game_screen(Rect area) {
    if (replay())
        return replay()->frame(ui_, area, seat_);
    const Rect strip = teaching_ ? tutor_.cut_strip(ui_, area, seat_) : Rect{};
    const Stage stage = seat_.frame(ui_, area);
    tutor_.frame(ui_, strip, seat_);
    return stage;
}

void App::take_shortcuts() {
    const auto toggle = [this](Screen page) { show(screen() == page ? Screen::game : page); };
    if (ui_.take_key(SDLK_F11) || ui_.take_key(SDLK_RETURN, Modifiers::alt))
        fullscreen_ = !fullscreen_;
    else if (ui_.take_key(SDLK_F1))
        toggle(Screen::help);
    else if (ui_.take_key(SDLK_F2))
        toggle(Screen::about);
    else if (ui_.take_key(SDLK_F3))
        toggle(Screen::records);
    else if (ui_.take_key(SDLK_F4))
        toggle(Screen::daily);
    else if (ui_.take_key(SDLK_k, Modifiers::command))
        copy_code(seat_.match(), seat_);
    else if (ui_.take_key(SDLK_F10) || ui_.take_key(SDLK_COMMA, Modifiers::command))
        toggle(Screen::settings);
    else if (ui_.take_key(SDLK_F8))
        profile_.settings().set(preferences::sound, !profile_.settings().flag(preferences::sound, true));
    else if (ui_.take_key(SDLK_q, Modifiers::command))
        quitting_ = true;
    else if (ui_.take_key(SDLK_ESCAPE))
        screens_.go_back(screen() != Screen::game || ui_.focus() == no_widget ? screens_.header().back : Screen::game);
}

void App::open_file(const Path& file) {
    try {
        if (const Game* game = game_that_opens(file, &seat_.game()))
            choose_from(*game, file);
        else
            play_opened(open_save_file(file, all_kinds()), file);
    } catch (const BadInput& error) {
        notices_.add(refusal_text(file, error));
    }
}

Application::Chores App::do_chores(Window& window, double now) {
    const bool window_changed = follow_window(window);
    const std::size_t notices_before = notices_.waiting().size();
    const double next_save = profile_.save(now);
    for (const Trouble& trouble : profile_.take_troubles())
        notices_.add(trouble_text(trouble));
    const Tune tune = (replay() ? replay()->game() : seat_.game()).tune();
    const bool musical = now < music_until_ || (screen() == Screen::game && seat_.match().moving());
    const double next_sound =
        seat_.jukebox().play(musical ? &tune : nullptr, ui_.window_active(), profile_.settings(), now);
    if (seat_.jukebox().speaker_missing() && !std::exchange(told_of_silence_, true))
        notices_.add(std::string(tr("No sound device was found.")));
    return {std::min(next_save, next_sound), window_changed || notices_.waiting().size() != notices_before};
}

bool App::follow_window(Window& window) {
    window.set_title(std::string(seat_.game().title()) + " — " + std::string(tr("Igroteka")));
    window.set_typing(screen() == Screen::name);
    if (!placement_)
        window.set_icon({"icon"});
    const Placement before = placement_.value_or(window.placement());
    if (placement_ && fullscreen_ != before.fullscreen)
        window.set_fullscreen(fullscreen_);
    placement_ = window.placement();
    fullscreen_ = placement_->fullscreen;
    preferences::remember_placement(profile_.settings(), before, *placement_);
    return before != *placement_;
}

} // namespace igroteka
