#include "game/snake/rules/rounds.hpp"

#include "game/snake/rules/moves.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace igroteka::snake {
namespace {

constexpr int growth_in_match = 2;
constexpr int cherries_every_in_match = 4;
constexpr int round_over_microseconds = 1'400'000;
constexpr int get_ready_microseconds = 2'100'000;
/// A rival in the campaign grows no longer, and after a crash stays away for so many steps.
constexpr int longest_rival = 12;
constexpr int rival_steps_away = 30;

/// The steps from the first snake's head to a cell, round whatever is blocked.
int steps_to(const Setup& setup, const State& state, Cell goal) {
    Grid<std::uint8_t> seen = blocked_cells(setup, state);
    std::vector<std::pair<Cell, int>> queue{{state.snakes[0].body.front(), 0}};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const auto [from, steps] = queue[next];
        if (from == goal)
            return steps;
        for (const Direction way : all_directions) {
            if (const Cell cell = setup.beside(from, way); seen.contains(cell) && seen[cell] == 0) {
                seen[cell] = 1;
                queue.emplace_back(cell, steps + 1);
            }
        }
    }
    return setup.size;
}

std::optional<Cell> place_for_food(const Setup& setup, State& state) {
    const Round& round = *state.round;
    Grid<std::uint8_t> taken = taken_cells(setup, state);
    for (const std::optional<Cell>& food :
         {state.food, round.mushroom, round.cherries ? std::optional(round.cherries->cell) : std::nullopt})
        if (food)
            taken[*food] = 1;
    // A draw among all of a level's cells comes out the same wherever the snakes lie, so a level can be learnt.
    const std::vector<Cell> cells = setup.level ? setup.level->food_cells[round.keys] : taken.cells_with(0);
    if (cells.empty())
        return std::nullopt;
    const auto count = static_cast<int>(cells.size());
    const int first = state.random.below(count);
    for (int tried = 0; tried < count; ++tried)
        if (const Cell cell = cells[(first + tried) % count]; taken[cell] == 0)
            return cell;
    return std::nullopt;
}

/// Makes sure that there is an apple, unless a key or the burrow comes first.
void serve_apple(const Setup& setup, State& state) {
    if (key_to_fetch(setup, state) || is_burrow_open(setup, state)) {
        state.food.reset();
    } else if (!state.food) {
        state.food = place_for_food(setup, state);
        state.round->apple_age = 0;
    }
}

void serve_extras(const Setup& setup, State& state, Events& events) {
    Round& round = *state.round;
    const auto is_due = [&round](int every) { return every > 0 && round.apples % every == 0; };
    if (!round.cherries && is_due(setup.level ? setup.level->design.cherries_every : cherries_every_in_match)) {
        if (const std::optional<Cell> cell = place_for_food(setup, state)) {
            // Time to see them and to get there, but not to eat something else first.
            const int steps = setup.level ? 14 + steps_to(setup, state, *cell) * 3 / 2 : setup.size + 10;
            round.cherries = {*cell, steps, steps};
            events.emplace_back(Appeared{Food::cherries});
        }
    }
    if (!round.mushroom && setup.level && is_due(setup.level->design.mushroom_every)) {
        round.mushroom = place_for_food(setup, state);
        events.emplace_back(Appeared{Food::mushroom});
    }
}

int halved_length(const Snake& snake) {
    return std::max(usual_length, (static_cast<int>(snake.body.size()) + snake.growth) / 2);
}

void shrink(Snake& snake, int index, Events& events) {
    const int length = halved_length(snake);
    const int kept = std::min(length, static_cast<int>(snake.body.size()));
    events.emplace_back(Shed{{snake.body.begin() + kept, snake.body.end()}, index});
    snake.body.resize(kept);
    snake.growth = length - kept;
    snake.tail_before = snake.body.back();
}

/// What the snake finds at its head's new place.
std::optional<Food> eat(const Setup& setup, State& state, int index) {
    Round& round = *state.round;
    Snake& snake = state.snakes[index];
    const Cell head = snake.body.front();
    const int goal = setup.level ? setup.level->design.goal : winning_score;
    if (head == state.food) {
        state.food.reset();
        ++round.apples;
        snake.score = std::min(goal, snake.score + 1);
        if (!setup.level || index == 0 || std::ssize(snake.body) + snake.growth < longest_rival)
            snake.growth += growth_of_apple(setup);
        return Food::apple;
    }
    if (round.cherries && head == round.cherries->cell) {
        round.cherries.reset();
        snake.score = std::min(goal, snake.score + Cherries::worth);
        return Food::cherries;
    }
    if (head == round.mushroom) {
        round.mushroom.reset();
        return Food::mushroom;
    }
    if (index == 0 && head == key_to_fetch(setup, state)) {
        ++round.keys;
        return Food::key;
    }
    return std::nullopt;
}

void move_and_feed(const Setup& setup, State& state, Events& events) {
    Round& round = *state.round;
    const int apples_before = round.apples;
    const std::optional<Cell> key_before = key_to_fetch(setup, state);
    const bool was_open = is_burrow_open(setup, state);
    for (int index = 0; index < setup.snakes(); ++index) {
        Snake& snake = state.snakes[index];
        if (snake.crashed) {
            snake.steps_out = std::min(snake.steps_out + 1, rival_steps_away);
            continue;
        }
        snake.tail_before = snake.body.back();
        snake.body.push_front(cell_ahead(setup, snake));
        const std::optional<Food> food = eat(setup, state, index);
        if (snake.growth > 0)
            --snake.growth;
        else
            snake.body.pop_back();
        if (food)
            events.emplace_back(Ate{snake.body.front(), index, *food});
        if (food == Food::mushroom)
            shrink(snake, index, events);
    }
    round.apple_age = std::min(round.apple_age + 1, oldest_apple);
    if (round.cherries && --round.cherries->steps_left <= 0)
        round.cherries.reset();
    serve_apple(setup, state);
    if (is_burrow_open(setup, state))
        round.cherries.reset();
    else if (round.apples != apples_before)
        serve_extras(setup, state, events);
    if (const std::optional<Cell> key = key_to_fetch(setup, state); key && key != key_before)
        events.emplace_back(Appeared{Food::key});
    if (!was_open && is_burrow_open(setup, state))
        events.emplace_back(Appeared{});
}

void begin_phase(const Setup& setup, State& state, Phase phase, Events& events) {
    const int microseconds = phase == Phase::round_over  ? round_over_microseconds
                             : phase == Phase::get_ready ? get_ready_microseconds
                                                         : 0;
    state.round->phase = phase;
    state.round->steps_left = microseconds / step_microseconds(setup, state);
    events.emplace_back(PhaseBegan{phase});
}

void end_round(const Setup& setup, State& state, std::optional<int> winner, Events& events) {
    state.round->winner = winner;
    for (Snake& snake : state.snakes)
        snake.turns.clear();
    begin_phase(setup, state, Phase::round_over, events);
    if (setup.level)
        state.over = winner || lives_left(state) == 0;
    else
        state.over = winner && ++state.snakes[*winner].wins >= setup.rounds;
}

/// Not in the player's way, nor under their nose.
void bring_back_rivals(const Setup& setup, State& state) {
    constexpr int least_distance = 6;
    for (int index = 1; index < setup.snakes(); ++index) {
        if (state.snakes[index].steps_out < rival_steps_away)
            continue;
        const Snake fresh = lay_snake(setup.level->starts[index], setup.length);
        const Grid<std::uint8_t> taken = taken_cells(setup, state);
        if (std::all_of(fresh.body.begin(), fresh.body.end(), [&](Cell cell) {
                return taken[cell] == 0 && steps_apart(cell, state.snakes[0].body.front()) >= least_distance;
            }))
            state.snakes[index] = fresh;
    }
}

void step_in_level(const Setup& setup, State& state, Events& events) {
    find_crashes(setup, state, events);
    if (state.snakes[0].crashed)
        return end_round(setup, state, std::nullopt, events);
    move_and_feed(setup, state, events);
    if (is_burrow_open(setup, state) && state.snakes[0].body.front() == setup.level->burrow)
        return end_round(setup, state, 0, events);
    bring_back_rivals(setup, state);
}

/// Of the snakes still in the round, the one that has eaten more than any other.
std::optional<int> leader(const State& state) {
    std::optional<int> best;
    int most = -1;
    for (int index = 0; index < std::ssize(state.snakes); ++index) {
        const Snake& snake = state.snakes[index];
        if (snake.crashed || snake.score < most)
            continue;
        best = snake.score > most ? std::optional(index) : std::nullopt;
        most = snake.score;
    }
    return best;
}

void step_in_match(const Setup& setup, State& state, Events& events) {
    find_crashes(setup, state, events);
    const auto is_in = [](const Snake& snake) { return !snake.crashed; };
    if (std::count_if(state.snakes.begin(), state.snakes.end(), is_in) < 2)
        return end_round(setup, state, leader(state), events);
    // People do not sit and watch computers: once they are all out, a lead is enough.
    const std::vector<int> people = setup.people();
    const bool people_are_out = !people.empty() && std::none_of(people.begin(), people.end(),
                                                                [&](int index) { return is_in(state.snakes[index]); });
    if (people_are_out && leader(state))
        return end_round(setup, state, leader(state), events);
    move_and_feed(setup, state, events);
    if (std::any_of(state.snakes.begin(), state.snakes.end(),
                    [](const Snake& snake) { return snake.score >= winning_score; }))
        end_round(setup, state, leader(state), events);
}

void next_round(const Setup& setup, State& state, Events& events) {
    Round& round = *state.round;
    const std::vector<Snake> before = std::exchange(state.snakes, lay_snakes(setup));
    if (setup.level) {
        ++round.number;
        round.cherries.reset();
        state.snakes[0].score = before[0].score;
        state.snakes[0].growth = halved_length(before[0]) - usual_length;
        // It waits for the player, as at first.
        state.started = false;
        state.clock = 0;
    } else {
        const int number = std::min(round.number + 1, last_round);
        round = {};
        round.number = number;
        state.food.reset();
        for (int index = 0; index < setup.snakes(); ++index)
            state.snakes[index].wins = before[index].wins;
    }
    serve_apple(setup, state);
    begin_phase(setup, state, setup.level ? Phase::playing : Phase::get_ready, events);
}

} // namespace

void begin_rounds(const Setup& setup, State& state) {
    state.round = Round{};
    serve_apple(setup, state);
}

void step_in_round(const Setup& setup, State& state, Events& events) {
    Round& round = *state.round;
    if (round.phase == Phase::playing) {
        take_turns(state);
        setup.level ? step_in_level(setup, state, events) : step_in_match(setup, state, events);
        return;
    }
    for (Snake& snake : state.snakes)
        snake.tail_before.reset();
    if (--round.steps_left > 0)
        return;
    if (round.phase == Phase::round_over)
        next_round(setup, state, events);
    else
        begin_phase(setup, state, Phase::playing, events);
}

int growth_of_apple(const Setup& setup) {
    return setup.level ? setup.level->design.growth : growth_in_match;
}

std::optional<Cell> key_to_fetch(const Setup& setup, const State& state) {
    if (!setup.level)
        return std::nullopt;
    // The keys divide the apples evenly among the rooms.
    const auto locks = static_cast<int>(setup.level->locks.size());
    const int keys = state.round->keys;
    if (keys == locks || state.snakes[0].score < setup.level->design.goal * (keys + 1) / (locks + 1))
        return std::nullopt;
    return setup.level->locks[keys].key;
}

bool is_burrow_open(const Setup& setup, const State& state) {
    return setup.level && state.snakes[0].score >= setup.level->design.goal && !key_to_fetch(setup, state);
}

std::int64_t milliseconds_played(const Setup& setup, const State& state) {
    constexpr std::int64_t most_steps = 1'000'000'000;
    return std::min(state.steps, most_steps) * step_microseconds(setup, state) / 1000;
}

int par_seconds(const Setup& setup, const State& state) {
    const LevelDesign& design = setup.level->design;
    return (design.par_seconds * step_microseconds(setup, state) / design.step_ms + 999) / 1000;
}

int lives_left(const State& state) {
    return lives_in_a_level + 1 - state.round->number - (state.snakes[0].crashed ? 1 : 0);
}

std::array<bool, most_stars> stars_earned(const Setup& setup, const State& state) {
    if (!state.over || state.round->winner != 0)
        return {};
    return {true, lives_left(state) == lives_in_a_level,
            milliseconds_played(setup, state) <= std::int64_t{1000} * par_seconds(setup, state)};
}

int star_count(const Setup& setup, const State& state) {
    const std::array<bool, most_stars> stars = stars_earned(setup, state);
    return static_cast<int>(std::count(stars.begin(), stars.end(), true));
}

} // namespace igroteka::snake
