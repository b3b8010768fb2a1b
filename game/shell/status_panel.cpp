#include "game/shell/status_panel.hpp"

#include "game/shell/shell.hpp"

#include <algorithm>

namespace igroteka {
namespace {

// Shares of the height beside the board, and of the width above it.
constexpr float heading_height = 0.78F;
constexpr float main_height = 1.25F;
constexpr float heading_width = 1.5F;
constexpr float main_width = 1.4F;

/// The record, with the word for it if there is room and else a star.
void best_row(Ui& ui, Rect row, const std::string& best, Align word_side) {
    const float width = std::min(row.w * 0.7F, ui.canvas().text_width(best, fonts::strong_caption));
    label(ui, row.cut_right(width, metrics::gap_tiny), best, {fonts::strong_caption, ui.theme().gold, Align::right});
    if (ui.canvas().text_width(tr("Best"), fonts::caption) + metrics::gap_tiny <= row.w)
        label(ui, row.moved({word_side == Align::right ? -metrics::gap_tiny : 0, 0}), tr("Best"),
              {fonts::caption, ui.theme().quiet_text, word_side});
    else
        icon(ui, "star", row.cut_right(fonts::fine.size).centre(), fonts::fine.size, ui.theme().gold);
}

void figure_bar(Ui& ui, const Rect& track, const Figure& figure, int index) {
    progress_bar(ui, key_of("figure bar", index), track, figure.progress.value_or(0),
                 figure.colour.value_or(ui.theme().gold));
}

/// In the bar beneath a table.
void low_figure(Ui& ui, const Rect& box, const Figure& figure, int index) {
    ui.canvas().fill(box, ui.theme().card, metrics::radius_of(box));
    Rect rest = box.inset(metrics::gap_small + 2, std::max(metrics::gap_tiny, (box.h - metrics::control_small) / 2));
    if (figure.progress)
        figure_bar(ui, Rect(rest).cut_bottom(2).moved({0, 2}), figure, index);
    label(ui, rest.cut_top(rest.h * 0.42F), figure.label, {fonts::tiny, ui.theme().quiet_text});
    label(ui, rest, figure.value, {fonts::strong, colour_of(ui.theme(), figure.tone)});
}

void figure_card(Ui& ui, const Rect& box, const Figure& figure, int index) {
    constexpr float least_for_two_captions = 140;
    constexpr float least_for_short_record = 48;
    Rect rest = card_face(ui, box);
    Rect top = rest.cut_top(caption_height);
    const float label_width = std::min(top.w, ui.canvas().text_width(figure.label, fonts::caption) + 1);
    const bool tall = box.h >= least_for_two_captions;
    const float wanted_for_best = std::max(
        least_for_short_record, ui.canvas().text_width(figure.best, fonts::strong_caption) / 0.7F + metrics::gap_small);
    if (!figure.best.empty() && (figure.main || figure.best != no_value)) {
        if (tall)
            best_row(ui, rest.cut_bottom(caption_height, metrics::gap_small), figure.best, Align::left);
        // Beside the next card's label it would seem to belong to that.
        else if (figure.main && top.w - label_width >= wanted_for_best)
            best_row(ui, top.cut_right(top.w - label_width - metrics::gap_small), figure.best, Align::right);
        else
            best_row(ui, rest.cut_right(rest.w * 0.52F).cut_bottom(caption_height), figure.best, Align::right);
    }
    label(ui, top, figure.label, {fonts::caption, ui.theme().quiet_text});
    if (figure.progress)
        figure_bar(ui, tall ? rest.cut_bottom(8, metrics::gap_small) : rest.cut_bottom(5, metrics::gap_tiny), figure,
                   index);
    if (figure.picture)
        figure.picture(ui, rest.inset(0, rest.h * 0.03F).moved({0, rest.h * 0.03F}));
    else
        big_number(ui,
                   figure.main ? rest : Rect::around(rest.centre(), rest.w, std::min(rest.h, metrics::control_slim)),
                   figure.value, colour_of(ui.theme(), figure.tone));
}

void heading_card(Ui& ui, const Rect& box, const Status& status, const ActionHandler& handler, Shell& shell) {
    constexpr float least_for_words = 130;
    const bool roomy = box.h > 80;
    ui.canvas().fill(box, ui.theme().card, metrics::card_radius);
    Rect rest = Rect::around(box.centre(), std::max(0.F, box.w - 2 * (roomy ? metrics::card_radius : metrics::gap + 2)),
                             roomy ? 54 : 40);
    const float side = ui.target(metrics::gap_huge);
    Rect arrows = Rect::around(box.centre(), box.w - metrics::gap, ui.target(metrics::control_slim))
                      .cut_right(side * static_cast<float>(status.neighbours.size()));
    for (const Action& action : status.neighbours) {
        if (arrows.x - rest.x < least_for_words || !handler.keys().find(action.name))
            break;
        rest.w = std::min(rest.w, arrows.x - rest.x);
        action_button(ui, arrows.cut_left(side), handler.control(action), shell,
                      {.icon = action.icon, .look = Button::Look::link});
    }
    const Font first = roomy ? fonts::heading : fonts::strong;
    const Font second = roomy ? fonts::small : fonts::tiny;
    if (std::max(ui.canvas().text_width(status.heading, first), ui.canvas().text_width(status.subheading, second)) >
        rest.w) {
        ui.touch(key_of("heading"), rest, Focusable::no);
        ui.offer_tooltip(key_of("heading"), box,
                         status.heading + (status.subheading.empty() ? "" : " · ") + status.subheading);
    }
    label(ui, rest.cut_top(status.subheading.empty() ? rest.h : rest.h * 0.58F), status.heading, {first});
    label(ui, rest, status.subheading, {second, ui.theme().quiet_text});
}

/// Cuts a box for each share off a row or a column.
class Shares {
public:
    Shares(Rect room, float total, float gap, bool down) : room_(room), left_(total), gap_(gap), down_(down) {}

    Rect take(float share) {
        const float length = ((down_ ? room_.h : room_.w) + gap_) * share / std::max(left_, share) - gap_;
        left_ -= share;
        return down_ ? room_.cut_top(length, gap_) : room_.cut_left(length, gap_);
    }

private:
    Rect room_;
    float left_;
    float gap_;
    bool down_;
};

} // namespace

Colour colour_of(const Theme& theme, Tone tone) {
    const std::array colours{theme.text, theme.quiet_text, theme.gold, theme.danger};
    return colours[static_cast<int>(tone)];
}

float cards_in(const Status& status) {
    const auto mains =
        std::count_if(status.figures.begin(), status.figures.end(), [](const Figure& each) { return each.main; });
    return (status.heading.empty() ? 0 : heading_height) + main_height * static_cast<float>(mains) +
           (mains < std::ssize(status.figures) ? 1.F : 0.F);
}

void status_panel(Ui& ui, const ScreenLayout& layout, const Status& status, const ActionHandler& handler,
                  Shell& shell) {
    const bool beside = layout.kind == ScreenLayout::Kind::beside;
    const auto width_of = [](const Figure& figure) { return figure.main ? main_width : figure.weight; };
    float row_width = status.heading.empty() || beside ? 0 : heading_width;
    for (const Figure& figure : status.figures)
        row_width += beside && figure.main ? 0 : width_of(figure);

    Shares column(layout.status, cards_in(status), layout.gap, true);
    std::optional<Shares> row;
    const auto next_in_row = [&](float share) {
        if (!row)
            row.emplace(beside ? column.take(1) : layout.status, row_width, layout.gap, false);
        return row->take(share);
    };
    if (!status.heading.empty())
        heading_card(ui, beside ? column.take(heading_height) : next_in_row(heading_width), status, handler, shell);
    int index = 0;
    for (const Figure& figure : status.figures) {
        const Rect box = beside && figure.main ? column.take(main_height) : next_in_row(width_of(figure));
        (layout.kind == ScreenLayout::Kind::bar ? low_figure : figure_card)(ui, box, figure, index);
        ui.mark(key_of("figure", index++), box);
        if (!figure.action)
            continue;
        const Control control = handler.control(*figure.action);
        const Id id = key_of(control.action.name);
        const Touch touch = control.state.enabled ? ui.touch(id, box) : Touch();
        if (touch.hovered || touch.focused || control.state.lit)
            ui.canvas().outline(box, ui.theme().glow, metrics::card_radius, 2);
        ui.offer_tooltip(id, box, with_key(control.label(), control.key));
        if (touch.clicked)
            shell.emit(control.action);
    }
}

void remark_card(Ui& ui, Rect room, const Remark& remark, const ActionHandler& handler, Shell& shell) {
    constexpr float least_for_button_beside = 440;
    const float button_height = ui.target(metrics::control_slim);
    const bool button_beside =
        remark.action && (room.w >= least_for_button_beside || room.h < button_height + metrics::control_slim);
    const float button_width = button_beside ? room.w * 0.4F : 0;
    const float beneath = remark.action && !button_beside ? button_height + metrics::gap_tiny : 0;
    const float text_width = room.w - 2 * metrics::gap - button_width;
    Font font = remark.tone == Tone::quiet ? fonts::small : fonts::body;
    const auto height = [&] { return paragraph_height(ui, remark.text, font, text_width) + beneath; };
    while (font.size > fonts::tiny.size && height() + metrics::gap_small > room.h)
        font.size -= 1;

    const Rect card = room.cut_top(std::max(
        height() + 2 * metrics::gap, button_beside ? std::max(metrics::thumb_row, button_height + metrics::gap) : 0));
    const Colour colour = colour_of(ui.theme(), remark.tone);
    ui.mark(key_of("remark"), card);
    if (remark.tone != Tone::quiet || remark.action)
        ui.canvas().fill(card, mix(ui.theme().card, colour, remark.tone == Tone::good ? 0.08F : 0),
                         metrics::card_radius);
    if (remark.tone == Tone::good || remark.tone == Tone::bad)
        ui.canvas().outline(card, colour.faded(0.5F), metrics::card_radius, 1.5F);
    Rect rest = card.inset(metrics::gap, std::min(metrics::gap_small, std::max(0.F, card.h - height()) / 2));
    if (remark.action) {
        Control control = handler.control(*remark.action);
        control.state.label = remark.action_label.empty() ? control.state.label : remark.action_label;
        action_button(ui,
                      button_beside ? Rect::around(rest.cut_right(button_width).centre(), button_width,
                                                   std::min(card.h, ui.target(metrics::control)))
                                    : rest.cut_bottom(button_height, metrics::gap_tiny),
                      control, shell);
    }
    paragraph(ui, rest, remark.text, {font, remark.tone == Tone::good ? ui.theme().text : colour, Align::centre});
}

} // namespace igroteka
