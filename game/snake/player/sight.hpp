#pragma once

#include "game/snake/player/terrain.hpp"

#include <cstdint>
#include <limits>
#include <vector>

namespace igroteka::snake {

/// Who steers a snake: a person, or the computer at one of its strengths.
enum class PlayerKind { person, easy, medium, hard };

constexpr std::array<std::string_view, 4> names_of(PlayerKind /*tag*/) {
    return {"person", "easy", "medium", "hard"};
}

/// All that a player can see of a game with one apple on a plain field.
struct Sight {
    Grid<std::uint8_t> obstacles; ///< Nonzero is blocked. Gives the field's size.
    bool wraps = false;
    std::vector<Cell> body; ///< Head first.
    Direction heading = Direction::right;
    Cell food;
    std::vector<Cell> rival; ///< The other snake, head first; empty when alone.
};

struct SeenSnake {
    std::vector<Cell> body; ///< Head first.
    Direction heading = Direction::right;
    int growth = 0; ///< The steps for which its tail will stay where it is.
};

/// Something to head for.
struct Prize {
    Cell cell;
    int worth = 1;
    int growth = 0;
    int age = std::numeric_limits<int>::max(); ///< The steps for which it has been in sight.
    int steps_left = std::numeric_limits<int>::max();
    bool contested = true; ///< Whether other snakes are after it too.
    bool wins = false;
};

/// All that a player can see of a level or a match.
struct Scene {
    Terrain terrain; ///< Locked gates are among its obstacles.
    std::vector<Spikes> spikes;
    std::vector<SeenSnake> snakes; ///< The player's own first.
    std::vector<Prize> prizes;
    std::int64_t steps = 0; ///< Those that the game has taken, by which the spikes go.
};

} // namespace igroteka::snake
