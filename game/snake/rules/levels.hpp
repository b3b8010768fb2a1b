#pragma once

// The levels of the campaign.

#include "game/snake/player/sight.hpp"

#include <span>
#include <string_view>

namespace igroteka::snake {

inline constexpr int level_count = 24;

/// A level as it is written. Its texts are marked with translatable().
struct LevelDesign {
    std::string_view title;
    /// What is new in it.
    std::string_view note;
    /// The apples that open the burrow.
    int goal = 0;
    /// The cells that an apple adds.
    int growth = 0;
    int step_ms = 0;
    /// The time that earns a star, at normal speed.
    int par_seconds = 0;
    bool walls = true;
    /// One appears after so many apples; 0 for never.
    int cherries_every = 0;
    int mushroom_every = 0;
    PlayerKind rivals = PlayerKind::easy;
    /// A square of: # stone, O the burrow, > the player's head, n e s w a rival's by its heading, a b keys and A B
    /// their gates, x y spikes that rise by turns, and digits for the two ends of a portal.
    std::string_view map;
};

/// Saves and records know a level by its place here, and their games replay on it: a level that is released stays as
/// it is.
std::span<const LevelDesign, level_count> level_designs();

/// A key and the gates that it opens.
struct Lock {
    Cell key;
    std::vector<Cell> gates;
};

struct Level {
    int number = 0;
    LevelDesign design;
    Terrain terrain;
    /// The player's first.
    std::vector<StartPlace> starts;
    Cell burrow;
    /// In the order in which their keys appear.
    std::vector<Lock> locks;
    std::vector<Spikes> spikes;
    /// Where food falls, by the number of keys taken: in the room that was opened last, and in no corner or doorway.
    std::vector<std::vector<Cell>> food_cells;
};

/// From 1.
const Level& level_numbered(int number);

} // namespace igroteka::snake
