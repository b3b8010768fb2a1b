#pragma once

#include "engine/picture/scaler.hpp"

namespace igroteka::test {

/// The part of a picture's pieces, on that grid, that are nearly one colour. A piece is first reduced to 11 × 11 spots,
/// so that grain and noise count for nothing. It is nearly one colour if the root mean square of the spots' distances
/// from their mean, in sRGB from 0 to 255, is under 16: about 9 in each channel.
inline double blank_share(const Image& picture, Cell grid) {
    constexpr int side = 11;
    constexpr double spots = side * side;
    constexpr double least_spread = 16;
    const Image small = scaled(picture, {0, 0, static_cast<float>(picture.width), static_cast<float>(picture.height)},
                               {side * grid.x, side * grid.y});
    int blank = 0;
    for (int piece = 0; piece < grid.x * grid.y; ++piece) {
        double variance = 0;
        for (const unsigned shift : {0U, 8U, 16U}) {
            double sum = 0;
            double squares = 0;
            for (int spot = 0; spot < side * side; ++spot) {
                const std::uint32_t pixel =
                    small.row(piece / grid.x * side + spot / side)[piece % grid.x * side + spot % side];
                const double value = pixel >> shift & 255U;
                sum += value;
                squares += value * value;
            }
            variance += squares / spots - (sum / spots) * (sum / spots);
        }
        blank += variance < least_spread * least_spread ? 1 : 0;
    }
    return static_cast<double>(blank) / (grid.x * grid.y);
}

} // namespace igroteka::test
