#include "game/blocks/view/effects.hpp"

#include "engine/language/language.hpp"
#include "engine/ui/motion.hpp"

#include <utility>

namespace igroteka::blocks {
namespace {

constexpr double flash_seconds = 0.14;
constexpr double slide_delay = 0.06;
constexpr double slide_seconds = 0.13;
constexpr double callout_seconds = 2;
constexpr double attack_seconds = 0.3;

Sound sound_of(Move move) {
    if (move == Move::hold)
        return sounds::rewind();
    if (move == Move::left || move == Move::right)
        return {{0, 0.035F, pentatonic(3), 0.07F}};
    return {{0, 0.06F, pentatonic(move == Move::rotate ? 6 : 5), 0.11F, 1.15F, 0.3F}};
}

std::vector<std::pair<std::string, Colour>> callouts_for(const Clear& clear, bool attacks, const Theme& theme,
                                                         const Palette& palette) {
    std::vector<std::pair<std::string, Colour>> lines;
    if (clear.spin != Spin::none)
        lines.emplace_back(clear.spin == Spin::full ? tr("T-spin") : tr("Mini T-spin"), palette.of(Shape::t));
    if (attacks && clear.attack > clear.cancelled)
        lines.emplace_back(tr("Attack {}", std::to_string(clear.attack - clear.cancelled)), theme.danger);
    if (attacks && clear.cancelled > 0)
        lines.emplace_back(tr("Blocked {}", std::to_string(clear.cancelled)), theme.text);
    if (!attacks && (clear.lines > 1 || (clear.lines == 1 && clear.spin != Spin::none)))
        lines.emplace_back(tr_count("{} row", "{} rows", clear.lines), theme.text);
    if (clear.back_to_back)
        lines.emplace_back(tr("Back to back"), theme.glow);
    if (clear.combo > 0)
        lines.emplace_back(tr("Combo ×{}", std::to_string(clear.combo)), palette.of(Shape::o));
    if (clear.perfect)
        lines.emplace_back(tr("All clear!"), theme.gold);
    if (!attacks)
        lines.emplace_back("+" + std::to_string(clear.points), theme.quiet_text);
    return lines;
}

} // namespace

void Effects::play(Services& services, const Sound& sound) const {
    if (audible_)
        services.play(sound, 0);
}

void Effects::hear(Ui& ui, const Events& events, Services& services) {
    bool sounded = false;
    for (const auto& [what, player] : events) {
        const auto* lock = std::get_if<Locked>(&what);
        if (std::holds_alternative<RoundDealt>(what)) {
            cancel();
        } else if (player != player_) {
            if (lock && lock->clear.attack > lock->clear.cancelled)
                play(services,
                     {{0, 0.09F, pentatonic(9), 0.12F, 0.8F, 0.5F}, {0.09F, 0.12F, pentatonic(7), 0.12F, 0.8F, 0.5F}});
        } else if (const auto* moved = std::get_if<Moved>(&what); moved && !std::exchange(sounded, true)) {
            play(services, sound_of(moved->move));
        } else if (const auto* drop = std::get_if<Dropped>(&what)) {
            drop_ = *drop;
            dropped_at_ = ui.now();
        } else if (const auto* rise = std::get_if<Risen>(&what)) {
            risen_ = rise->rows;
            risen_at_ = ui.now();
            play(services, {{0, 0.22F, pentatonic(-7), 0.34F, 1.5F, 0.7F}});
        } else if (lock) {
            locked(ui, *lock, services);
        }
    }
}

void Effects::locked(Ui& ui, const Locked& lock, Services& services) {
    lock_ = lock;
    locked_at_ = ui.now();
    risen_ = 0;
    play(services, {{0, 0.11F, pentatonic(-3), dropped_at_ == ui.now() ? 0.36F : 0.2F, 0.7F, 0.6F}});
    if (lock.clear.points == 0)
        return;
    feat_ = lock.clear;
    feat_row_ = lock.piece.box.y + 1;
    feat_at_ = setup_.is_modern() ? ui.now() : -Ui::never;
    play(services, sounds::reward(1 + lock.clear.lines + lock.clear.combo + (lock.clear.spin != Spin::none ? 2 : 0)));
    const Palette palette(services.settings());
    for (const int y : lock.rows)
        for (int x = 0; x < lock.before.width(); ++x)
            sparks_.burst({static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F}, palette.of(lock.before[{x, y}]),
                          ui.now(), 3, 1.7F);
}

float Effects::lift_of_row(Ui& ui, int y) const {
    if (risen_ > 0)
        return static_cast<float>(-risen_) * (1 - ease_out(ui.progress(risen_at_, slide_seconds)));
    int was = y;
    std::for_each(lock_.rows.rbegin(), lock_.rows.rend(), [&was](int cleared) { was -= cleared >= was ? 1 : 0; });
    if (was == y)
        return 0;
    return static_cast<float>(y - was) * (1 - ease_in_out(ui.progress(locked_at_ + slide_delay, slide_seconds)));
}

void Effects::draw_beneath(Ui& ui, const WellLayout& layout, const Palette& palette) const {
    const float left = 1 - ui.progress(dropped_at_, 0.18);
    if (left <= 0 || risen_ > 0)
        return;
    const Cells landed = cells(layout.system(), drop_.to);
    const float length = layout.pitch() * static_cast<float>(std::min(8, drop_.to.box.y - drop_.from.box.y)) * left;
    const Colour colour = palette.of(drop_.to.shape);
    for (const Cell cell : landed) {
        if (std::find(landed.begin(), landed.end(), cell - Cell{0, 1}) != landed.end())
            continue;
        const Rect top = layout.cell(cell).inset(layout.pitch() * 0.08F, 0);
        ui.canvas().gradient({top.x, top.y - length, top.w, length}, colour.faded(0), colour.faded(0.3F * left));
    }
}

void Effects::draw_above(Ui& ui, const WellLayout& layout) {
    const float left = 1 - ui.progress(locked_at_, flash_seconds);
    if (left > 0 && lock_.rows.empty() && risen_ == 0)
        for (const Cell cell : cells(layout.system(), lock_.piece))
            ui.canvas().fill(layout.cell(cell).inset(1), white.faded(0.5F * left), layout.pitch() * 0.2F);
    for (const int y : lock_.rows) {
        const Rect row = layout.row(y);
        ui.canvas().fill(Rect::around(row.centre(), row.w, row.h * left), white.faded(0.9F * left), row.h * 0.2F);
    }
    sparks_.draw(ui, layout.origin(), layout.pitch());
}

void Effects::draw_callouts(Ui& ui, Rect room, float pitch, const Palette& palette) const {
    if (ui.now() >= feat_at_ + callout_seconds)
        return;
    ui.wake_at(feat_at_ + callout_seconds);
    const float fading = ui.reduced_motion() ? 0 : ui.progress(feat_at_ + callout_seconds - 0.4, 0.4);
    const Font font{std::clamp(std::min(pitch * 0.62F, room.w / 6), 13.F, 21.F), Weight::bold};
    room = room.moved({0, 10 * (1 - ease_out(ui.progress(feat_at_, 0.15)))});
    for (const auto& [text, colour] : callouts_for(feat_, setup_.has_attacks(), ui.theme(), palette))
        if (const float height = paragraph_height(ui, text, font, room.w); height <= room.h)
            paragraph(ui, room.cut_top(height, metrics::gap_tiny), text,
                      {font, colour.faded(1 - fading), Align::centre});
}

void Effects::draw_attack(Ui& ui, const WellLayout& own, const WellLayout& rival) const {
    constexpr int trail = 6;
    const int rows = feat_.attack - feat_.cancelled;
    const float gone = rows > 0 ? ui.progress(feat_at_, attack_seconds) : 1;
    if (gone >= 1)
        return;
    const Point from = own.row(feat_row_).centre();
    const Point to{rival.meter().centre().x, rival.meter().bottom() - rival.pitch() * static_cast<float>(rows) / 2};
    const float radius =
        ui.canvas().snap(std::max(own.pitch(), rival.pitch()) * (0.2F + 0.04F * static_cast<float>(std::min(rows, 6))));
    for (int behind = trail - 1; behind >= 0; --behind) {
        const float part = ease_in_out(std::max(0.F, gone - 0.035F * static_cast<float>(behind)));
        ui.canvas().disc(mix(from, to, part) - Point{0, std::sin(part * pi) * 3 * own.pitch()}, radius,
                         behind == 0 ? white : ui.theme().danger.faded(1 - static_cast<float>(behind) / trail));
    }
}

} // namespace igroteka::blocks
