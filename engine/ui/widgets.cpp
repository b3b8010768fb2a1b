#include "engine/ui/widgets.hpp"

#include <cmath>

namespace igroteka {
namespace {

constexpr float icon_size = metrics::icon;
constexpr Font segment_font = fonts::caption;

float hover_glide(Ui& ui, Id id, const Touch& touch) {
    return ui.ease(key_of(id, "hover"), touch.hovered ? 1.F : 0.F);
}

void draw_button_content(Ui& ui, Rect box, const Button& button, Colour ink) {
    const float text_width = ui.canvas().text_width(button.text, fonts::body);
    const float both = icon_size + metrics::gap_small + text_width;
    if (!button.icon.empty() && (button.text.empty() || (text_width * 0.85F > box.w && !button.keeps_text)))
        return icon(ui, button.icon, box.centre(), icon_size, ink);
    if (!button.icon.empty() && both <= box.w + 1) {
        box = Rect::around(box.centre(), both, box.h);
        const Rect place = button.icon_follows ? box.cut_right(icon_size, metrics::gap_small)
                                               : box.cut_left(icon_size, metrics::gap_small);
        icon(ui, button.icon, place.centre(), icon_size, ink);
    }
    if (!button.note.empty()) {
        label(ui, box.moved({0, 11}), button.note, {{13.5F}, ink.faded(0.9F), Align::centre});
        box = box.moved({0, -8});
    }
    // Two short lines read better than one that is squeezed.
    const bool too_long = text_width * 0.86F > box.w && button.note.empty() && box.h >= metrics::control_slim;
    const auto lines = too_long ? wrap(ui, button.text, fonts::small, box.w) : std::vector<std::string_view>();
    if (lines.size() != 2)
        return label(ui, box, button.text, {fonts::body, ink, Align::centre});
    const Point half_line{0, fonts::small.size * 0.58F};
    label(ui, box.moved(half_line * -1), lines[0], {fonts::small, ink, Align::centre});
    label(ui, box.moved(half_line), lines[1], {fonts::small, ink, Align::centre});
}

/// Divides a row so that each text has the same margins.
std::vector<Rect> share_by_text(Ui& ui, Rect row, std::span<const std::string_view> texts) {
    // Each first gets what a thumb needs, as far as there is room.
    const float least = std::min(ui.target(), row.w / static_cast<float>(texts.size()));
    const auto wanted = [&](std::string_view text) {
        return std::max(least, ui.canvas().text_width(text, segment_font));
    };
    float spare = row.w;
    for (const std::string_view text : texts)
        spare -= wanted(text);
    std::vector<Rect> parts;
    for (const std::string_view text : texts)
        parts.push_back(row.cut_left(wanted(text) + spare / static_cast<float>(texts.size())));
    return parts;
}

} // namespace

bool button(Ui& ui, Id id, const Rect& box, const Button& button) {
    const Touch touch = button.enabled ? ui.touch(id, box) : Touch{};
    const float hover = hover_glide(ui, id, touch);
    const bool down = touch.held && touch.hovered;
    const bool is_link = button.look == Button::Look::link;

    Colour face = button.face.value_or(button.look == Button::Look::accent ? ui.theme().accent : ui.theme().raised);
    if (button.lit)
        face = ui.theme().accent;
    face = down ? mix(face, black, 0.18F) : mix(face, ui.theme().text, is_link ? 0 : 0.07F * hover);
    Colour ink = is_link ? mix(ui.theme().quiet_text, ui.theme().text, hover) : ui.theme().text;
    if (button.lit || button.look == Button::Look::accent)
        ink = ui.theme().on_accent;
    if (button.face)
        ink = dark_ink;
    if (!button.enabled) {
        face = mix(ui.theme().raised, ui.theme().ground, 0.58F);
        ink = ui.theme().disabled_text;
    }
    const float radius = metrics::radius_of(box);
    ui.canvas().fill(box, face.faded(is_link ? hover : 1), radius);
    draw_button_content(ui, box.inset(metrics::gap_small, 0).moved({0, down ? 1.F : 0.F}), button, ink);
    if (button.suggested && button.enabled)
        ui.canvas().outline(box, ui.theme().gold, radius, 2);
    if (touch.focused)
        focus_ring(ui, box, radius);
    if (!button.tooltip.empty())
        ui.offer_tooltip(id, box, button.tooltip);
    return button.fires_on_press && !touch.focused ? touch.pressed : touch.clicked;
}

float button_width(Ui& ui, const Button& button) {
    const float between = button.icon.empty() || button.text.empty() ? 0 : metrics::gap_small;
    return ui.target(2 * metrics::gap + (button.icon.empty() ? 0 : icon_size) + between +
                     ui.canvas().text_width(button.text, fonts::body));
}

std::optional<int> segments(Ui& ui, Id id, const Rect& box, std::span<const std::string_view> choices, int taken) {
    const std::vector<Rect> parts = share_by_text(ui, box.inset(metrics::gap_tiny), choices);
    const float radius = metrics::radius_of(box);
    const float inner_radius = radius - metrics::gap_tiny + 1;
    ui.canvas().fill(box, ui.theme().well, radius);
    if (taken >= 0) {
        const float place = ui.ease(id, static_cast<float>(taken), 0.18);
        const float index = std::floor(place);
        const Rect& from = parts[static_cast<std::size_t>(index)];
        const Rect& to = parts[static_cast<std::size_t>(std::ceil(place))];
        ui.canvas().fill({mix(from.x, to.x, place - index), from.y, mix(from.w, to.w, place - index), from.h},
                         ui.theme().chosen, inner_radius);
    }
    std::optional<int> changed;
    for (int index = 0; index < std::ssize(choices); ++index) {
        const Id part = key_of(id, index);
        const Touch touch = ui.touch(part, parts[index].inset(0, -metrics::gap_tiny));
        const float lit = std::max(hover_glide(ui, part, touch), index == taken ? 1.F : 0.F);
        label(ui, parts[index].inset(metrics::gap_tiny, 0), choices[index],
              {segment_font, mix(ui.theme().quiet_text, ui.theme().text, lit), Align::centre});
        if (touch.focused)
            focus_ring(ui, parts[index], inner_radius);
        if (touch.clicked && index != taken)
            changed = index;
    }
    return changed;
}

void draw_switch(Ui& ui, Id id, const Rect& box, bool on) {
    const float slid = ui.ease(key_of(id, "knob"), on ? 1.F : 0.F, 0.16);
    const float radius = box.h / 2;
    ui.canvas().fill(box, mix(ui.theme().chosen, ui.theme().accent, slid), radius);
    ui.canvas().disc({mix(box.x + radius, box.right() - radius, slid), box.centre().y}, radius - metrics::gap_tiny,
                     mix(ui.theme().quiet_text, ui.theme().on_accent, slid));
}

std::optional<int> stepper(Ui& ui, Id id, Rect box, const Stepper& stepper) {
    const auto [least, most, step] = stepper.range;
    const float side = ui.target(std::min(box.h, box.w / 3));
    ui.canvas().fill(box, ui.theme().well, metrics::radius_of(box));
    const bool less = button(ui, key_of(id, "less"), box.cut_left(side),
                             {.icon = "minus",
                              .tooltip = stepper.less_tooltip,
                              .look = Button::Look::link,
                              .enabled = stepper.value > least});
    const bool more = button(
        ui, key_of(id, "more"), box.cut_right(side),
        {.icon = "plus", .tooltip = stepper.more_tooltip, .look = Button::Look::link, .enabled = stepper.value < most});
    label(ui, box, stepper.text, {fonts::strong, ui.theme().text, Align::centre});
    return less || more ? std::optional(stepper.value + (more ? step : -step)) : std::nullopt;
}

std::optional<int> slider(Ui& ui, Id id, const Rect& box, int value, Range range) {
    constexpr float knob = 10;
    const Touch touch = ui.touch(id, box);
    const Rect track = Rect::around(box.centre(), std::max(1.F, box.w - 2 * knob), 6);
    const auto span = static_cast<float>(range.most - range.least);
    int wanted = value;
    if (touch.held && ui.pointer()) {
        ui.claim_drag();
        const float steps = (ui.pointer()->x - track.x) / track.w * span / static_cast<float>(range.step);
        wanted = range.least + range.step * static_cast<int>(std::lround(steps));
    }
    if (touch.focused && ui.take_key(SDLK_LEFT, Modifiers::none, Repeats::yes))
        wanted -= range.step;
    if (touch.focused && ui.take_key(SDLK_RIGHT, Modifiers::none, Repeats::yes))
        wanted += range.step;
    wanted = std::clamp(wanted, range.least, range.most);

    const float filled = track.w * static_cast<float>(wanted - range.least) / span;
    ui.canvas().fill(track, ui.theme().chosen, 3);
    ui.canvas().fill({track.x, track.y, filled, track.h}, ui.theme().accent, 3);
    ui.canvas().disc({track.x + filled, track.centre().y}, knob + hover_glide(ui, id, touch), ui.theme().text);
    if (touch.focused)
        focus_ring(ui, box, metrics::gap);
    return wanted == value ? std::nullopt : std::optional(wanted);
}

void icon(Ui& ui, std::string_view name, Point centre, float size, Colour colour) {
    ui.canvas().picture({"icons/" + std::string(name)}, Rect::around(centre, size, size), colour);
}

std::string with_key(std::string_view text, std::string_view key) {
    return key.empty() ? std::string(text) : std::string(text).append(" (").append(key).append(")");
}

std::string with_command_key(std::string_view key) {
    return std::string(command_key_prefix()).append(key);
}

void focus_ring(Ui& ui, const Rect& box, float radius) {
    ui.canvas().outline(box.inset(-3), ui.theme().glow, radius + 3, 2);
}

} // namespace igroteka
