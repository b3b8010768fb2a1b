#pragma once

// What the coach keeps low. A position's risk is the average, over the moves to come, of how crowded the board will
// be, each move counting 31/32 of the one before and a lost game counting as `certain_loss` for ever. Crowding gives
// the trainer something to learn from in every position, where deaths alone would be far too rare.

#include "game/lines/player/net/weights.hpp"

namespace igroteka::lines::net {

inline constexpr int certain_loss = 1 << 22;
inline constexpr int horizon = 32;

/// Playing for points, each move also pays a rent, and what it scores is taken off. Those networks look less far ahead,
/// or one point would be lost in the rounding of their weights.
inline constexpr int horizon_for_points = 16;
inline constexpr int worth_of_point = certain_loss / 32 / horizon_for_points;
inline constexpr int rent = 5 * worth_of_point;

/// The risk of a position with so many balls, given the risk after the next move.
constexpr int risk_before(int balls, int later_risk, Aim aim) {
    const auto squared = [](std::int64_t value) { return value * value; };
    const auto crowding = certain_loss / 2 * squared(squared(balls)) / squared(squared(cell_count));
    if (aim == Aim::survival)
        return static_cast<int>((crowding + std::int64_t{later_risk} * (horizon - 1)) / horizon);
    return rent +
           static_cast<int>((2 * crowding + std::int64_t{later_risk} * (horizon_for_points - 1)) / horizon_for_points);
}

/// A risk on an even scale, in thousandths of a ball: one more ball, put anywhere, adds about 1,000 on any board. The
/// risk itself grows by 2% a ball on a calm board, by 15% on a crowded one, and hardly at all on one that is nearly
/// lost.
constexpr int load_of(int risk) {
    struct Knot {
        /// In ten-thousandths of a certain loss.
        int risk;
        int load;
    };
    // clang-format off
    constexpr std::array<Knot, 21> knots{{
        {0, -39'000}, {53, 11'300}, {60, 15'000}, {70, 18'400}, {100, 22'600}, {150, 26'700}, {220, 30'200},
        {310, 33'100}, {440, 35'800}, {630, 38'400}, {900, 40'800}, {1270, 43'100}, {1800, 45'500}, {2550, 48'100},
        {3610, 51'300}, {5110, 55'200}, {7230, 61'700}, {8600, 69'700}, {9300, 76'700}, {9700, 84'700},
        {10'000, 93'700}}};
    // clang-format on
    const auto risk_at = [&](std::size_t knot) { return std::int64_t{certain_loss} * knots[knot].risk / 10'000; };
    std::size_t above = 1;
    while (above + 1 < knots.size() && risk > risk_at(above))
        ++above;
    const int rise = knots[above].load - knots[above - 1].load;
    return knots[above - 1].load +
           static_cast<int>(rise * (risk - risk_at(above - 1)) / (risk_at(above) - risk_at(above - 1)));
}

/// The logistic curve, from a table.
inline int risk_of(int log_odds) {
    constexpr int reach = 12;
    constexpr int steps_per_unit = 32;
    constexpr int step = factor_unit / steps_per_unit;
    static constexpr auto curve = [] {
        std::array<int, 2 * reach * steps_per_unit + 1> risks{};
        double odds = 6.14421235e-6; // e to the power of -reach
        for (int& risk : risks) {
            risk = static_cast<int>(certain_loss * odds / (1 + odds));
            odds *= 1.03174340750; // e to the power of 1 / steps_per_unit
        }
        return risks;
    }();
    const int place = std::clamp(log_odds + reach * factor_unit, 0, 2 * reach * factor_unit - 1);
    const int below = curve[place / step];
    return below + (curve[place / step + 1] - below) * (place % step) / step;
}

} // namespace igroteka::lines::net
