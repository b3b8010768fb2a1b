#include "engine/ui/page.hpp"

#include "engine/core/text.hpp"

namespace igroteka {
namespace {

constexpr float name_height = 28;

} // namespace

Page::Page(Ui& ui, const Rect& area, Scroll& scroll, float widest)
    : ui_(ui), area_(area), scroll_(scroll),
      column_(Rect::around(area.centre(), std::clamp(area.w - 2 * metrics::gap_large, 0.F, widest), area.h)) {
    if (const auto& box = ui.newly_focused(); box && box->y > area.y - scroll.offset) {
        scroll.offset += std::max(0.F, box->bottom() + metrics::gap_huge - area.bottom());
        scroll.offset -= std::max(0.F, area.y + 2 * metrics::gap_huge - box->y);
    }
    scroll.offset = std::clamp(scroll.offset, 0.F, farthest());
    column_.y -= ui.canvas().snap(scroll.offset);
    ui.canvas().set_clip(area);
}

void Page::finish() {
    ui_.canvas().set_clip(ui_.canvas().bounds());
    scroll_.content_height = used_ + metrics::gap_large;
    const float before = scroll_.offset;
    scroll_by_input();
    if (farthest() > 0) {
        scroll_by_dragging(ui_, scroll_, area_, Axis::down);
        scroll_bar();
    }
    scroll_.offset = std::clamp(scroll_.offset, 0.F, farthest());
    if (scroll_.offset != before)
        ui_.animate();
}

void Page::scroll_by_input() {
    constexpr float step = 64;
    const auto key = [this](SDL_Keycode code) { return ui_.take_key(code, Modifiers::none, Repeats::yes); };
    if (ui_.input().kind == Input::Kind::wheel)
        scroll_.offset -= ui_.input().wheel * step;
    else if (key(SDLK_PAGEDOWN))
        scroll_.offset += area_.h - step;
    else if (key(SDLK_PAGEUP))
        scroll_.offset -= area_.h - step;
    else if (key(SDLK_HOME))
        scroll_.offset = 0;
    else if (key(SDLK_END))
        scroll_.offset = farthest();
    else if (!ui_.has_stops() && key(SDLK_DOWN))
        scroll_.offset += step;
    else if (!ui_.has_stops() && key(SDLK_UP))
        scroll_.offset -= step;
}

void scroll_by_dragging(Ui& ui, Scroll& scroll, const Rect& area, Axis axis) {
    constexpr float tremor = 10;
    constexpr double glide_seconds = 0.3;
    Scroll::Drag& drag = scroll.drag;
    const double passed = ui.now() - std::exchange(drag.time, ui.now());
    const Point pointer = ui.pointer().value_or(Point{});
    const float place = axis == Axis::down ? pointer.y : pointer.x;
    if (ui.input().kind == Input::Kind::pointer_down && area.contains(pointer))
        drag = {.place = place, .time = ui.now(), .held = true};
    drag.held = drag.held && ui.pointer_is_down() && !ui.drag_claimed();
    if (drag.held && ui.pointer() && (drag.moving || std::abs(place - drag.place) > tremor)) {
        const float moved = std::exchange(drag.place, place) - place;
        // Smoothed over about a twentieth of a second.
        drag.speed = (drag.speed * 0.05F + moved) / static_cast<float>(0.05 + passed);
        drag.moving = true;
        scroll.offset += moved;
        ui.cancel_press();
    } else if (!drag.held && std::abs(drag.speed) > 30 && !ui.reduced_motion()) {
        const auto left = static_cast<float>(std::exp(-passed / glide_seconds));
        scroll.offset += drag.speed * static_cast<float>(glide_seconds) * (1 - left);
        drag.speed *= left;
        ui.animate();
    }
}

void Page::scroll_bar() {
    const Rect track = Rect(area_).cut_right(metrics::gap_large).inset(0, metrics::gap_small);
    const float length = std::max(metrics::gap_huge, track.h * area_.h / scroll_.content_height);
    const float travel = std::max(1.F, track.h - length);
    const Rect thumb{track.x, track.y + travel * std::clamp(scroll_.offset / farthest(), 0.F, 1.F), track.w, length};
    const Touch touch = ui_.touch(key_of("scroll bar"), track, Focusable::no);
    if (touch.held && ui_.pointer()) {
        ui_.claim_drag();
        if (touch.pressed)
            scroll_.grip = thumb.contains(*ui_.pointer()) ? ui_.pointer()->y - thumb.y : length / 2;
        scroll_.offset = (ui_.pointer()->y - scroll_.grip - track.y) / travel * farthest();
    }
    ui_.canvas().fill(thumb.inset(7, 0), touch.hovered || touch.held ? ui_.theme().quiet_text : ui_.theme().chosen, 3);
}

void Page::set_in(const std::function<void()>& rows) {
    const Rect whole = column_;
    const float before = used_;
    column_.cut_left(ui_.is_phone() ? metrics::gap : metrics::gap_huge);
    rows();
    column_ = whole;
    used_ += used_ > before ? metrics::gap : 0;
}

Rect Page::take(float height, float gap) {
    const Rect strip{column_.x, column_.y + used_, column_.w, height};
    used_ += height + gap;
    return strip;
}

void Page::heading(std::string_view text) {
    if (used_ > metrics::gap_small)
        used_ += metrics::gap;
    label(ui_, take(32), text, {fonts::heading});
}

void Page::text(std::string_view text, Font font, Align align) {
    paragraph(ui_, take(paragraph_height(ui_, text, font, width()), metrics::gap), text,
              {font, ui_.theme().quiet_text, align});
}

void Page::key_row(std::string_view keys, std::string_view meaning) {
    constexpr float cap_height = 30;
    constexpr float cap_gap = 6;
    const auto cap_width = [&](std::string_view key) {
        return std::max(cap_height, ui_.canvas().text_width(key, fonts::small) + metrics::gap_large);
    };
    float keys_width = metrics::gap_small;
    for (const std::string_view key : split(keys, '|'))
        keys_width += cap_width(key) + cap_gap;
    keys_width = std::max(200.F, keys_width);
    Rect rest = take(std::max(cap_height, paragraph_height(ui_, meaning, fonts::body, width() - keys_width)));
    Rect caps = rest.cut_left(keys_width).inset(0, (rest.h - cap_height) / 2);
    for (const std::string_view key : split(keys, '|')) {
        const Rect cap = caps.cut_left(cap_width(key), cap_gap);
        ui_.canvas().fill(cap, ui_.theme().raised, metrics::gap_small);
        label(ui_, cap, key, {fonts::small, ui_.theme().text, Align::centre});
    }
    paragraph(ui_, rest, meaning, {fonts::body, ui_.theme().quiet_text});
}

Page::Card Page::take_card(std::string_view note, float control_width, Point picture_size) {
    const float words_width = width() - picture_size.x - control_width - 2 * metrics::gap_large - metrics::gap;
    const float note_height = note.empty() ? 0 : paragraph_height(ui_, note, fonts::small, words_width);
    const float control_height = ui_.target(metrics::control_small);
    Card card;
    card.box =
        take(std::max({control_height + metrics::gap, name_height + note_height + metrics::gap_large, picture_size.y}));
    card.words = card.box.inset(metrics::gap_large, (card.box.h - name_height - note_height) / 2);
    card.words.cut_left(picture_size.x);
    const Rect right = card.words.cut_right(control_width, metrics::gap);
    card.control = Rect::around(right.centre(), right.w, control_height);
    return card;
}

void Page::draw_card(const Card& card, std::string_view name, std::string_view note, float hover) {
    ui_.canvas().fill(card.box, mix(ui_.theme().card, ui_.theme().raised, hover), metrics::button_radius);
    Rect words = card.words;
    label(ui_, words.cut_top(name_height), name, {});
    if (!note.empty())
        paragraph(ui_, words, note, {fonts::small, ui_.theme().quiet_text});
}

Rect Page::row(std::string_view name, std::string_view note, float control_width) {
    const Card card = take_card(note, control_width);
    draw_card(card, name, note, 0);
    return card.control;
}

Rect Page::row_of_parts(std::string_view name, float control_width, int parts) {
    constexpr float least_for_name = 170;
    // Words need more than a thumb does.
    const float needed = std::max(control_width, 1.25F * ui_.target() * static_cast<float>(parts));
    if (needed == control_width || width() - needed >= least_for_name)
        return row(name, {}, needed);
    Rect box = take(name_height + ui_.target() + 2 * metrics::gap_small + metrics::gap_tiny);
    ui_.canvas().fill(box, ui_.theme().card, metrics::button_radius);
    box = box.inset(metrics::gap_small);
    label(ui_, box.cut_top(name_height, metrics::gap_tiny).inset(metrics::gap, 0), name, {});
    return box;
}

void Page::switch_row(Id id, bool& on, std::string_view name, std::string_view note) {
    const Card card = take_card(note, 52);
    const Touch touch = ui_.touch(id, card.box);
    on = on != touch.clicked;
    draw_card(card, name, note, ui_.ease(id, touch.hovered ? 1.F : 0.F));
    draw_switch(ui_, id, Rect::around(card.control.centre(), card.control.w, 30), on);
    if (touch.focused)
        focus_ring(ui_, card.box, metrics::button_radius);
}

void Page::switch_row(Settings& settings, std::string_view setting, bool usual, std::string_view name,
                      std::string_view note) {
    bool on = settings.flag(setting, usual);
    switch_row(key_of(setting), on, name, note);
    if (on != settings.flag(setting, usual))
        settings.set(setting, on);
}

std::optional<int> Page::choice_row(Id id, std::string_view name, std::span<const std::string_view> choices,
                                    int taken) {
    const float wanted = std::max(300.F, 120 * static_cast<float>(choices.size()));
    return segments(ui_, id, row_of_parts(name, std::min(wanted, width() * 0.66F), static_cast<int>(choices.size())),
                    choices, taken);
}

bool Page::option_row(Id id, std::string_view name, std::string_view note, std::string_view remark, bool taken,
                      const Picture& picture) {
    constexpr Point picture_size{176, 104};
    constexpr float margin = metrics::gap_small;
    const Card card = take_card(note, remark.empty() ? 0 : 28 + ui_.canvas().text_width(remark, fonts::strong),
                                picture ? picture_size + Point{margin, 2 * margin} : Point{});
    const Touch touch = ui_.touch(id, card.box);
    draw_card(card, name, note, ui_.ease(id, touch.hovered ? 1.F : 0.F));
    if (picture && in_view(card.box))
        picture({card.box.x + margin, card.box.centre().y - picture_size.y / 2, picture_size.x, picture_size.y});
    if (!remark.empty()) {
        icon(ui_, "star", Rect(card.control).cut_left(20).centre(), 18, ui_.theme().gold);
        label(ui_, card.control, remark, {fonts::strong, ui_.theme().gold, Align::right});
    }
    if (taken)
        ui_.canvas().outline(card.box, ui_.theme().glow, metrics::button_radius, 2);
    if (touch.focused)
        focus_ring(ui_, card.box, metrics::button_radius);
    return touch.clicked;
}

void Page::swatch_row(Settings& settings, std::string_view setting, std::span<const Colour> colours,
                      std::string_view name) {
    const auto count = static_cast<int>(colours.size());
    const Rect control = row_of_parts(name, 48 * static_cast<float>(count), count);
    for (int index = 0; index < count; ++index) {
        const Rect swatch = Rect::around(control.column(index, count).centre(), 40, 40);
        const Touch touch = ui_.touch(key_of(setting, index), control.column(index, count));
        if (touch.clicked)
            settings.set(setting, index);
        const bool taken = settings.number(setting, 0, 0, count - 1) == index;
        ui_.canvas().fill(swatch.inset(5), colours[index], 15);
        ui_.canvas().outline(swatch,
                             taken           ? ui_.theme().text
                             : touch.hovered ? ui_.theme().quiet_text
                                             : ui_.theme().chosen,
                             20, 2);
        if (touch.focused)
            focus_ring(ui_, swatch, 20);
    }
}

bool Page::slider_row(Settings& settings, std::string_view setting, int usual, Range range, std::string_view name,
                      std::string_view unit) {
    Rect control = row(name, {}, std::min(300.F, width() * 0.5F));
    const int value = settings.number(setting, usual, range.least, range.most);
    label(ui_, control.cut_right(64, metrics::gap_tiny), std::to_string(value) + std::string(unit),
          {fonts::small, ui_.theme().quiet_text, Align::right});
    const auto changed = slider(ui_, key_of(setting), control, value, range);
    if (changed)
        settings.set(setting, *changed);
    return changed.has_value();
}

} // namespace igroteka
