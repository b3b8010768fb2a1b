#include "game/snake/rules/moves.hpp"

#include <algorithm>

namespace igroteka::snake {
namespace {

/// Seats face each other in pairs, and each has the same start turned by a quarter.
StartPlace start_place(const Setup& setup, int snake) {
    if (setup.level)
        return setup.level->starts[snake];
    if (setup.snakes() == 1)
        return {{setup.size / 2 - 1, setup.size / 2 - 1}, Direction::right};
    const int along = std::max(setup.length - 1, setup.size / 4);
    const int aside = setup.size / 3;
    const int last = setup.size - 1;
    const std::array<StartPlace, most_snakes> places{{{{along, aside}, Direction::right},
                                                      {{last - along, last - aside}, Direction::left},
                                                      {{last - aside, along}, Direction::down},
                                                      {{aside, last - along}, Direction::up}}};
    return places[snake];
}

bool is_barred(const Level& level, const State& state, Cell cell) {
    const auto has_gate = [cell](const Lock& lock) {
        return std::find(lock.gates.begin(), lock.gates.end(), cell) != lock.gates.end();
    };
    return std::any_of(level.locks.begin() + state.round->keys, level.locks.end(), has_gate) ||
           std::any_of(level.spikes.begin(), level.spikes.end(),
                       [&](const Spikes& spikes) { return spikes.cell == cell && spikes.wait(state.steps) > 0; });
}

bool would_crash(const Setup& setup, const State& state, const Snake& snake) {
    const Cell ahead = cell_ahead(setup, snake);
    if (!setup.is_open(ahead) || (setup.level && is_barred(*setup.level, state, ahead)))
        return true;
    return std::any_of(state.snakes.begin(), state.snakes.end(), [&](const Snake& other) {
        return !other.crashed && (other.lies_on(ahead) || (&other != &snake && cell_ahead(setup, other) == ahead));
    });
}

int normal_step_microseconds(const Setup& setup, const State& state) {
    if (setup.level)
        return 1000 * setup.level->design.step_ms;
    int eaten = 0;
    for (const Snake& snake : state.snakes)
        eaten += std::min(snake.score, 64);
    if (setup.mode == Mode::classic)
        return std::max(25'000, 100'000 * (64 - eaten) / 64);
    // The other modes have walls or rivals to mind, and go more slowly on a smaller field.
    const int first = 180'000 - 1'600 * std::min(setup.size, classic_size);
    if (setup.mode == Mode::match)
        return first;
    return setup.mode == Mode::calm ? first + 20'000 : first - first * eaten / 128;
}

} // namespace

std::vector<Snake> lay_snakes(const Setup& setup) {
    std::vector<Snake> snakes;
    snakes.reserve(setup.players.size());
    for (int snake = 0; snake < setup.snakes(); ++snake)
        snakes.push_back(lay_snake(start_place(setup, snake), setup.length));
    return snakes;
}

Cell cell_ahead(const Setup& setup, const Snake& snake) {
    return setup.beside(snake.body.front(), snake.heading);
}

void take_turns(State& state) {
    for (Snake& snake : state.snakes) {
        snake.tail_before.reset();
        if (!snake.turns.empty()) {
            snake.heading = snake.turns.front();
            snake.turns.erase(snake.turns.begin());
        }
    }
}

bool find_crashes(const Setup& setup, State& state, Events& events) {
    // All are judged before any is marked, since a marked one is in nobody's way.
    std::vector<int> crashing;
    for (int index = 0; index < setup.snakes(); ++index)
        if (!state.snakes[index].crashed && would_crash(setup, state, state.snakes[index]))
            crashing.push_back(index);
    for (const int index : crashing) {
        state.snakes[index].crashed = true;
        events.emplace_back(Crashed{index});
    }
    return !crashing.empty();
}

Grid<std::uint8_t> blocked_cells(const Setup& setup, const State& state) {
    Grid<std::uint8_t> blocked = setup.obstacles;
    if (setup.level)
        for (std::size_t lock = state.round->keys; lock < setup.level->locks.size(); ++lock)
            for (const Cell gate : setup.level->locks[lock].gates)
                blocked[gate] = 1;
    return blocked;
}

Grid<std::uint8_t> taken_cells(const Setup& setup, const State& state) {
    Grid<std::uint8_t> taken = blocked_cells(setup, state);
    for (const Snake& snake : state.snakes)
        if (!snake.crashed)
            for (const Cell cell : snake.body)
                taken[cell] = 1;
    return taken;
}

int step_microseconds(const Setup& setup, const State& state) {
    constexpr std::array percents{135, 100, 75, 55};
    return normal_step_microseconds(setup, state) * percents[static_cast<int>(setup.speed)] / 100;
}

} // namespace igroteka::snake
