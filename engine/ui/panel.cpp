#include "engine/ui/panel.hpp"

#include "engine/language/language.hpp"
#include "engine/ui/motion.hpp"

namespace igroteka {

float roominess(const Rect& window) {
    const float shorter = (std::min(window.w, window.h) - 545) / (760 - 545);
    const float longer = (std::max(window.w, window.h) - 727) / (1080 - 727);
    return std::clamp(std::min(shorter, longer), 0.F, 1.F);
}

float window_margin(const Rect& window) {
    return metrics::window_margin.at(roominess(window));
}

Rect card_face(Ui& ui, const Rect& box) {
    const float across = mix(14.F, 18.F, roominess(ui.canvas().bounds()));
    ui.canvas().fill(box, ui.theme().card, metrics::card_radius);
    return box.inset(std::min(across, box.w * 0.12F), std::clamp(box.h * 0.11F, 9.F, 18.F));
}

void progress_bar(Ui& ui, Id id, const Rect& track, float part, Colour colour) {
    const float filled = track.w * ui.ease(id, std::clamp(part, 0.F, 1.F), 0.25);
    ui.canvas().fill(track, ui.theme().tile_top, track.h / 2);
    if (filled > 0)
        ui.canvas().fill({track.x, track.y, std::max(filled, track.h), track.h}, colour, track.h / 2);
}

bool progress_strip(Ui& ui, Rect box, std::string_view text, float part) {
    const Button cancel{.text = tr("Cancel")};
    const Rect place = box.cut_right(std::min(button_width(ui, cancel), box.w * 0.42F), metrics::gap_small);
    ui.canvas().fill(box, ui.theme().well, metrics::radius_of(box));
    box = box.inset(metrics::gap, box.h * 0.18F);
    progress_bar(ui, key_of("waiting"), box.cut_bottom(5), part, ui.theme().glow);
    label(ui, box, text, {fonts::small});
    return button(ui, key_of("cancel"), place, cancel);
}

bool waiting_card(Ui& ui, const Rect& room, std::string_view text, double since, float part) {
    constexpr double moment = 0.25;
    if (ui.now() < since + moment)
        return false;
    const Rect card =
        Rect::around(room.centre(), std::min(room.w, 440.F), ui.target(metrics::control_large) + 2 * metrics::gap);
    ui.canvas().fill(card, ui.theme().card, metrics::card_radius);
    return progress_strip(ui, card.inset(metrics::gap), text, part);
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

Rect captioned_card(Ui& ui, const Rect& box, std::string_view caption) {
    Rect rest = card_face(ui, box);
    label(ui, rest.cut_top(caption_height, rest.h * 0.07F), caption, {fonts::caption, ui.theme().quiet_text});
    return rest;
}

} // namespace igroteka
