#include "game/snake/view/field_view.hpp"

#include "engine/ui/motion.hpp"
#include "engine/ui/thumbnails.hpp"
#include "game/snake/view/snake_painter.hpp"
#include <cmath>

namespace igroteka::snake {
namespace {

/// Climbs the scale with the score, and starts again every ten.
Sound bite(int score) {
    return {{0, 0.07F, pentatonic(score % 10), 0.2F, 1.3F, 0.3F},
            {0.05F, 0.2F, pentatonic(score % 10 + 3), 0.18F, 1, 0.6F}};
}

Sound thud() {
    return {{0, 0.25F, 150, 0.5F, 0.45F, 0.8F}};
}

/// The point between the head and what it hit, in cells.
Point crash_point(const Snake& snake) {
    return middle_of(snake.body.front()) + as_point(offset(snake.heading)) * 0.6F;
}

std::string_view outcome(const Setup& setup, const State& state) {
    const std::optional<int> best = winner(state);
    if (!setup.has_rival())
        return best ? tr("Field filled!") : tr("Game over");
    if (!best)
        return tr("A draw");
    if (setup.mode == Mode::duel)
        return best == 0 ? tr("You win!") : tr("Computer wins");
    return best == 0 ? tr("Player 1 wins") : tr("Player 2 wins");
}

} // namespace

Status FieldView::status(Ui& /*ui*/, Services& services) {
    if (!setup().has_rival())
        return {.figures = {score_figure(match(), services.records(), state().snakes[0].score)}};
    const bool duel = setup().mode == Mode::duel;
    const std::array names{duel ? tr("You") : tr("Player 1"), duel ? tr("Computer") : tr("Player 2")};
    Status status{.remark = {tr("First to {} wins", std::to_string(winning_score))}};
    for (int index = 0; index < 2; ++index)
        status.figures.push_back({.label = std::string(names[index]),
                                  .value = std::to_string(state().snakes[index].score),
                                  .progress = static_cast<float>(state().snakes[index].score) / winning_score,
                                  .colour = Palette(services.settings()).snakes[index]});
    if (!duel && !state().started)
        status.remark.text = tr("WASD against the arrows. Eat ten first, or outlive the other.");
    return status;
}

Ending FieldView::ending(Ui& /*ui*/, Services& /*services*/) {
    return {.title = outcome(setup(), state()), .since = ended_at_ + 0.4};
}

void FieldView::act(const ActionEvent& event, Ui& /*ui*/, Services& /*services*/) {
    if (event.action == actions::start)
        send(Start{});
    else if (const std::optional<Direction> way = actions::direction_of(event.action); way && !event.released)
        turn({*way, event.player});
}

void FieldView::take_swipes(Ui& ui, const Rect& field) {
    const Touch touch = touch_to_steer(ui, field);
    if (touch.pressed && ui.pointer())
        swiper_ = setup().mode == Mode::two && ui.pointer()->x > field.centre().x ? 1 : 0;
    if (const std::optional<Direction> direction = swipe_.follow(ui, touch))
        turn({*direction, swiper_});
}

void FieldView::turn(Turn turn) {
    send(turn);
    // The classic game waits for its button, and two players for each other.
    if (setup().mode != Mode::classic && setup().mode != Mode::two)
        send(Start{});
}

void FieldView::frame(Ui& ui, const Rect& box, Services& services) {
    const FieldLayout layout(fitted(1, box), setup().size);
    const Palette palette(services.settings());
    const State& state = this->state();
    Canvas& canvas = ui.canvas();
    const BoardColours colours(canvas);
    take_swipes(ui, box);
    follow_hint(services);

    draw_ground(canvas, layout, setup(), palette);

    for (const Cell cell : route_)
        canvas.disc(layout.at(middle_of(cell)), std::max(2.F, layout.pitch() * 0.14F), ui.theme().gold);
    if (state.steps == meal_step_ && glided(ui) < 1)
        draw_food(canvas, layout, meal_, palette, 1 - 0.6F * glided(ui));
    if (state.food)
        draw_food(canvas, layout, *state.food, palette, overshoot(ui.progress(ate_at_, 0.2)));
    for (std::size_t index = 0; index < state.snakes.size(); ++index)
        draw_snake(canvas, layout, setup(), state.snakes[index], {palette.snakes[index], glided(ui), state.food});
    if (ui.theme().symbols && state.snakes.size() > 1)
        for (std::size_t part = 1; part + 1 < state.snakes[1].body.size(); ++part)
            canvas.disc(layout.at(middle_of(state.snakes[1].body[part])), std::max(1.F, layout.pitch() * 0.18F),
                        dark_ink);
    canvas.set_clip(layout.frame());
    sparks_.draw(ui, layout.origin(), layout.pitch());
    canvas.set_clip(canvas.bounds());
    draw_crashes(ui, layout);
}

void FieldView::on_events(const Events& events, int speed, Ui& ui, Services& services) {
    const Palette palette(services.settings());
    const State& state = this->state();
    const bool hurried = speed > 2;
    for (const Event& event : events) {
        if (const auto* ate = std::get_if<Ate>(&event); ate && !hurried) {
            meal_ = ate->cell;
            meal_step_ = state.snakes[ate->snake].body.front() == meal_ ? state.steps : -1;
            ate_at_ = ui.now();
            guiding_ = false;
            sparks_.burst(middle_of(ate->cell), palette.food, ui.now() + 0.04, 10, 2);
            services.play(ate->snake == 0 || setup().mode == Mode::two ? bite(state.snakes[ate->snake].score)
                                                                       : sounds::rewind(),
                          0);
        } else if (const auto* shed = std::get_if<Shed>(&event)) {
            for (std::size_t index = 0; index < shed->cells.size(); index += 1 + shed->cells.size() / 60)
                sparks_.burst(middle_of(shed->cells[index]), palette.snakes[0], ui.now(), 4, 1.6F);
            services.play(sounds::refusal(), 0);
        } else if (std::holds_alternative<Ended>(event)) {
            ended_at_ = ui.now();
            if (std::any_of(state.snakes.begin(), state.snakes.end(), [](const Snake& snake) { return snake.crashed; }))
                services.play(thud(), 0);
            const bool won = winner(state) == 0 || (winner(state) && setup().mode == Mode::two);
            services.play(sounds::ending(won || services.records().is_record(match())), 0.35);
        }
    }
}

void FieldView::follow_hint(Services& services) {
    const Snake& snake = state().snakes[0];
    guiding_ = (guiding_ || match().hint()) && !match().over();
    if (!guiding_)
        return route_.clear();
    // Each step ends a hint. The old route stays up for the moment that the next one takes.
    if (!match().hint())
        return services.emit(actions::renew_hint);
    route_.clear();
    Cell cell = snake.body.front();
    for (const Direction step : advised_steps(*match().hint()))
        if (cell = setup().beside(cell, step); setup().is_open(cell))
            route_.push_back(cell);
}

float FieldView::glided(Ui& ui) const {
    const State& state = this->state();
    if (state.over || ui.reduced_motion())
        return 1;
    return std::min(1.F, static_cast<float>(state.clock) / static_cast<float>(step_microseconds(setup(), state)));
}

void FieldView::draw_crashes(Ui& ui, const FieldLayout& layout) const {
    const float closing = 1 - ease_out(ui.progress(ended_at_, 0.45));
    const float ring = std::clamp(layout.pitch() * 1.4F, 18.F, 34.F) * (1 + 2 * closing);
    const float side = std::max(13.F, layout.pitch() * 0.8F);
    for (const Snake& snake : state().snakes) {
        if (!snake.crashed)
            continue;
        const Point place = layout.at(crash_point(snake));
        ui.canvas().outline(Rect::around(place, 2 * ring, 2 * ring), white.faded(0.9F * (1 - closing)), ring, 2.5F);
        ui.canvas().picture({"snake/bang"}, Rect::around(place, side, side));
    }
}

} // namespace igroteka::snake
