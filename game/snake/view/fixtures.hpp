#pragma once

// What a level has on its field beside stones, snakes and apples.

#include "game/snake/view/look.hpp"

namespace igroteka::snake {

/// How far each has come, 0 to 1. A still picture has them all at 1.
struct FixtureMotion {
    /// The gates of the last key, as they sink.
    float gates = 1;
    /// Whatever has just appeared, as it grows in.
    float cherries = 1;
    float mushroom = 1;
    float goal = 1;
    /// The step that is under way.
    float glided = 1;
};

Colour colour_of_lock(int lock);
inline constexpr Colour cherry_colour = rgb(0xff3d6e);
inline constexpr Colour mushroom_colour = rgb(0x4f8dff);

/// Gates, spikes, the burrow and food other than apples, which lie under the snakes.
void draw_fixtures(Canvas& canvas, const FieldLayout& layout, const Setup& setup, const State& state,
                   const FixtureMotion& motion);
/// Over the snakes, which vanish into portals, and may be lying where the key appears.
void draw_portals_and_key(Canvas& canvas, const FieldLayout& layout, const Setup& setup, const State& state,
                          float key_size);
void draw_burrow(Canvas& canvas, const FieldLayout& layout, Cell cell, float size);

} // namespace igroteka::snake
