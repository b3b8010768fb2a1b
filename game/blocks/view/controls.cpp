#include "game/blocks/view/controls.hpp"

#include "engine/language/language.hpp"
#include "engine/ui/key_map.hpp"
#include "engine/ui/key_rows.hpp"
#include "engine/ui/live_panel.hpp"

namespace igroteka::blocks {
namespace {

// In the order of Move.
constexpr std::array<KeyAction, 7> piece_keys{{
    {"left", translatable("Left"), {SDL_SCANCODE_LEFT, SDL_SCANCODE_A}, Pad::left},
    {"right", translatable("Right"), {SDL_SCANCODE_RIGHT, SDL_SCANCODE_D}, Pad::right},
    {"rotate", translatable("Rotate clockwise"), {SDL_SCANCODE_UP, SDL_SCANCODE_X}, Pad::a},
    {"rotate_back", translatable("Rotate anticlockwise"), {SDL_SCANCODE_Z, SDL_SCANCODE_UNKNOWN}, Pad::x},
    {"down", translatable("Soft drop"), {SDL_SCANCODE_DOWN, SDL_SCANCODE_S}, Pad::down},
    {"drop", translatable("Hard drop"), {SDL_SCANCODE_SPACE, SDL_SCANCODE_UNKNOWN}, Pad::right_bumper},
    {"hold", translatable("Hold the piece"), {SDL_SCANCODE_C, SDL_SCANCODE_LSHIFT}, Pad::left_bumper},
}};
std::optional<int> action_at(SDL_Scancode place) {
    for (const KeyAction& action : piece_keys)
        if (place != SDL_SCANCODE_UNKNOWN && (action.usual[0] == place || action.usual[1] == place))
            return static_cast<int>(&action - piece_keys.data());
    return std::nullopt;
}

struct Interval {
    std::string_view setting;
    std::string_view title;
    /// In milliseconds.
    int usual;
    Range range;

    int microseconds(const Settings& settings) const {
        return 1000 * settings.number(setting, usual, range.least, range.most);
    }
};

constexpr Interval repeat_delay{"blocks.repeat_delay", translatable("Repeat delay"), 165, {50, 400, 5}};
constexpr Interval repeat_interval{"blocks.repeat_interval", translatable("Repeat interval"), 33, {0, 100, 1}};
constexpr Interval lowering_interval{"blocks.lowering_interval", translatable("Soft drop interval"), 33, {0, 100, 1}};

} // namespace

void Controls::take_keys(Ui& ui, Host& host) {
    const Input input = ui.input();
    if (input.kind == Input::Kind::key_up) {
        sideways_.release(input.place);
        downwards_.release(input.place);
    }
    const bool resting = match_.paused() && host.countdown() == 0;
    if (input.kind != Input::Kind::key_down || input.is_shortcut() || ui.focus() != no_widget)
        return;
    const std::optional<int> action = action_at(input.place);
    // In a pause, Space continues.
    if (!action || (resting && input.key == SDLK_SPACE))
        return;
    ui.take_input();
    if (input.repeat)
        return;
    const auto move = static_cast<Move>(*action);
    // Not by the hold key, which is also the Shift of "+".
    if (match_.watch_speed() > 0 && match_.moving() && move != Move::hold)
        take_over(match_, host);
    if (move == Move::left || move == Move::right)
        sideways_.press(input.place, *action);
    if (move == Move::down) {
        downwards_.press(input.place, *action);
        turn_when_lowered_ = match_.turns();
    }
    match_.push(move);
}

void Controls::tick(const Settings& settings) {
    const int microseconds = microseconds_in_tick(ticks_++);
    const auto repeat = [&](KeyRepeat& key, KeyRepeat::Timing timing) {
        const auto [action, times] = key.tick(microseconds, timing);
        for (int time = 0; time < times; ++time)
            match_.push(static_cast<Move>(action));
    };
    repeat(sideways_, {repeat_delay.microseconds(settings), repeat_interval.microseconds(settings)});
    const int lowering = lowering_interval.microseconds(settings);
    if (match_.setup().mode != Mode::classic)
        return repeat(downwards_, {lowering, lowering});
    // Here lowering also fixes the figure: a tap must be one row, and a held key must not run on into the next figure.
    if (match_.turns() != turn_when_lowered_)
        downwards_.release_all();
    repeat(downwards_, {repeat_delay.microseconds(settings), std::max(lowering, 5000)});
}

void Controls::release_all() {
    sideways_.release_all();
    downwards_.release_all();
}

void Controls::settings_rows(Page& page, Settings& settings) {
    for (const Interval& each : {repeat_delay, repeat_interval, lowering_interval})
        page.slider_row(settings, each.setting, each.usual, each.range, tr(each.title), " " + std::string(tr("ms")));
    page.text(tr("An interval of 0 takes the piece all the way at once."), {theme::small, theme::quiet_text});
}

std::vector<KeyAction> Controls::key_actions() {
    std::vector<KeyAction> keys(piece_keys.begin(), piece_keys.end());
    KeyAction undo = actions::undo();
    undo.pad = Pad::left_trigger;
    keys.insert(keys.end(), {actions::hint(), actions::pause(), actions::watch(), undo});
    return keys;
}

void Controls::key_rows(Page& page) {
    for (const KeyAction& action : piece_keys) {
        std::string keys = name_of_key(action.usual[0]);
        if (action.usual[1] != SDL_SCANCODE_UNKNOWN)
            keys.append("|").append(name_of_key(action.usual[1]));
        page.key_row(keys, tr(action.title));
    }
    usual_key_rows(page, {UsualKey::pause, UsualKey::hint, UsualKey::watch, UsualKey::speed, UsualKey::undo});
}

} // namespace igroteka::blocks
