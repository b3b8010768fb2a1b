#include "game/blocks/view/well_view.hpp"

#include "engine/language/language.hpp"
#include "game/blocks/rules/dealing.hpp"
#include "game/blocks/rules/field.hpp"
#include <fmt/format.h>

namespace igroteka::blocks {
namespace {

constexpr Colour spent = rgb(0x8a8fa0);

/// A card beside the well. Returns the room beneath its caption.
Rect side_card(Ui& ui, Rect box, std::string_view caption, float pitch) {
    ui.canvas().fill(box, ui.theme().card, std::min(metrics::card_radius, pitch * 0.6F));
    box = box.inset(metrics::gap_tiny, pitch * 0.25F);
    label(ui, box.cut_top(24), caption, {fonts::small, ui.theme().quiet_text, Align::centre});
    return box;
}

std::vector<Figure> lesser_figures(const Setup& setup, const State& state) {
    const auto figure = [](std::string_view label, std::int64_t value) {
        return Figure{std::string(label), std::to_string(std::max<std::int64_t>(0, value))};
    };
    const auto time = [](std::int64_t seconds) { return Figure{std::string(tr("Time")), clock_text(seconds)}; };
    const Figure lines = figure(tr("Rows"), state.lines);
    switch (setup.mode) {
    case Mode::classic: return {lines, figure(tr("Speed"), state.speed)};
    case Mode::marathon:
        return {figure(tr("Rows left"), marathon_lines - state.lines), figure(tr("Level"), state.speed)};
    case Mode::sprint: return {figure(tr("Rows left"), sprint_lines - state.lines), figure(tr("Score"), state.score)};
    case Mode::dig: return {figure(tr("Rows left"), rows_of_garbage(state.field)), figure(tr("Score"), state.score)};
    case Mode::timed: return {time((timed_microseconds - state.time + 999'999) / 1'000'000), lines};
    default: return {lines, time(state.time / 1'000'000)};
    }
}

} // namespace

std::string race_time(std::int64_t milliseconds) {
    return fmt::format("{}.{:02}", clock_text(milliseconds / 1000), milliseconds % 1000 / 10);
}

Status WellView::status(Ui& ui, Services& services) {
    Status status{.figures = lesser_figures(setup(), state())};
    status.figures.insert(status.figures.begin(), main_figure(ui, services.records()));
    return status;
}

Figure WellView::main_figure(Ui& ui, const Records& records) {
    if (!setup().is_race()) {
        const std::int64_t shown = score_.shown(ui, state().score);
        Figure score = score_figure(match(), records, shown);
        if (setup().mode == Mode::classic)
            score.value = fmt::format("{:06}", shown);
        return score;
    }
    const auto best = records.best_for(match());
    // Hundredths would only flicker while the clock runs.
    const std::string time = race_time(state().time / 1000);
    return {.label = std::string(tr("Time")),
            .value = state().over ? time : time.substr(0, time.size() - 1),
            .best = best ? race_time(best->value) : std::string(no_value),
            .progress = setup().mode == Mode::sprint
                            ? static_cast<float>(state().lines) / sprint_lines
                            : 1 - static_cast<float>(rows_of_garbage(state().field)) / garbage_rows,
            .main = true};
}

Ending WellView::ending(Ui& /*ui*/, Services& /*services*/) {
    const std::string_view won = setup().mode == Mode::timed ? tr("Time is up") : tr("Finished!");
    return {.title = state().won ? won : "", .since = ended_at_ + 0.5};
}

void WellView::frame(Ui& ui, const Rect& box, Services& /*services*/) {
    Canvas& canvas = ui.canvas();
    const WellLayout layout(canvas, box, setup().system());
    gestures_.frame(ui, layout, box);
    suggestion_ = suggestion();
    if (setup().is_modern())
        draw_sides(ui, layout);
    const BoardColours colours(canvas);
    draw_well(canvas, layout);
    canvas.set_clip(layout.shown());
    effects_.draw_beneath(ui, layout);
    draw_stack(ui, layout);
    draw_falling(ui, layout);
    canvas.set_clip(layout.frame());
    effects_.draw_above(ui, layout);
    canvas.set_clip(canvas.bounds());
}

void WellView::on_events(const Events& events, int speed, Ui& ui, Services& services) {
    effects_.hear(ui, events, setup().system(), services, speed > 2);
    if (std::holds_alternative<Ended>(events.back())) {
        ended_at_ = ui.now();
        services.play(sounds::ending(state().won || services.records().is_record(match())), 0.25);
    }
}

/// Where the hint leads is found by playing it on a copy.
std::optional<WellView::Suggestion> WellView::suggestion() const {
    const auto& hint = match().hint();
    if (!hint)
        return std::nullopt;
    State ahead = hint->asked_about;
    Events events;
    for (const Move move : hint->commands)
        Rules::apply(setup(), ahead, move, events);
    for (const Event& event : events)
        if (const auto* lock = std::get_if<Locked>(&event))
            return Suggestion{lock->piece, hint->commands.front() == Move::hold};
    return std::nullopt;
}

void WellView::draw_stack(Ui& ui, const WellLayout& layout) const {
    const State& state = this->state();
    const Bricks& field = state.field;
    // A lost game's bricks dim from the bottom up.
    const float dimmed = state.over && !state.won ? ui.progress(ended_at_, 0.5) * layout.shown().h : 0;
    for (int y = 0; y < field.height(); ++y) {
        const Point lift{0, -layout.pitch() * effects_.lift_of_row(ui, y)};
        const Colour tint = layout.shown().bottom() - layout.row(y).y <= dimmed + 1 ? spent : white;
        for (int x = 0; x < field.width(); ++x)
            if (const Brick brick = field[{x, y}]; brick != no_brick)
                draw_brick(ui.canvas(), layout.cell({x, y}).moved(lift), brick, tint);
    }
}

void WellView::draw_falling(Ui& ui, const WellLayout& layout) const {
    const State& state = this->state();
    const System system = layout.system();
    if (state.over) {
        if (!state.won)
            outline_piece(ui.canvas(), layout, state.piece, ui.theme().danger, 0.35F);
        return;
    }
    if (system != System::classic)
        outline_piece(ui.canvas(), layout, landing(system, state.field, state.piece),
                      colour_of(brick_of(state.piece.shape)).faded(0.6F), 0.18F);
    if (suggestion_)
        outline_piece(ui.canvas(), layout, suggestion_->target, white, 0.25F);
    // It darkens as its time to lock runs out.
    draw_piece(ui.canvas(), layout, state.piece, mix(white, spent, static_cast<float>(state.flight.resting) / 700'000));
}

void WellView::draw_sides(Ui& ui, const WellLayout& layout) const {
    const State& state = this->state();
    const float pitch = layout.pitch();
    const float small = std::min(pitch * 0.72F, layout.left().w / 4.8F);
    Rect left = layout.left();
    const Rect hold_card = left.cut_top(24 + 3.1F * pitch, pitch);
    const Rect hold = side_card(ui, hold_card, tr("Hold"), pitch);
    const Rect next =
        side_card(ui, Rect(layout.right()).cut_top(24 + (0.5F + 2.4F * previews) * pitch), tr("Next"), pitch);

    if (state.held)
        draw_shape(ui.canvas(), hold, *state.held, small, state.can_hold ? white : spent.faded(0.6F));
    if (suggestion_ && suggestion_->holds && state.can_hold) {
        ui.canvas().outline(hold_card, ui.theme().text, std::min(metrics::card_radius, pitch * 0.6F), 2);
        paragraph(ui, left.cut_top(48), tr("Hold it first"), {fonts::small, ui.theme().text, Align::centre});
    }
    for (int index = 0; index < previews; ++index)
        draw_shape(ui.canvas(), next.row(index, previews), state.queue[index], small);
    effects_.draw_callouts(ui, left, pitch);
}

} // namespace igroteka::blocks
