#include "game/snake/rules/rules.hpp"

#include <algorithm>
#include <utility>

namespace igroteka::snake {
namespace {

bool lies_on(const Snake& snake, Cell cell) {
    return std::find(snake.body.begin(), snake.body.end(), cell) != snake.body.end();
}

void drop_food(const Setup& setup, State& state) {
    Grid<std::uint8_t> taken = setup.obstacles;
    for (const Snake& snake : state.snakes)
        for (const Cell cell : snake.body)
            taken[cell] = 1;
    const std::vector<Cell> free = taken.cells_with(0);
    state.food = free.empty() ? std::nullopt : std::optional(state.random.pick(free));
}

Snake lay_snake(Cell head, Direction heading, int length) {
    Snake snake;
    snake.heading = heading;
    for (int back = 0; back < length; ++back)
        snake.body.push_back(head - offset(heading) * back);
    return snake;
}

Effect aim(const Setup& setup, Snake& snake, Direction direction) {
    if (direction == snake.heading)
        return Effect::ignored;
    if (snake.body.size() > 1 && setup.beside(snake.body[0], direction) == snake.body[1])
        std::reverse(snake.body.begin(), snake.body.end());
    snake.heading = direction;
    return Effect::changed;
}

Effect queue_turn(Snake& snake, Direction direction) {
    const Direction last = snake.turns.empty() ? snake.heading : snake.turns.back();
    if (direction == last || direction == opposite(last) || snake.turns.size() >= most_queued_turns)
        return Effect::ignored;
    snake.turns.push_back(direction);
    return Effect::changed;
}

Cell cell_ahead(const Setup& setup, const Snake& snake) {
    return setup.beside(snake.body.front(), snake.heading);
}

bool would_crash(const Setup& setup, const State& state, const Snake& snake) {
    const Cell ahead = cell_ahead(setup, snake);
    return !setup.is_open(ahead) || std::any_of(state.snakes.begin(), state.snakes.end(), [&](const Snake& other) {
        return lies_on(other, ahead) || (&other != &snake && cell_ahead(setup, other) == ahead);
    });
}

/// Leaves the bitten cell as the tail, which then moves out of the way.
void shed_what_is_bitten(Snake& snake, Cell ahead, Events& events) {
    const auto bitten = std::find(snake.body.begin(), snake.body.end(), ahead);
    if (snake.body.end() - bitten <= 1)
        return;
    Shed shed{{bitten + 1, snake.body.end()}};
    snake.score = std::max(0, snake.score - static_cast<int>(shed.cells.size()));
    snake.body.erase(bitten + 1, snake.body.end());
    events.emplace_back(std::move(shed));
}

void move_snakes(const Setup& setup, State& state, Events& events) {
    bool eaten = false;
    for (int index = 0; index < std::ssize(state.snakes); ++index) {
        Snake& snake = state.snakes[index];
        const Cell ahead = cell_ahead(setup, snake);
        // Only in the calm mode does a snake get this far with something in its way.
        if (!setup.is_open(ahead))
            continue;
        if (setup.mode == Mode::calm)
            shed_what_is_bitten(snake, ahead, events);
        snake.tail_before = snake.body.back();
        snake.body.push_front(ahead);
        if (ahead == state.food) {
            eaten = true;
            ++snake.score;
            state.over = state.over || (setup.has_rival() && snake.score >= winning_score);
            events.emplace_back(Ate{ahead, index});
        } else {
            snake.body.pop_back();
        }
    }
    if (eaten)
        drop_food(setup, state);
    state.over = state.over || !state.food;
}

Effect step(const Setup& setup, State& state, Events& events) {
    if (setup.mode == Mode::duel)
        state.snakes[1].heading = rival_direction(setup, state);
    for (Snake& snake : state.snakes) {
        snake.tail_before.reset();
        if (!snake.turns.empty()) {
            snake.heading = snake.turns.front();
            snake.turns.erase(snake.turns.begin());
        }
    }
    for (Snake& snake : state.snakes) {
        snake.crashed = setup.mode != Mode::calm && would_crash(setup, state, snake);
        state.over = state.over || snake.crashed;
    }
    if (!state.over)
        move_snakes(setup, state, events);
    if (state.over)
        events.emplace_back(Ended{});
    ++state.steps;
    return Effect::ended_turn;
}

} // namespace

int step_microseconds(const Setup& setup, const State& state) {
    int eaten = 0;
    for (const Snake& snake : state.snakes)
        eaten += std::min(snake.score, 64);
    if (setup.mode == Mode::classic)
        return std::max(25'000, 100'000 * (64 - eaten) / 64);
    // The other modes have walls or rivals to mind, and go more slowly on a smaller field.
    const int first = 180'000 - 1'600 * std::min(setup.size, classic_size);
    return setup.mode == Mode::calm ? first + 20'000 : first - first * eaten / 128;
}

std::optional<int> winner(const State& state) {
    if (!state.over)
        return std::nullopt;
    if (state.snakes.size() == 1)
        return state.food ? std::nullopt : std::optional(0);
    const auto merit = [](const Snake& snake) { return snake.crashed ? -1 : snake.score; };
    const int lead = merit(state.snakes[0]) - merit(state.snakes[1]);
    return lead == 0 ? std::nullopt : std::optional(lead > 0 ? 0 : 1);
}

State Rules::start(const Setup& setup, Events& /*events*/) {
    State state;
    state.random = Random(setup.seed);
    const int middle = setup.size / 2 - 1;
    if (setup.has_rival()) {
        const Cell head{std::max(setup.length - 1, setup.size / 4), setup.size / 3};
        state.snakes = {lay_snake(head, Direction::right, setup.length),
                        lay_snake(Cell{setup.size - 1, setup.size - 1} - head, Direction::left, setup.length)};
    } else {
        state.snakes = {lay_snake({middle, middle}, Direction::right, setup.length)};
    }
    drop_food(setup, state);
    return state;
}

Effect Rules::apply(const Setup& setup, State& state, const Command& command, Events& events) {
    if (state.over)
        return Effect::ignored;
    if (const auto* turn = std::get_if<Turn>(&command)) {
        if (turn->snake != 0 && setup.mode != Mode::two)
            return Effect::ignored;
        Snake& snake = state.snakes[turn->snake];
        return state.started ? queue_turn(snake, turn->direction) : aim(setup, snake, turn->direction);
    }
    const bool was_started = std::exchange(state.started, true);
    if (std::holds_alternative<Start>(command))
        return was_started ? Effect::ignored : Effect::changed;
    state.clock = 0;
    return step(setup, state, events);
}

Effect Rules::tick(const Setup& setup, State& state, int microseconds, Events& events) {
    const int due = step_microseconds(setup, state);
    state.clock += microseconds;
    if (state.clock < due)
        return Effect::changed;
    state.clock -= due;
    return step(setup, state, events);
}

std::string Rules::category(const Setup& setup) {
    return setup.category;
}

Standing Rules::standing(const Setup& setup, const State& state) {
    const int score = state.snakes[0].score;
    return {.value = score, .counts = score > 0 && setup.mode != Mode::two};
}

bool Rules::computer_is_due(const Setup& /*setup*/, const State& state, const Pace<Command>& pace) {
    // One turn a step, once any that a person left queued have been taken.
    return state.snakes[0].turns.empty() && !(pace.last && std::holds_alternative<Turn>(*pace.last));
}

Measure Rules::measure(const Setup& /*setup*/, const State& state) {
    return {"steps", state.steps, winner(state) == 0};
}

} // namespace igroteka::snake
