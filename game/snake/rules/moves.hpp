#pragma once

// What snakes do alike in every mode.

#include "game/snake/rules/state.hpp"

namespace igroteka::snake {

/// Those of the mode, in their places.
std::vector<Snake> lay_snakes(const Setup& setup);

Cell cell_ahead(const Setup& setup, const Snake& snake);
/// Begins a step: each snake takes the first of its queued turns.
void take_turns(State& state);
/// Marks those that would run into something on this step. True if there are any.
bool find_crashes(const Setup& setup, State& state, Events& events);

/// Nonzero where a stone, a locked gate or a snake is.
Grid<std::uint8_t> taken_cells(const Setup& setup, const State& state);
/// The same without the snakes.
Grid<std::uint8_t> blocked_cells(const Setup& setup, const State& state);

int step_microseconds(const Setup& setup, const State& state);

} // namespace igroteka::snake
