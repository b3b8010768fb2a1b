#include "game/blocks/view/controls.hpp"

#include "engine/language/language.hpp"

#include <algorithm>

namespace igroteka::blocks {
namespace {

/// The keys of the two who share a keyboard, by Move: W, A, S, D and those round them against the arrows and those
/// beside them.
constexpr std::array<std::array<UsualKey, most_players>, names_of(Move{}).size()> shared_keyboard{{
    {SDL_SCANCODE_A, SDL_SCANCODE_LEFT},
    {SDL_SCANCODE_D, SDL_SCANCODE_RIGHT},
    {SDL_SCANCODE_W, SDL_SCANCODE_UP},
    {SDL_SCANCODE_Q, SDL_SCANCODE_PERIOD},
    {SDL_SCANCODE_S, SDL_SCANCODE_DOWN},
    {SDL_SCANCODE_SPACE, SDL_SCANCODE_SLASH},
    {SDL_SCANCODE_C, SDL_SCANCODE_COMMA},
    {SDL_SCANCODE_E, SDL_SCANCODE_L},
}};

constexpr Action mover(Move move, std::string_view name, std::string_view label, std::array<UsualKey, 2> keys,
                       Pad pad) {
    // The hold key is also the Shift of "+", which must not take over from the computer.
    return {.name = name,
            .label = label,
            .keys = keys,
            .pad = pad,
            .when = move == Move::hold ? When::playing : When::steering,
            .value = static_cast<int>(move),
            .player_keys = shared_keyboard[static_cast<std::size_t>(move)]};
}

constexpr std::array movers{
    mover(Move::left, "left", translatable("Left"), {SDL_SCANCODE_LEFT, SDL_SCANCODE_A}, Pad::left),
    mover(Move::right, "right", translatable("Right"), {SDL_SCANCODE_RIGHT, SDL_SCANCODE_D}, Pad::right),
    mover(Move::rotate, "rotate", translatable("Rotate clockwise"), {SDL_SCANCODE_UP, SDL_SCANCODE_X}, Pad::a),
    mover(Move::rotate_back, "rotate_back", translatable("Rotate anticlockwise"), {SDL_SCANCODE_Z}, Pad::x),
    mover(Move::rotate_half, "rotate_half", translatable("Half turn"), {SDL_SCANCODE_V}, Pad::b),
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

std::span<const Action> Controls::moves() {
    return movers;
}

bool Controls::allows(const Setup& setup, const Action& action) {
    const auto mover = std::find(movers.begin(), movers.end(), action);
    if (mover == movers.end() || setup.is_modern())
        return true;
    const auto move = static_cast<Move>(mover->value);
    return move != Move::hold && move != Move::rotate_half && (move != Move::drop || setup.mode != Mode::classic);
}

std::optional<Steer> Controls::act(const ActionEvent& event) {
    if (event.released) {
        sideways_.release(event.source);
        downwards_.release(event.source);
        return std::nullopt;
    }
    const auto move = static_cast<Move>(event.action.value);
    if (move == Move::left || move == Move::right)
        sideways_.press(event.source, event.action.value);
    if (move == Move::down) {
        downwards_.press(event.source, event.action.value);
        turn_when_lowered_ = match_.turns();
    }
    return Steer(move, player_, match_.setup().is_modern() ? Stroke::pressed : Stroke::keyless);
}

std::vector<Steer> Controls::tick(const Settings& settings) {
    const int microseconds = microseconds_in_tick(ticks_++);
    const Stroke stroke = match_.setup().is_modern() ? Stroke::held : Stroke::keyless;
    std::vector<Steer> repeats;
    const auto repeat = [&](KeyRepeat& key, KeyRepeat::Timing timing) {
        const auto [action, times] = key.tick(microseconds, timing);
        repeats.insert(repeats.end(), times, Steer(static_cast<Move>(action), player_, stroke));
    };
    repeat(sideways_, {repeat_delay.microseconds(settings), repeat_interval.microseconds(settings)});
    const int lowering = lowering_interval.microseconds(settings);
    if (match_.setup().mode != Mode::classic) {
        repeat(downwards_, {lowering, lowering});
        return repeats;
    }
    // Here lowering also fixes the figure: a tap must be one row, and a held key must not run on into the next figure.
    if (match_.turns() != turn_when_lowered_)
        downwards_.release_all();
    repeat(downwards_, {repeat_delay.microseconds(settings), std::max(lowering, 5000)});
    return repeats;
}

void Controls::release_all() {
    sideways_.release_all();
    downwards_.release_all();
}

void Controls::draw_legend(Ui& ui, const Rect& box, int player, Services& services) {
    const BoardColours colours(ui.canvas());
    const auto count = static_cast<int>(movers.size());
    for (int index = 0; index < count; ++index) {
        Rect row = box.row(index, count, metrics::gap_tiny);
        const Rect cap = row.cut_left(row.w * 0.3F, metrics::gap_small);
        const Font font = row.h > 26 ? fonts::small : fonts::tiny;
        ui.canvas().fill(cap, ui.theme().card.faded(0.8F), metrics::radius_of(cap));
        label(ui, cap, services.key_name(movers[index], player), {{font.size, Weight::bold}, {}, Align::centre});
        label(ui, row, tr(movers[index].label), {font, ui.theme().quiet_text});
    }
}

void Controls::settings_rows(Page& page, Settings& settings) {
    for (const Interval& each : {repeat_delay, repeat_interval, lowering_interval})
        page.slider_row(settings, each.setting, each.usual, each.range, tr(each.title), " " + std::string(tr("ms")));
    page.text(tr("An interval of 0 takes the piece all the way at once."), fonts::small);
}

} // namespace igroteka::blocks
