#include "game/blocks/rules/scoring.hpp"

#include <algorithm>

namespace igroteka::blocks {
namespace {

constexpr int lines_per_level = 10;

// By spin, then by lines. Only a `set` position can fill more rows than a piece is long.
constexpr std::array<std::array<int, 5>, 3> clear_points{{
    {0, 100, 300, 500, 800},
    {100, 200, 400, 1600, 1600},
    {400, 800, 1200, 1600, 1600},
}};
constexpr std::array perfect_points{0, 800, 1200, 1800, 2000};
constexpr int back_to_back_perfect_points = 3200;
constexpr int combo_points = 50;

// (0.8 - 0.007 (level - 1)) ^ (level - 1) seconds, in microseconds, from level 1.
constexpr std::array<int, top_level> gravity{1000000, 793000, 617796, 472729, 355197, 262004, 189677,
                                             134735,  93882,  64152,  42976,  28218,  18153,  11439,
                                             7059,    4264,   2520,   1457,   824,    455};

Clear score_modern(Side& side, int lines, Spin spin, bool field_is_empty) {
    const int column = std::min(lines, 4);
    const bool difficult = lines >= 4 || (lines > 0 && spin != Spin::none);
    side.combo = lines > 0 ? side.combo + 1 : -1;
    Clear clear{lines, spin, difficult && side.back_to_back, std::max(0, side.combo), lines > 0 && field_is_empty};
    if (lines > 0)
        side.back_to_back = difficult;

    clear.points = clear_points[static_cast<int>(spin)][column];
    if (clear.back_to_back)
        clear.points += clear.points / 2;
    if (clear.perfect)
        clear.points += clear.back_to_back && column == 4 ? back_to_back_perfect_points : perfect_points[column];
    clear.points = (clear.points + combo_points * std::int64_t{clear.combo}) * side.speed;
    clear.attack = rows_sent(lines, spin, clear.back_to_back, clear.combo, clear.perfect);
    return clear;
}

} // namespace

Clear score_piece(const Setup& setup, Side& side, int lines, Spin spin, bool field_is_empty) {
    Clear clear{.lines = lines, .points = setup.mode == Mode::classic ? lines * lines : lines};
    if (setup.is_modern())
        clear = score_modern(side, lines, spin, field_is_empty);
    side.score += clear.points;
    side.lines += lines;
    if (setup.mode == Mode::classic && lines > 0)
        ++side.speed;
    if (setup.has_levels())
        side.speed =
            static_cast<int>(std::clamp<std::int64_t>(1 + side.lines / lines_per_level, setup.level, top_level));
    return clear;
}

int microseconds_per_row(const Setup& setup, const Side& side) {
    if (setup.mode == Mode::classic)
        return 25'000 * std::max(2, 25 - side.speed);
    return gravity[std::min<std::size_t>(side.speed, gravity.size()) - 1];
}

} // namespace igroteka::blocks
