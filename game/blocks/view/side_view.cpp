#include "game/blocks/view/side_view.hpp"

#include "engine/language/language.hpp"
#include "game/blocks/rules/contest.hpp"
#include "game/blocks/rules/field.hpp"
#include "game/blocks/rules/garbage.hpp"
#include "game/blocks/view/figures.hpp"
#include "game/blocks/view/options.hpp"

#include <algorithm>
#include <cmath>

namespace igroteka::blocks {
namespace {

/// Beside an end card in a small window the columns are too narrow for words.
TextStyle column_caption(Font font, std::optional<Colour> colour = {}) {
    return {.font = font, .colour = colour, .align = Align::centre, .whole_or_nothing = true};
}

/// A card beside the well. Returns the room beneath its caption.
Rect side_card(Ui& ui, const WellLayout& layout, Rect box, std::string_view caption) {
    ui.canvas().fill(box, ui.theme().card, layout.radius());
    box = box.inset(2, layout.pitch() * 0.15F);
    label(ui, box.cut_top(card_caption_height), caption,
          column_caption(box.w < 70 ? fonts::tiny : fonts::small, ui.theme().quiet_text));
    return box;
}

/// Cuts them off the foot of the room: as many as leave some of it for the names of clears.
void draw_side_figures(Ui& ui, Rect& room, const std::vector<Figure>& figures) {
    constexpr float least_for_callouts = 64;
    constexpr float least_width = 62;
    const bool large = room.w > 110;
    const float each = large ? 58 : 46;
    const int count = room.w < least_width ? 0
                                           : std::clamp(static_cast<int>((room.h - least_for_callouts) / each), 0,
                                                        static_cast<int>(figures.size()));
    const Rect all = room.cut_bottom(each * static_cast<float>(count));
    for (int index = 0; index < count; ++index) {
        Rect box = all.row(index, count);
        box.cut_top(metrics::gap);
        label(ui, box.cut_bottom(box.h * 0.42F), figures[index].label,
              {large ? fonts::small : fonts::tiny, ui.theme().quiet_text, Align::centre});
        label(ui, box, figures[index].value, {large ? fonts::title : fonts::strong, {}, Align::centre});
    }
}

std::string_view player_name(const Setup& setup, int player) {
    if (setup.mode == Mode::two)
        return player == 0 ? tr("Player 1") : tr("Player 2");
    return player == 0 ? tr("You") : rival_name(setup.rival);
}

} // namespace

void SideView::hear(Ui& ui, const Events& events, Services& services, bool quiet) {
    quiet ? effects_.cancel() : effects_.hear(ui, events, services);
    for (const Event& event : events)
        if (std::holds_alternative<Ended>(event.what))
            ended_at_ = ui.now();
}

void SideView::forget_motion() {
    effects_.cancel();
    ended_at_ = -Ui::never;
}

bool SideView::has_lost() const {
    const std::optional<Contest>& contest = state_.contest;
    if (contest && contest->interval > round_countdown)
        return contest->winner != player_;
    return side().over && !side().won;
}

void SideView::draw(Ui& ui, const WellLayout& layout, const Settings& settings,
                    const std::optional<Suggestion>& suggestion) {
    Canvas& canvas = ui.canvas();
    const BrickPainter painter(canvas, settings);
    if (layout.columns() != Columns::none)
        draw_columns(ui, layout, painter, suggestion && suggestion->holds && side().can_hold, shows_figures(settings));
    if (layout.plate().h > 0)
        draw_plate(ui, layout.plate());
    const BoardColours colours(canvas);
    draw_well(canvas, layout);
    if (state_.contest)
        draw_meter(ui, layout);
    canvas.set_clip(layout.shown());
    effects_.draw_beneath(ui, layout, painter.palette());
    draw_stack(ui, layout, painter);
    draw_falling(ui, layout, painter, suggestion);
    canvas.set_clip(layout.frame());
    effects_.draw_above(ui, layout);
    canvas.set_clip(canvas.bounds());
    if (state_.contest && layout.columns() != Columns::none)
        draw_interval(ui, layout);
}

void SideView::draw_stack(Ui& ui, const WellLayout& layout, const BrickPainter& painter) const {
    const Bricks& field = side().field;
    // A lost game's bricks dim from the bottom up.
    const float dimmed = has_lost() ? ui.progress(ended_at_, 0.5) * layout.shown().h : 0;
    for (int y = 0; y < field.height(); ++y) {
        const Point lift{0, -layout.pitch() * effects_.lift_of_row(ui, y)};
        const Colour tint = layout.shown().bottom() - layout.row(y).y <= dimmed + 1 ? spent : white;
        for (int x = 0; x < field.width(); ++x)
            if (const Brick brick = field[{x, y}]; brick != no_brick)
                painter.brick(layout.cell({x, y}).moved(lift), brick, tint);
    }
}

void SideView::draw_falling(Ui& ui, const WellLayout& layout, const BrickPainter& painter,
                            const std::optional<Suggestion>& suggestion) const {
    const Piece piece = side().piece;
    const System system = layout.system();
    if (has_lost())
        return outline_piece(ui.canvas(), layout, piece, ui.theme().danger, 0.35F);
    if (side().over)
        return;
    if (system == System::research || layout.columns() != Columns::none)
        outline_piece(ui.canvas(), layout, landing(system, side().field, piece),
                      painter.palette().of(piece.shape).faded(0.6F), 0.18F);
    if (suggestion)
        outline_piece(ui.canvas(), layout, suggestion->target, white, 0.25F);
    // It darkens as its time to lock runs out.
    painter.piece(layout, piece, mix(white, spent, static_cast<float>(side().flight.resting) / 700'000));
}

void SideView::draw_columns(Ui& ui, const WellLayout& layout, const BrickPainter& painter, bool suggests_hold,
                            bool with_figures) const {
    const float small = std::min(layout.pitch() * 0.72F, layout.next().w / 4.8F);
    const Rect hold = side_card(ui, layout, layout.hold(), tr("Hold"));
    const Rect next = side_card(ui, layout, layout.next(), tr("Next"));
    if (side().held)
        painter.shape(hold, *side().held, small, side().can_hold ? white : spent.faded(0.6F));
    for (int index = 0; index < previews; ++index)
        painter.shape(next.row(index, previews), side().queue[index], small);

    Rect notes = layout.notes();
    if (with_figures && side().tally.time > 0)
        draw_side_figures(ui, notes, tally_figures(side().tally));
    if (suggests_hold) {
        ui.canvas().outline(layout.hold(), ui.theme().text, layout.radius(), 2);
        paragraph(ui, notes.cut_top(48), tr("Hold it first"), {fonts::small, ui.theme().text, Align::centre});
    }
    notes.cut_top(metrics::gap_tiny);
    effects_.draw_callouts(ui, notes, layout.pitch(), painter.palette());
}

/// The rows that would rise with the next piece are red, and those behind them golden.
void SideView::draw_meter(Ui& ui, const WellLayout& layout) const {
    constexpr int rows_to_worry = 3;
    Canvas& canvas = ui.canvas();
    const int waiting = rows_waiting(side());
    const float radius = layout.meter().w / 2;
    const float shown = ui.ease(key_of("meter", player_), static_cast<float>(waiting), 0.2);
    const auto part = [&](float rows) { return Rect(layout.meter()).cut_bottom(rows * layout.pitch()); };
    canvas.fill(layout.meter(), ui.theme().card, radius);
    if (shown > most_rows_rising)
        canvas.fill(part(shown), ui.theme().gold, radius);
    if (shown > 0.4F)
        canvas.fill(part(std::min<float>(shown, most_rows_rising)), rgb(0xff4d5e), radius);
    for (int row = 1; static_cast<float>(row) < std::min<float>(shown, modern_hidden_rows); ++row)
        canvas.fill(part(static_cast<float>(row)).cut_top(1.5F), ui.theme().well);
    if (!side().over &&
        well_of(side().field).top() - std::min(waiting, most_rows_rising) < modern_hidden_rows + rows_to_worry)
        canvas.outline(layout.frame(), ui.theme().danger, layout.radius(), 2);
}

void SideView::draw_plate(Ui& ui, Rect box) const {
    const Rect pips = box.cut_bottom(setup_.wins > 1 ? box.h * 0.45F : 0);
    const Font font = box.w < 90 ? fonts::tiny : fonts::strong_caption;
    const std::string_view name = player_name(setup_, player_);
    const bool too_long = player_ == 1 && setup_.rival > 0 && ui.canvas().text_width(name, font) > box.w;
    label(ui, box, too_long ? tr("CPU {}", std::to_string(setup_.rival)) : std::string(name), column_caption(font));
    const float each = std::min(pips.h, pips.w / static_cast<float>(setup_.wins));
    const Rect row = Rect::around(pips.centre(), each * static_cast<float>(setup_.wins), each);
    for (int win = 0; win < setup_.wins && each > 0; ++win)
        ui.canvas().disc(row.column(win, setup_.wins).centre(), each * 0.34F,
                         win < state_.contest->wins[player_] ? ui.theme().gold : ui.theme().chosen);
}

void SideView::draw_interval(Ui& ui, const WellLayout& layout) const {
    const Contest& contest = *state_.contest;
    if (contest.interval == 0)
        return;
    if (contest.interval <= round_countdown)
        return label(ui, layout.field(), std::to_string(1 + (contest.interval - 1) / (round_countdown / 3)),
                     {{layout.pitch() * 5, Weight::bold}, white.faded(0.5F), Align::centre});
    const bool won = contest.winner == player_;
    Rect band = Rect::around(layout.frame().centre(), layout.frame().w, 84);
    ui.canvas().fill(band, ui.theme().card.faded(0.92F));
    band = band.inset(metrics::gap_small);
    label(ui, band.cut_top(band.h / 2),
          won              ? tr("Round won")
          : contest.winner ? tr("Round lost")
                           : tr("A draw"),
          {fonts::heading, won ? ui.theme().gold : ui.theme().text, Align::centre});
    label(ui, band, rounds_text(contest, player_), {fonts::title, {}, Align::centre});
}

} // namespace igroteka::blocks
