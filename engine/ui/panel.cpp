#include "engine/ui/panel.hpp"

#include "engine/language/language.hpp"
#include "engine/ui/motion.hpp"
#include "engine/ui/stage.hpp"

namespace igroteka {
namespace {

constexpr float caption_height = 22;

/// Draws a card and returns the room inside it.
Rect card_face(Ui& ui, const Rect& box) {
    const float across = mix(16.F, 24.F, roominess(ui.canvas().bounds()));
    ui.canvas().fill(box, theme::card, theme::card_radius);
    return box.inset(std::min(across, box.w * 0.1F), std::clamp(box.h * 0.11F, 9.F, 18.F));
}

} // namespace

void progress_bar(Ui& ui, Id id, const Rect& track, float part, Colour colour) {
    const float filled = track.w * ui.ease(id, std::clamp(part, 0.F, 1.F), 0.25);
    ui.canvas().fill(track, theme::tile_top, track.h / 2);
    if (filled > 0)
        ui.canvas().fill({track.x, track.y, std::max(filled, track.h), track.h}, colour, track.h / 2);
}

bool progress_strip(Ui& ui, Rect box, std::string_view text, float part) {
    const Button cancel{.text = tr("Cancel")};
    const Rect place = box.cut_right(std::min(button_width(ui, cancel), box.w * 0.42F), theme::gap_small);
    ui.canvas().fill(box, theme::well, std::min(theme::button_radius, box.h * 0.28F));
    box = box.inset(theme::gap, box.h * 0.18F);
    progress_bar(ui, key_of("waiting"), box.cut_bottom(5), part, theme::glow);
    label(ui, box, text, {theme::small});
    return button(ui, key_of("cancel"), place, cancel);
}

bool waiting_card(Ui& ui, const Rect& room, std::string_view text, double since, float part) {
    constexpr double moment = 0.25;
    if (ui.now() < since + moment)
        return false;
    const Rect card = Rect::around(room.centre(), std::min(room.w, 440.F), 52 + 2 * theme::gap);
    ui.canvas().fill(card, theme::card, theme::card_radius);
    return progress_strip(ui, card.inset(theme::gap), text, part);
}

void big_number(Ui& ui, const Rect& box, std::string_view text, Colour colour) {
    Font font{std::min(68.F, box.h * 1.1F), Weight::bold};
    // Measured on the widest digits, so that the size holds still while the number runs.
    const float width = ui.canvas().text_width(std::string(text.size(), '0'), font);
    font.size *= std::min(1.F, box.w * 0.96F / std::max(1.F, width));
    label(ui, box, text, {font, colour});
}

std::int64_t CountUp::shown(Ui& ui, std::int64_t value, double start) {
    const auto so_far = [&] {
        return from_ + std::llround(static_cast<double>(to_ - from_) * ease_out(ui.progress(start_, 0.35)));
    };
    if (value != to_) {
        from_ = std::min<std::int64_t>(so_far(), value);
        to_ = value;
        start_ = std::max(start, ui.now());
    }
    return so_far();
}

std::string_view caption_of(const AnyMatch& match, std::string_view usual) {
    return match.marks().unranked ? tr("Unranked") : usual;
}

std::string time_played(const AnyMatch& match) {
    return clock_text(match.marks().play_time / ticks_per_second);
}

ScoreCard points_card(const AnyMatch& match, const Records& records, std::int64_t shown) {
    const auto record = records.best_for(match);
    const bool is_record = records.is_record(match);
    const std::int64_t best = is_record ? shown : record ? record->value : 0;
    return {caption_of(match, tr("Score")), std::to_string(shown),
            best > 0 ? std::to_string(best) : std::string(no_best),
            best > 0 ? static_cast<float>(shown) / static_cast<float>(best) : 0};
}

void score_card(Ui& ui, const Rect& box, const ScoreCard& card) {
    const TextStyle quiet{{16}, theme::quiet_text};
    const TextStyle golden{{17, Weight::bold}, theme::gold, Align::right};
    Rect rest = card_face(ui, box);
    Rect top = rest.cut_top(caption_height);
    const bool tall = box.h >= 140;
    Rect best = tall ? rest.cut_bottom(caption_height, theme::gap_small)
                     : top.cut_right(top.w - ui.canvas().text_width(card.caption, quiet.font) - theme::gap_small);
    const float best_width = std::min(best.w * 0.6F, ui.canvas().text_width(card.best, golden.font));
    label(ui, best.cut_right(best_width, theme::gap_small), card.best, golden);
    if (ui.canvas().text_width(tr("Best"), quiet.font) <= best.w)
        label(ui, best, tr("Best"), {quiet.font, quiet.colour, tall ? Align::left : Align::right});
    else
        icon(ui, "star", best.cut_right(14).centre(), 14, theme::gold);
    label(ui, top, card.caption, quiet);
    progress_bar(ui, key_of("record bar"),
                 tall ? rest.cut_bottom(8, theme::gap_small) : rest.cut_bottom(5, theme::gap_tiny), card.progress,
                 theme::gold);
    big_number(ui, rest, card.value, theme::text);
}

Rect captioned_card(Ui& ui, const Rect& box, std::string_view caption) {
    Rect rest = card_face(ui, box);
    label(ui, rest.cut_top(caption_height, rest.h * 0.07F), caption, {{16}, theme::quiet_text});
    return rest;
}

bool continue_button(Ui& ui, const Rect& box, Host& host) {
    const std::optional<Offer> offer = host.offer();
    if (offer && button(ui, key_of("continue"), box,
                        {.text = tr("Continue"),
                         .tooltip = tr("Go back to the game that you left unfinished"),
                         .note = offer->progress,
                         .look = Button::Look::accent}))
        host.continue_offered();
    return offer.has_value();
}

void undo_buttons(Ui& ui, Rect box, float gap, AnyMatch& match, Host& host) {
    const Rect redo_box = box.cut_right(box.w > 150 ? 44 : (box.w - gap) / 2, gap);
    const bool undo = button(ui, key_of("undo"), box,
                             {.text = tr("Undo"),
                              .icon = "undo",
                              .tooltip = with_key(tr("Take back a move"), shortcut("Z")),
                              .enabled = match.can_undo()}) ||
                      ui.take_key(SDLK_z, Modifiers::command, Repeats::yes);
    const bool redo =
        button(
            ui, key_of("redo"), redo_box,
            {.icon = "redo", .tooltip = with_key(tr("Redo the move"), shortcut("Y")), .enabled = match.can_redo()}) ||
        ui.take_key(SDLK_y, Modifiers::command, Repeats::yes) ||
        ui.take_key(SDLK_z, Modifiers::command_shift, Repeats::yes);
    if ((undo && match.can_undo()) || (redo && match.can_redo())) {
        host.play(sounds::rewind(), 0);
        undo ? match.undo() : match.redo();
    }
}

bool hint_button(Ui& ui, const Rect& box, AnyMatch& match, Host& host, bool accented) {
    const bool asked = button(ui, key_of("hint"), box,
                              {.text = tr("Hint"),
                               .icon = "hint",
                               .tooltip = with_key(tr("Show a good move"), "H"),
                               .look = accented ? Button::Look::accent : Button::Look::plain,
                               .enabled = !match.over()}) ||
                       ui.take_key(SDLK_h);
    if (asked && !match.over()) {
        match.ask_for_hint(Effort::strong);
        host.play(sounds::hint(), 0);
    }
    return asked && !match.over();
}

void new_game_button(Ui& ui, const Rect& box, Host& host) {
    if (button(
            ui, key_of("new game"), box,
            {.text = tr("New game"), .tooltip = with_key(tr("An unfinished game is kept for later"), shortcut("N"))}))
        host.new_game();
}

std::string shortcut(std::string_view key) {
#ifdef __APPLE__
    return "⌘" + std::string(key);
#else
    return "Ctrl+" + std::string(key);
#endif
}

std::string with_key(std::string_view text, std::string_view key) {
    return std::string(text).append("\t").append(key);
}

} // namespace igroteka
