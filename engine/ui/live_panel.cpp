#include "engine/ui/live_panel.hpp"

#include "engine/language/language.hpp"

namespace igroteka {
namespace {

constexpr int top_speed = 64;

bool hint_and_watch(Ui& ui, Rect box, float gap, AnyMatch& match, Host& host, std::string_view watch_text,
                    bool accents_hint) {
    const Rect left = box.cut_left((box.w - gap) / 2, gap);
    const bool watching = match.watch_speed() > 0 && !match.over();
    bool hint_asked = false;
    if (watching)
        match.watch(speed_stepper(ui, left, match.watch_speed()));
    else
        hint_asked = hint_button(ui, left, match, host, accents_hint);
    const bool pressed =
        button(ui, key_of("watch"), box,
               {.text = watching ? tr("Take over") : watch_text,
                .icon = watching ? "" : "watch",
                .tooltip = with_key(watching ? tr("Play on from here yourself")
                                             : tr("The computer plays on; this game then sets no records"),
                                    "F5"),
                .look = watching ? Button::Look::accent : Button::Look::plain,
                .enabled = !match.over()}) ||
        ui.take_key(SDLK_F5);
    if (pressed && watching) {
        take_over(match, host);
    } else if (pressed && !match.over()) {
        match.watch(1);
        host.resume();
    }
    return hint_asked;
}

} // namespace

int speed_stepper(Ui& ui, Rect box, int speed) {
    const float side = std::min(box.h, box.w * 0.3F);
    ui.canvas().fill(box, theme::well, std::min(theme::button_radius, box.h * 0.28F));
    const auto step = [&](std::string_view icon, const Rect& place, std::string_view tooltip, bool enabled) {
        return button(ui, key_of(icon), place,
                      {.icon = icon, .tooltip = tooltip, .look = Button::Look::link, .enabled = enabled});
    };
    if (step("minus", box.cut_left(side), with_key(tr("Slower"), "−"), speed > 1) || ui.take_key(SDLK_MINUS) ||
        ui.take_key(SDLK_KP_MINUS))
        speed = std::max(1, speed / 2);
    if (step("plus", box.cut_right(side), with_key(tr("Faster"), "+"), speed < top_speed) || ui.take_key(SDLK_EQUALS) ||
        ui.take_key(SDLK_EQUALS, Modifiers::shift) || ui.take_key(SDLK_PLUS) || ui.take_key(SDLK_KP_PLUS))
        speed = std::min(top_speed, speed * 2);
    label(ui, box, "×" + std::to_string(speed), {theme::strong, theme::text, Align::centre});
    return speed;
}

LiveRows live_rows(const Stage& stage) {
    const auto place = [&](int index) {
        return stage.portrait ? stage.controls.row(index / 2, 2, stage.gap).column(index % 2, 2, stage.gap)
                              : stage.controls.row(index, 4, stage.gap);
    };
    return {place(0), place(1), place(2), place(3)};
}

void mode_button(Ui& ui, const Rect& box, std::string_view title, Host& host) {
    if (button(ui, key_of("mode"), box,
               {.text = title, .icon = "modes", .tooltip = tr("Choose a mode"), .keeps_text = true}))
        host.show_modes();
}

void pause_button(Ui& ui, const Rect& box, const AnyMatch& match, Host& host, std::optional<Colour> face) {
    const bool resting = match.paused() && host.countdown() == 0;
    const bool pressed = button(ui, key_of("pause"), box,
                                {.text = resting ? tr("Continue") : tr("Pause"),
                                 .icon = resting ? "play" : "pause",
                                 .look = resting ? Button::Look::accent : Button::Look::plain,
                                 .enabled = !match.over(),
                                 .face = face}) ||
                         ui.take_key(SDLK_p) || ui.take_key(SDLK_PAUSE) ||
                         (resting && ui.focus() == no_widget && ui.take_confirm());
    if (pressed && resting)
        host.resume();
    // Tab leaves the game for the buttons, where the arrows mean something else.
    else if (pressed || (ui.input().kind == Input::Kind::key_down && ui.input().key == SDLK_TAB))
        host.pause();
}

void draw_countdown(Ui& ui, const Rect& field, const Host& host) {
    if (host.countdown() > 0)
        label(ui, field, std::to_string(host.countdown()),
              {{std::min(160.F, field.w * 0.5F), Weight::bold}, theme::text.faded(0.3F), Align::centre});
}

bool computer_buttons(Ui& ui, Rect box, float gap, AnyMatch& match, Host& host, bool accents_hint) {
    return hint_and_watch(ui, box, gap, match, host, tr("Watch"), accents_hint);
}

void solver_buttons(Ui& ui, const Rect& box, float gap, AnyMatch& match, Host& host) {
    // A puzzle has no pause to come back from, so whatever would pause the computer stops it.
    if (match.paused()) {
        match.stop_thinking();
        match.set_paused(false);
    }
    // Not at once, or a quick answer would make the buttons flicker.
    const bool long_wait =
        ui.ease(key_of("thinking"), match.thinking() ? 1.F : 0.F, match.thinking() ? 0.4 : 0) > 0.95F;
    if (!long_wait || !match.thinking())
        hint_and_watch(ui, box, gap, match, host, tr("Solve"), false);
    else if (progress_strip(ui, box, tr("Thinking…"), match.thinking_progress()) || ui.take_key(SDLK_ESCAPE))
        match.stop_thinking();
}

std::string running_clock(Ui& ui, const AnyMatch& match, const Host& host) {
    const Tick time = match.marks().play_time;
    if (host.clock_runs())
        ui.wake_at(ui.now() + static_cast<double>(ticks_per_second + 1 - time % ticks_per_second) / ticks_per_second);
    return clock_text(time / ticks_per_second);
}

void take_over(AnyMatch& match, Host& host) {
    match.watch(0);
    host.pause();
    host.resume();
}

void offer_button(Ui& ui, Rect& box, float gap, Host& host) {
    constexpr float offer_height = 52;
    constexpr float least_card_height = 72;
    const std::optional<Offer> offer = host.offer();
    // Not "Continue", which here ends a pause.
    if (offer && box.h >= least_card_height + gap + offer_height &&
        button(ui, key_of("continue"), box.cut_bottom(offer_height, gap),
               {.text = tr("Back to: {}", offer->mode),
                .tooltip = tr("Go back to the game that you left unfinished"),
                .note = offer->progress}))
        host.continue_offered();
}

void live_end_card(Ui& ui, const Stage& stage, const Rect& tall_room, EndCard card, const ScoreCard& score,
                   Host& host) {
    // It hides the score card, so it repeats the best.
    const std::string best = std::string(tr("Best")) + ": " + score.best;
    if (!card.is_record && score.best != no_best)
        card.subtitle = best;
    card.fills_room = true;
    end_card(ui, stage.portrait ? tall_room : stage.info, card, host);
}

} // namespace igroteka
