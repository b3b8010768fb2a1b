#include "game/blocks/view/controls.hpp"

#include "engine/language/language.hpp"

#include <algorithm>

namespace igroteka::blocks {
namespace {

constexpr Action mover(Move move, std::string_view name, std::string_view label, std::array<UsualKey, 2> keys,
                       Pad pad) {
    // The hold key is also the Shift of "+", which must not take over from the computer.
    return {.name = name,
            .label = label,
            .keys = keys,
            .pad = pad,
            .when = move == Move::hold ? When::playing : When::steering,
            .value = static_cast<int>(move)};
}

constexpr std::array movers{
    mover(Move::left, "left", translatable("Left"), {SDL_SCANCODE_LEFT, SDL_SCANCODE_A}, Pad::left),
    mover(Move::right, "right", translatable("Right"), {SDL_SCANCODE_RIGHT, SDL_SCANCODE_D}, Pad::right),
    mover(Move::rotate, "rotate", translatable("Rotate clockwise"), {SDL_SCANCODE_UP, SDL_SCANCODE_X}, Pad::a),
    mover(Move::rotate_back, "rotate_back", translatable("Rotate anticlockwise"), {SDL_SCANCODE_Z}, Pad::x),
    mover(Move::down, "down", translatable("Soft drop"), {SDL_SCANCODE_DOWN, SDL_SCANCODE_S}, Pad::down),
    mover(Move::drop, "drop", translatable("Hard drop"), {SDL_SCANCODE_SPACE}, Pad::right_bumper),
    mover(Move::hold, "hold", translatable("Hold the piece"), {SDL_SCANCODE_C, SDL_SCANCODE_LSHIFT}, Pad::left_bumper),
};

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

bool Controls::allows(const Action& action) const {
    const auto mover = std::find(movers.begin(), movers.end(), action);
    if (mover == movers.end() || match_.setup().is_modern())
        return true;
    const auto move = static_cast<Move>(mover->value);
    return move != Move::hold && (move != Move::drop || match_.setup().mode != Mode::classic);
}

void Controls::act(const ActionEvent& event) {
    if (event.released) {
        sideways_.release(event.source);
        downwards_.release(event.source);
        return;
    }
    const auto move = static_cast<Move>(event.action.value);
    if (move == Move::left || move == Move::right)
        sideways_.press(event.source, event.action.value);
    if (move == Move::down) {
        downwards_.press(event.source, event.action.value);
        turn_when_lowered_ = match_.turns();
    }
    commands_.push_back(move);
}

void Controls::tick(const Settings& settings) {
    const int microseconds = microseconds_in_tick(ticks_++);
    const auto repeat = [&](KeyRepeat& key, KeyRepeat::Timing timing) {
        const auto [action, times] = key.tick(microseconds, timing);
        for (int time = 0; time < times; ++time)
            commands_.push_back(static_cast<Move>(action));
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
    page.text(tr("An interval of 0 takes the piece all the way at once."), fonts::small);
}

std::vector<Action> Controls::table() {
    std::vector<Action> all(movers.begin(), movers.end());
    // The bumpers drop and hold.
    all.emplace_back(actions::undo).pad = Pad::left_trigger;
    all.emplace_back(actions::redo).pad = Pad::right_trigger;
    return all;
}

} // namespace igroteka::blocks
