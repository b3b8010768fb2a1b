#include "game/snake/rules/rules.hpp"

#include "game/snake/rules/rounds.hpp"

#include <algorithm>
#include <utility>

namespace igroteka::snake {
namespace {

void drop_food(const Setup& setup, State& state) {
    const std::vector<Cell> free = taken_cells(setup, state).cells_with(0);
    state.food = free.empty() ? std::nullopt : std::optional(state.random.pick(free));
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
            state.over = state.over || (setup.snakes() > 1 && snake.score >= winning_score);
            events.emplace_back(Ate{ahead, index});
        } else {
            snake.body.pop_back();
        }
    }
    if (eaten)
        drop_food(setup, state);
    state.over = state.over || !state.food;
}

/// In the modes that end at the first crash.
void step_in_single_round(const Setup& setup, State& state, Events& events) {
    if (setup.mode == Mode::duel)
        state.snakes[1].heading = rival_direction(setup, state);
    take_turns(state);
    state.over = setup.mode != Mode::calm && find_crashes(setup, state, events);
    if (!state.over)
        move_snakes(setup, state, events);
}

Effect step(const Setup& setup, State& state, Events& events) {
    setup.has_rounds() ? step_in_round(setup, state, events) : step_in_single_round(setup, state, events);
    if (state.over)
        events.emplace_back(Ended{});
    ++state.steps;
    return Effect::ended_turn;
}

Effect steer(const Setup& setup, State& state, Turn turn) {
    // The opponent in a duel is part of the rules, and takes no commands.
    if (turn.snake >= setup.snakes() || (turn.snake != 0 && setup.mode == Mode::duel))
        return Effect::ignored;
    Snake& snake = state.snakes[turn.snake];
    if (snake.crashed || state.phase() == Phase::round_over)
        return Effect::ignored;
    return is_moving(state) ? queue_turn(snake, turn.direction) : aim(setup, snake, turn.direction);
}

} // namespace

bool is_moving(const State& state) {
    return Rules::running(state) && state.phase() == Phase::playing;
}

std::string missed_stars_category(int level) {
    return "campaign-" + std::to_string(level) + "-stars-missed";
}

std::optional<int> winner(const State& state) {
    if (!state.over)
        return std::nullopt;
    if (state.round)
        return state.round->winner;
    if (state.snakes.size() == 1)
        return state.food ? std::nullopt : std::optional(0);
    const auto merit = [](const Snake& snake) { return snake.crashed ? -1 : snake.score; };
    const int lead = merit(state.snakes[0]) - merit(state.snakes[1]);
    return lead == 0 ? std::nullopt : std::optional(lead > 0 ? 0 : 1);
}

State Rules::start(const Setup& setup, Events& /*events*/) {
    State state;
    state.random = Random(setup.seed);
    state.snakes = lay_snakes(setup);
    setup.has_rounds() ? begin_rounds(setup, state) : drop_food(setup, state);
    return state;
}

Effect Rules::apply(const Setup& setup, State& state, const Command& command, Events& events) {
    if (state.over)
        return Effect::ignored;
    if (const auto* turn = std::get_if<Turn>(&command))
        return steer(setup, state, *turn);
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
    const Snake& own = state.snakes[0];
    if (setup.level)
        return {.value = milliseconds_played(setup, state),
                .lower_is_better = true,
                .counts = winner(state) == 0,
                .also = {{missed_stars_category(setup.level->number), most_stars - star_count(setup, state)}}};
    const int score = setup.mode == Mode::match ? own.wins : own.score;
    return {.value = score, .counts = score > 0 && setup.people() == std::vector{0}};
}

bool Rules::computer_is_due(const Setup& setup, const State& state, const Pace<Command>& pace) {
    if (!state.started)
        return true;
    // One turn a step, once any that a person left queued have been taken.
    const Snake& own = state.snakes[0];
    return setup.players[0] == PlayerKind::person && is_moving(state) && !own.crashed && own.turns.empty() &&
           !(pace.last && std::holds_alternative<Turn>(*pace.last));
}

Measure Rules::measure(const Setup& /*setup*/, const State& state) {
    return {"steps", state.steps, winner(state) == 0};
}

std::vector<int> Rules::opponents(const Setup& setup) {
    std::vector<int> snakes;
    for (int snake = 0; setup.has_rounds() && snake < setup.snakes(); ++snake)
        if (setup.players[snake] != PlayerKind::person)
            snakes.push_back(snake);
    return snakes;
}

std::optional<OpponentTurn> Rules::opponent_turn(const Setup& setup, const State& state, int snake) {
    constexpr int longest_tick = 1'000'000 / ticks_per_second + 1;
    if (!is_moving(state) || state.snakes[snake].crashed || !state.snakes[snake].turns.empty())
        return std::nullopt;
    return OpponentTurn{.number = state.steps,
                        .urgent = state.clock + longest_tick >= step_microseconds(setup, state),
                        .in_scripts = true};
}

std::optional<Command> Rules::opponent_command(const Setup& /*setup*/, const State& /*state*/, int snake,
                                               Opponent::Plan& plan) {
    const std::optional<Direction> direction = std::exchange(plan, {});
    return direction ? std::optional<Command>(Turn{*direction, snake}) : std::nullopt;
}

} // namespace igroteka::snake
