#pragma once

// The classic board (9×9, seven colours, lines of five, three balls a turn) in a form that is quick to copy and play.

#include "engine/core/random.hpp"
#include "game/lines/player/net/bits.hpp"

namespace igroteka::lines::net {

/// Here colours count from 0.
inline constexpr int colours = 7;
inline constexpr int line = 5;
inline constexpr int added_balls = 3;
/// From a spot to the next along a line, in the order that the line check tries them.
inline constexpr std::array<int, 4> line_steps{1, stride, stride + 1, stride - 1};

struct Step {
    int from = 0;
    int to = 0;

    friend bool operator==(Step, Step) = default;
};

/// What a pair of networks plays for. Points are scored as in 98.
enum class Aim { survival, points };

struct Position {
    std::array<Bits, colours> of_colour{};
    Bits balls;
    std::array<std::uint8_t, added_balls> next{};
    /// Where the next balls will land, if `shows_landing`.
    std::array<std::uint8_t, added_balls> landing{};
    bool shows_landing = false;
    bool exactly_five = false;
    /// The last move made a line, so no balls come before the next one.
    bool moves_again = false;
    Aim aim = Aim::survival;

    Bits empty() const { return whole_board.without(balls); }
    int colour_at(int spot) const;
    void put(int spot, int colour);

    /// The player's part of a turn. The step must be legal.
    void move(Step step);
    /// Adds the hint row's balls and checks lines, but draws no new row. False if that ends the game.
    bool add_balls(Random& dice);
    void draw_next(Random& dice);
    /// Whatever the rules do between a move and the next. False if the game ends.
    bool finish_turn(Random& dice);
    /// True if any ball went.
    bool clear_lines(int colour);
};

/// The balls of `own` that lie in a line.
constexpr Bits balls_in_lines(Bits own) {
    Bits found;
    for (const int step : line_steps) {
        const Bits pairs = own & own >> step;
        if (const Bits starts = pairs & pairs >> 2 * step & own >> 4 * step; starts.any())
            found |= starts | starts << step | starts << 2 * step | starts << 3 * step | starts << 4 * step;
    }
    return found;
}

/// A uniformly random one of `cells`, which must not be empty.
int random_spot(Bits cells, Random& dice);

} // namespace igroteka::lines::net
