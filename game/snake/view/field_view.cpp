#include "game/snake/view/field_view.hpp"

#include "engine/ui/motion.hpp"
#include "engine/ui/thumbnails.hpp"
#include "game/snake/rules/rounds.hpp"
#include "game/snake/view/actions.hpp"
#include "game/snake/view/campaign.hpp"
#include "game/snake/view/overlays.hpp"
#include "game/snake/view/snake_painter.hpp"

#include <cmath>

namespace igroteka::snake {
namespace {

/// A snake that is out of its round fades away over so many steps.
constexpr int fading_steps = 8;

/// Climbs the scale with the score, and starts again every ten.
Sound bite(int score) {
    return {{0, 0.07F, pentatonic(score % 10), 0.2F, 1.3F, 0.3F},
            {0.05F, 0.2F, pentatonic(score % 10 + 3), 0.18F, 1, 0.6F}};
}

Sound thud(float loudness) {
    return {{0, 0.25F, 150, loudness, 0.45F, 0.8F}};
}

Sound shrinking() {
    return {{0, 0.35F, pentatonic(10), 0.2F, 0.35F, 0.3F}};
}

Sound chime(int step) {
    return {{0, 0.4F, pentatonic(step), 0.16F, 1, 1}};
}

/// So that rivals differ in more than their colour.
void draw_markings(Canvas& canvas, const FieldLayout& layout, const Snake& snake, int index) {
    const float radius = std::max(1.F, layout.pitch() * 0.18F);
    for (std::size_t part = 1; part + 1 < snake.body.size(); ++part) {
        const Point centre = layout.at(middle_of(snake.body[part]));
        if (index == 3)
            canvas.fill(Rect::around(centre, 2.6F * radius, radius), dark_ink);
        else
            canvas.disc(centre, radius, index == 1 ? dark_ink : white);
    }
}

} // namespace

ActionState FieldView::state_of(const Action& action) const {
    const Level* level = setup().level;
    if (action == actions::hint || action == actions::watch)
        return {.hidden = setup().people() != std::vector{0}};
    if (action == all_levels)
        return {.hidden = !level};
    if (action == restart_level)
        return {.enabled = match().begun(), .hidden = !level};
    if (action != previous_level && action != next_level)
        return {};
    const int wanted = level ? level->number + action.value : 0;
    return {.enabled = wanted >= 1 && (action == previous_level || wanted <= last_open_level_), .hidden = !level};
}

void FieldView::act(const ActionEvent& event, Ui& /*ui*/, Services& services) {
    if (event.released)
        return;
    if (event.action == actions::start)
        send(Start{});
    else if (const std::optional<Direction> way = actions::direction_of(event.action))
        turn(*way, event.player);
    else if (event.action == all_levels)
        services.open_page(make_levels_page(services));
    else if (setup().level)
        go_to_level(event.action, services);
}

void FieldView::go_to_level(const Action& action, Services& services) const {
    // After a win, New game would lead on to the next level.
    if (action == restart_level && winner(state()) != 0)
        services.emit(actions::new_game);
    else
        services.launch(request_for_level(setup().level->number + action.value));
}

void FieldView::take_swipes(Ui& ui, const FieldLayout& layout) {
    const Touch touch = touch_to_steer(ui, layout.frame());
    if (touch.pressed && ui.pointer()) {
        const std::vector<int> people = setup().people();
        const std::vector<Snake> starts = lay_snakes(setup());
        const auto distance = [&](int snake) {
            const Point apart = layout.at(middle_of(starts[snake].body.front())) - *ui.pointer();
            // Two have the left half and the right.
            return people == std::vector{0, 1} ? std::abs(apart.x) : std::hypot(apart.x, apart.y);
        };
        const auto nearest =
            std::min_element(people.begin(), people.end(), [&](int a, int b) { return distance(a) < distance(b); });
        swiper_ = static_cast<int>(nearest - people.begin());
    }
    if (const std::optional<Direction> direction = swipe_.follow(ui, touch))
        turn(*direction, swiper_);
}

void FieldView::turn(Direction way, int person) {
    const std::vector<int> people = setup().people();
    if (person >= std::ssize(people))
        return;
    send(Turn{way, people[person]});
    // The classic game waits for its button, and several people for each other.
    if (setup().mode != Mode::classic && people.size() == 1)
        send(Start{});
}

void FieldView::frame(Ui& ui, const Rect& box, Services& services) {
    const FieldLayout layout(fitted(1, box), setup().size);
    const Palette palette(services.settings());
    const State& state = this->state();
    Canvas& canvas = ui.canvas();
    const BoardColours colours(canvas);
    take_swipes(ui, layout);
    follow_hint(services);
    if (setup().level)
        last_open_level_ = last_open_level(services.records());

    draw_ground(canvas, layout, setup(), palette);
    const Rect clip = canvas.clip();
    canvas.set_clip(layout.frame().clipped_to(clip));
    const FixtureMotion motion = fixture_motion(ui);
    draw_fixtures(canvas, layout, setup(), state, motion);
    for (const Cell cell : route_)
        canvas.disc(layout.at(middle_of(cell)), std::max(2.F, layout.pitch() * 0.14F), ui.theme().gold);
    if (state.steps == meal_step_ && glided(ui) < 1)
        draw_food(canvas, layout, meal_, palette, 1 - 0.6F * glided(ui));
    if (state.food)
        draw_food(canvas, layout, *state.food, palette, overshoot(ui.progress(ate_at_, 0.2)));
    draw_snakes(ui, layout, palette);
    draw_portals_and_key(canvas, layout, setup(), state, motion.goal);
    sparks_.draw(ui, layout.origin(), layout.pitch());
    draw_overlays(ui, layout, services);
    canvas.set_clip(clip);
}

void FieldView::draw_snakes(Ui& ui, const FieldLayout& layout, const Palette& palette) const {
    const State& state = this->state();
    // Those that are out lie beneath the others.
    for (const bool out : {true, false}) {
        for (int index = 0; index < setup().snakes(); ++index) {
            const Snake& snake = state.snakes[index];
            if ((snake.steps_out > 0) != out || snake.steps_out >= fading_steps)
                continue;
            const float faded = out ? mix(0.45F, 0.75F, static_cast<float>(snake.steps_out) / fading_steps) : 0;
            const bool is_home = setup().level && winner(state) == index;
            const float burrowed = is_home ? std::max(0.001F, ui.progress(ended_at_, seconds_to_burrow)) : 0;
            draw_snake(ui.canvas(), layout, setup(), snake,
                       {mix(palette.snakes[index], palette.field, faded), glided(ui), state.food, burrowed});
            if (is_home)
                draw_burrow(ui.canvas(), layout, setup().level->burrow, 1);
            if (ui.theme().symbols && index > 0 && !out)
                draw_markings(ui.canvas(), layout, snake, index);
        }
    }
}

void FieldView::draw_overlays(Ui& ui, const FieldLayout& layout, Services& services) const {
    const State& state = this->state();
    for (int index = 0; index < setup().snakes(); ++index)
        if (const Snake& snake = state.snakes[index]; snake.crashed && snake.steps_out < fading_steps)
            draw_crash(ui.canvas(), layout, snake, ease_out(ui.progress(crashed_at_[index], 0.45)));
    if (setup().level && winner(state) == 0)
        draw_stars(ui, layout, setup(), state, ended_at_ + seconds_to_burrow);
    if (state.phase() == Phase::get_ready)
        draw_countdown(ui, layout, setup(), state);
    if (setup().mode == Mode::match && (!state.started || state.phase() == Phase::get_ready))
        draw_name_tags(ui, layout, setup(), state, services);
}

void FieldView::on_events(const Events& events, int speed, Ui& ui, Services& services) {
    const bool hurried = speed > 2;
    for (const Event& event : events) {
        if (const auto* ate = std::get_if<Ate>(&event); ate && !hurried) {
            on_meal(*ate, ui, services);
        } else if (const auto* shed = std::get_if<Shed>(&event)) {
            const Colour colour = Palette(services.settings()).snakes[shed->snake];
            for (std::size_t index = 0; index < shed->cells.size(); index += 1 + shed->cells.size() / 60)
                sparks_.burst(middle_of(shed->cells[index]), colour, ui.now(), 4, 1.6F);
            services.play(setup().mode == Mode::calm ? sounds::refusal() : shrinking(), 0);
        } else if (const auto* crashed = std::get_if<Crashed>(&event)) {
            crashed_at_[crashed->snake] = ui.now();
            services.play(thud(setup().players[crashed->snake] == PlayerKind::person ? 0.5F : 0.25F), 0);
        } else if (const auto* appeared = std::get_if<Appeared>(&event); appeared && !hurried) {
            on_appearance(*appeared, ui, services);
        } else if (const auto* began = std::get_if<PhaseBegan>(&event); began && !hurried) {
            on_phase(began->phase, services);
        } else if (std::holds_alternative<Ended>(event)) {
            on_end(ui, services);
        }
    }
}

void FieldView::on_meal(const Ate& ate, Ui& ui, Services& services) {
    const Snake& snake = state().snakes[ate.snake];
    const bool by_person = setup().players[ate.snake] == PlayerKind::person;
    const Point place = middle_of(ate.cell);
    guiding_ = guiding_ && setup().has_rounds() && !by_person;
    switch (ate.food) {
    case Food::apple:
        meal_ = ate.cell;
        meal_step_ = snake.body.front() == meal_ ? state().steps : -1;
        ate_at_ = ui.now();
        sparks_.burst(place, Palette(services.settings()).food, ui.now() + 0.04, 10, 2);
        return services.play(by_person ? bite(snake.score) : sounds::rewind(), 0);
    case Food::cherries:
        sparks_.burst(place, cherry_colour, ui.now(), 16, 3);
        sparks_.caption(place, "+" + std::to_string(Cherries::worth), ui.now());
        return services.play(by_person ? sounds::reward(3) : sounds::rewind(), 0);
    case Food::mushroom: return sparks_.burst(place, mushroom_colour, ui.now(), 12, 2);
    case Food::key: break;
    }
    const int lock = std::max(0, state().round->keys - 1);
    unlocked_at_ = ate_at_ = ui.now();
    for (const Cell gate : setup().level->locks[lock].gates)
        sparks_.burst(middle_of(gate), colour_of_lock(lock), ui.now(), 6, 2);
    services.play(sounds::reward(4), 0);
}

void FieldView::on_appearance(const Appeared& appeared, Ui& ui, Services& services) {
    (appeared.food == Food::cherries   ? cherries_at_
     : appeared.food == Food::mushroom ? mushroom_at_
                                       : goal_at_) = ui.now();
    if (appeared.food != Food::mushroom)
        services.play(chime(appeared.food == Food::cherries ? 12 : 10), 0.15);
}

void FieldView::on_phase(Phase phase, Services& services) {
    const std::optional<int> winner = state().round->winner;
    guiding_ = false;
    if (phase == Phase::round_over && !state().over && winner && setup().players[*winner] == PlayerKind::person)
        services.play(sounds::reward(4), 0.2);
    if (phase == Phase::playing && setup().mode == Mode::match)
        services.play(chime(10), 0);
}

void FieldView::on_end(Ui& ui, Services& services) {
    ended_at_ = ui.now();
    const std::optional<int> best = winner(state());
    const bool won = best && setup().players[*best] == PlayerKind::person;
    if (!won || !setup().level)
        return services.play(sounds::ending(won || (!setup().has_rounds() && services.records().is_record(match()))),
                             0.35);
    services.play(sounds::reward(5), 0);
    const std::array<bool, most_stars> stars = stars_earned(setup(), state());
    for (int star = 0; star < most_stars; ++star)
        if (stars[star])
            services.play(chime(10 + 2 * star), seconds_to_burrow + seconds_between_stars * (star + 1));
}

void FieldView::follow_hint(Services& services) {
    const Snake& snake = state().snakes[0];
    guiding_ = (guiding_ || match().hint()) && !match().over() && !snake.crashed;
    if (!guiding_)
        return route_.clear();
    // Each step ends a hint. The old route stays up for the moment that the next one takes.
    if (!match().hint())
        return services.emit(actions::renew_hint);
    const std::vector<Direction> steps = advised_steps(*match().hint());
    if (setup().has_rounds() && !steps.empty()) {
        route_ = foraging_route(scene_of(setup(), state(), 0), steps[0]);
        return;
    }
    route_.clear();
    Cell cell = snake.body.front();
    for (const Direction step : steps)
        if (cell = setup().beside(cell, step); setup().is_open(cell))
            route_.push_back(cell);
}

float FieldView::glided(Ui& ui) const {
    const State& state = this->state();
    if (state.over || ui.reduced_motion())
        return 1;
    return std::min(1.F, static_cast<float>(state.clock) / static_cast<float>(step_microseconds(setup(), state)));
}

FixtureMotion FieldView::fixture_motion(Ui& ui) const {
    const auto grown = [&ui](double since) { return overshoot(ui.progress(since, 0.25)); };
    return {ease_out(ui.progress(unlocked_at_, 0.35)), grown(cherries_at_), grown(mushroom_at_), grown(goal_at_),
            glided(ui)};
}

} // namespace igroteka::snake
