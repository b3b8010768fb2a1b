#pragma once

#include "engine/core/cell.hpp"
#include "engine/core/image.hpp"
#include "engine/gfx/geometry.hpp"

#include <functional>

namespace igroteka {

/// Scales part of a picture, up or down, as its rows come in, so that a large one is never in memory whole.
/// A pixel is four bytes, whatever they mean.
class Scaler {
public:
    using Sink = std::function<void(int y, const std::uint8_t* row)>;

    Scaler(Cell source_size, const Rect& part, Cell size, Sink sink);

    /// Takes every row of the source in order.
    void add_row(const std::uint8_t* row);

private:
    /// The weights of the source pixels that make each new one: `count` each, from `first`.
    struct Taps {
        int count = 0;
        std::vector<int> first;
        std::vector<float> weights;

        Taps(int source_length, float start, float length, int new_length);
    };

    void emit_row();

    Cell size_;
    Taps across_;
    Taps down_;
    Sink sink_;
    /// The latest rows, scaled across.
    std::vector<float> ring_;
    std::vector<float> sums_;
    std::vector<std::uint8_t> bytes_;
    int rows_in_ = 0;
    int rows_out_ = 0;
};

Image scaled(const Image& image, const Rect& part, Cell size);
/// Each pixel is the mean of four; an odd last row or column is repeated.
Image halved(const Image& image);
/// By 0 to 3 quarter turns clockwise.
Image turned(Image image, int turns);

} // namespace igroteka
