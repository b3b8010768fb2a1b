#pragma once

// The two modes in which play goes on after a crash: the campaign, with its lives, and a match.

#include "game/snake/rules/state.hpp"

namespace igroteka::snake {

inline constexpr int most_stars = 3;
/// Counting stops at these, so that no save can make it overflow.
inline constexpr int last_round = 1'000'000;
inline constexpr int oldest_apple = 1'000'000;

/// Sets out the first round, around snakes that are in their places.
void begin_rounds(const Setup& setup, State& state);
void step_in_round(const Setup& setup, State& state, Events& events);

/// The cells that an apple adds.
int growth_of_apple(const Setup& setup);
/// In the campaign, one of these waits whenever there is no apple.
std::optional<Cell> key_to_fetch(const Setup& setup, const State& state);
bool is_burrow_open(const Setup& setup, const State& state);

/// A level's time, by its steps, and its par at the game's speed.
std::int64_t milliseconds_played(const Setup& setup, const State& state);
int par_seconds(const Setup& setup, const State& state);
int lives_left(const State& state);
/// The stars of a level: for finishing it, for losing no life, and for the par time. None until it is finished.
std::array<bool, most_stars> stars_earned(const Setup& setup, const State& state);
int star_count(const Setup& setup, const State& state);

} // namespace igroteka::snake
