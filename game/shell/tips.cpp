#include "game/shell/tips.hpp"

#include "game/shell/preferences.hpp"
#include "game/shell/shell.hpp"

namespace igroteka {
namespace {

constexpr int all_taught = 100;
constexpr float widest = 1000;

Font font_in(const Rect& strip) {
    return strip.w > 800 ? Font{17} : fonts::small;
}

/// The longest of a game's tips sets it, so that the board keeps its place from one to the next.
float strip_height(Ui& ui, const Game& game, const Rect& area) {
    const float buttons =
        button_width(ui, {.text = tr("Next")}) + ui.target(metrics::control_slim) + metrics::gap_large;
    const float text_width = std::min(area.w, widest) - metrics::control_small - buttons;
    float height =
        std::max(area.w < 620 ? metrics::thumb_row : metrics::control_large, ui.target() + metrics::gap_small);
    for (const Tip& tip : game.facts().tips)
        height = std::max(height, paragraph_height(ui, tr(tip.text), font_in(area), text_width) + metrics::gap_small);
    return std::min(height, 2 * metrics::control_large);
}

void go_to_step(Shell& shell, int step) {
    shell.settings().set(preferences::tip_of(shell.runner().game().kind().name), step);
}

} // namespace

const Tip* tip_on_show(Shell& shell, const Game& game) {
    const std::vector<Tip>& tips = game.facts().tips;
    const int step = shell.settings().number(preferences::tip_of(game.kind().name), 0, 0, all_taught);
    return shell.teaching() && shell.runner().mode().has_tips && step < std::ssize(tips) ? &tips[step] : nullptr;
}

void show_tips_again(Shell& shell) {
    go_to_step(shell, 0);
}

Rect TipStrip::cut_strip(Ui& ui, Rect& area, Shell& shell) const {
    const Game& game = shell.runner().game();
    const bool teaching = tip_on_show(shell, game) != nullptr;
    const float shown = ui.ease(key_of("tip strip", game.kind().name), teaching ? 1.F : 0.F, 0.2);
    const Rect strip = area.cut_top(shown > 0 ? shown * strip_height(ui, game, area) : 0, shown * metrics::gap_small);
    return teaching ? Rect::around(strip.centre(), std::min(strip.w, widest), strip.h) : Rect{};
}

bool TipStrip::is_done(const Tip& tip, Shell& shell) {
    const AnyMatch& match = shell.runner().match();
    if (const std::pair now(&tip, shell.runner().games_taken_up()); std::exchange(begun_for_, now) != now) {
        turns_then_ = match.turns();
        over_then_ = match.over();
    }
    // The computer's moves teach the player's hands nothing.
    if (shell.runner().watched_from())
        return false;
    turns_then_ = std::min(turns_then_, match.turns());
    return tip.turns > 0 && (match.turns() >= turns_then_ + tip.turns || (match.over() && !over_then_));
}

void TipStrip::point(Ui& ui) {
    if (const std::optional<Rect> box = ui.box_of(key_of(std::exchange(target_, {}))))
        ui.canvas().outline(box->inset(-3).clipped_to(ui.canvas().bounds()), ui.theme().gold,
                            metrics::button_radius + 3, 2.5F);
}

void TipStrip::frame(Ui& ui, const Rect& strip, Shell& shell) {
    const std::vector<Tip>& tips = shell.runner().game().facts().tips;
    const Tip* tip = tip_on_show(shell, shell.runner().game());
    if (strip.h <= 0 || !tip)
        return;
    const auto step = static_cast<int>(tip - tips.data());
    target_ = tip->points_at;

    ui.canvas().fill(strip, ui.theme().card, metrics::button_radius);
    ui.canvas().outline(strip, ui.theme().gold, metrics::button_radius, 1.5F);
    ui.mark(key_of("tip"), strip);
    Rect rest = strip.inset(6, 0);
    const float side = ui.target(metrics::control_slim);
    const auto middle = [side](const Rect& box) { return Rect::around(box.centre(), box.w, side); };
    const bool last = tip == &tips.back();
    const Rect close = middle(rest.cut_right(last ? 0 : side));
    const Button next{.text = last ? tr("Got it") : tr("Next")};
    const bool onwards =
        button(ui, key_of("next tip"), middle(rest.cut_right(button_width(ui, next), metrics::gap_small)), next);
    const bool closed =
        !last && button(ui, key_of("skip tips"), close,
                        {.icon = "close", .tooltip = tr("Skip these tips"), .look = Button::Look::link});
    label(ui, rest.cut_left(metrics::control_small), std::to_string(step + 1) + "/" + std::to_string(tips.size()),
          {fonts::strong_caption, ui.theme().gold, Align::centre});
    paragraph(ui, rest, tr(tip->text), {font_in(strip)});

    if (is_done(*tip, shell) || onwards || closed) {
        go_to_step(shell, closed || last ? all_taught : step + 1);
        ui.animate();
    }
}

} // namespace igroteka
