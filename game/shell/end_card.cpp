#include "game/shell/end_card.hpp"

#include "engine/ui/motion.hpp"
#include "game/shell/shell.hpp"

namespace igroteka {
namespace {

constexpr float smallest = 0.66F;
constexpr float card_radius = 24;
constexpr float result_height = 28;

constexpr float figure_height = 44;

int figures_in_row(const EndCard& ending) {
    return ending.figures.size() == 4 ? 4 : 3;
}

int rows_of_figures(const EndCard& ending) {
    return (static_cast<int>(ending.figures.size()) + figures_in_row(ending) - 1) / figures_in_row(ending);
}

struct CardSizes {
    CardSizes(const Ui& ui, const EndCard& ending, float size)
        : gap(metrics::gap * size), padding(26 * size), title(52 * size), subtitle(ending.subtitle.empty() ? 0 : 24),
          result(ending.results.empty() ? result_height : 48),
          verdict(ending.covers_board && !ending.verdict.empty() ? 36 : 0),
          badge(ending.asks_name                   ? ui.target(metrics::control_slim)
                : ending.is_record.value_or(false) ? 34
                                                   : 0),
          buttons(ui.target(std::max(metrics::control_small, 54 * size))),
          figures(figure_height * static_cast<float>(rows_of_figures(ending))) {}

    float height() const {
        return title + subtitle + verdict + result + figures + badge + buttons + (badge > 0 ? 3.5F : 2.5F) * gap +
               2 * padding;
    }

    float gap, padding, title, subtitle, result, verdict, badge, buttons, figures;
};

void record_badge(Ui& ui, const Rect& row) {
    const std::string_view text = tr("New best!");
    Rect badge = Rect::around(row.centre(), ui.canvas().text_width(text, fonts::strong) + 60, row.h);
    ui.canvas().fill(badge, ui.theme().gold.faded(0.16F), row.h / 2);
    badge = badge.inset(metrics::gap + 2, 0);
    icon(ui, "star", badge.cut_left(metrics::icon, metrics::gap_small).centre(), metrics::icon - 2, ui.theme().gold);
    label(ui, badge, text, {fonts::strong, ui.theme().gold});
}

void card_figures(Ui& ui, const Rect& room, const EndCard& ending) {
    const int columns = figures_in_row(ending);
    for (int index = 0; index < std::ssize(ending.figures); ++index) {
        Rect box =
            room.row(index / columns, rows_of_figures(ending)).column(index % columns, columns, metrics::gap_small);
        box.cut_bottom(metrics::gap_small);
        label(ui, box.cut_bottom(box.h * 0.42F), ending.figures[index].label,
              {fonts::tiny, ui.theme().quiet_text, Align::centre});
        label(ui, box, ending.figures[index].value, {fonts::strong, {}, Align::centre});
    }
}

void verdict_line(Ui& ui, const Rect& row, std::string_view text, float size, Colour colour) {
    // A name can make it far longer than a label would shrink for.
    const float fitting = size * row.w / std::max(1.F, ui.canvas().text_width(text, {size, Weight::bold}));
    const Font font{std::clamp(std::floor(fitting), fonts::caption.size, size), Weight::bold};
    ui.mark(key_of("verdict"), row);
    label(ui, row, text, {font, colour, Align::centre});
}

void card_result(Ui& ui, const Rect& room, const EndCard& ending) {
    const auto count = static_cast<int>(ending.results.size());
    if (count == 0)
        label(ui, room, ending.result, {{fonts::heading.size}, {}, Align::centre});
    for (int index = 0; index < count; ++index) {
        const Figure& figure = ending.results[index];
        Rect box = room.column(index, count, metrics::gap_small);
        label(ui, box.cut_top(box.h * 0.42F), figure.label, {fonts::small, ui.theme().quiet_text, Align::centre});
        label(ui, box, figure.value,
              {fonts::heading, figure.tone == Tone::good ? ui.theme().gold : ui.theme().text, Align::centre});
    }
}

/// Returns what the player has asked for, if anything.
std::optional<Action> card_buttons(Ui& ui, Rect row, const EndCard& ending, const ActionHandler& handler) {
    Action again = actions::new_game;
    again.label = translatable("Play again");
    const Action first = ending.first.value_or(again);
    const Action second = ending.second.value_or(actions::replay);
    const auto width = [&](const Action& one) { return button_width(ui, {.text = tr(one.label)}); };
    const float share = std::clamp(width(second) / (width(first) + width(second)), 0.4F, 0.6F);
    const Rect second_box = row.cut_right((row.w - metrics::gap_small) * share, metrics::gap_small);
    const bool pressed =
        button(ui, key_of("end card", 0), row, {.text = tr(first.label), .look = Button::Look::accent}) ||
        (ui.focus() == no_widget && ui.take_key(SDLK_RETURN));
    if (button(ui, key_of("end card", 1), second_box,
               {.text = tr(second.label), .enabled = handler.state_of(second).enabled}))
        return second;
    return pressed ? std::optional(first) : std::nullopt;
}

} // namespace

float least_card_height(const Ui& ui, const EndCard& ending) {
    return CardSizes(ui, ending, smallest).height();
}

void end_card(Ui& ui, const Rect& room, const EndCard& ending, const ActionHandler& handler, Shell& shell) {
    const float shown = ending.since == Ui::never ? 0 : ease_out(ui.progress(ending.since, 0.25));
    if (shown <= 0)
        return;
    const float size =
        std::clamp(std::min(room.w / (ending.covers_board ? 620.F : 400.F), room.h / 380), smallest, 1.F);
    const CardSizes sizes(ui, ending, size);
    const bool is_record = ending.is_record.value_or(false);
    Canvas& canvas = ui.canvas();
    Rect box = room;
    if (ending.covers_board) {
        canvas.fill(room, ui.theme().well.faded(0.4F * shown), metrics::card_radius);
        // A narrow board would squeeze it.
        box = Rect::around(room.centre(), std::max(330.F, 440 * size), sizes.height());
        box.x = std::max(box.x, metrics::gap_tiny);
    }
    box = box.moved({0, 16 * (1 - shown)});

    canvas.set_opacity(shown);
    ui.touch(key_of("end card"), box, Focusable::no);
    canvas.fill(box.inset(-5).moved({0, 3}), black.faded(0.25F), card_radius + 5);
    canvas.fill(box, ui.theme().card, card_radius);
    canvas.outline(box, is_record || ending.is_win ? ui.theme().gold.faded(0.6F) : ui.theme().chosen, card_radius,
                   1.5F);

    Rect rest = Rect::around(box.centre(), box.w, sizes.height()).inset(sizes.padding);
    const Colour verdict_colour = ending.is_win ? ui.theme().gold : ui.theme().text;
    if (ending.verdict.empty() || ending.covers_board)
        label(ui, rest.cut_top(sizes.title), ending.title, {{42 * size, Weight::bold}, {}, Align::centre});
    else
        verdict_line(ui, rest.cut_top(sizes.title), ending.verdict, 42 * size, verdict_colour);
    label(ui, rest.cut_top(sizes.subtitle, sizes.gap), ending.subtitle,
          {fonts::body, ui.theme().quiet_text, Align::centre});
    if (sizes.verdict > 0)
        verdict_line(ui, rest.cut_top(sizes.verdict), ending.verdict, fonts::title.size, verdict_colour);
    card_result(ui, rest.cut_top(sizes.result, sizes.gap), ending);
    card_figures(ui, rest.cut_top(sizes.figures).inset(metrics::gap_small - sizes.padding, 0), ending);
    if (is_record && !ending.asks_name)
        record_badge(ui, rest.cut_top(sizes.badge));
    if (ending.asks_name &&
        button(ui, key_of("sign record"), rest.cut_top(sizes.badge),
               {.text = tr("New best! Your name?"), .icon = "pencil", .keeps_text = true, .suggested = true}) &&
        shown >= 1)
        shell.ask(Screen::name);
    // Not while it fades in: a click or key meant for the last move must not wipe the board away.
    if (const auto action = card_buttons(ui, rest.cut_bottom(sizes.buttons), ending, handler); action && shown >= 1)
        shell.emit(*action);
    canvas.set_opacity(1);
}

} // namespace igroteka
