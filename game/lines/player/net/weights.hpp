#pragma once

#include "game/lines/player/net/features.hpp"

#include <memory>
#include <string>

namespace igroteka::lines::net {

inline constexpr int colour_width = 64;
inline constexpr int room_width = 32;
inline constexpr int joint_width = colour_width + room_width;
inline constexpr int hidden_width = 32;
inline constexpr int move_width = 16;

/// What stands for 1.0 in sums and in the rows added to them, and in the weights that multiply.
inline constexpr int sum_unit = 256;
inline constexpr int factor_unit = 1024;
/// No weight is larger than this, nor is what a sum passes on: so nothing overflows 32 bits.
inline constexpr int weight_limit = 4;

template <class Number, int width>
using Row = std::array<Number, width>;

/// The judge sums each colour's features and the room's, and passes them through one hidden layer. The scout sums a
/// move's features. The game holds whole numbers, and the trainer floats beside them.
template <class Number>
struct Layers {
    alignas(64) std::array<Row<Number, colour_width>, colour_row::count> colour;
    alignas(32) std::array<Row<Number, room_width>, room_row::count> room;
    alignas(32) std::array<Row<Number, joint_width>, hidden_width> hidden;
    alignas(32) Row<Number, hidden_width> hidden_bias;
    alignas(32) Row<Number, hidden_width> verdict;
    alignas(32) std::array<Row<Number, move_width>, move_row::count> move;
    alignas(32) Row<Number, move_width> move_verdict;

    /// Visits every row, in the order of the file.
    static void for_each_row(auto& self, auto&& visit) {
        const auto table = [&](auto& rows) { std::for_each(rows.begin(), rows.end(), visit); };
        table(self.colour);
        table(self.room);
        table(self.hidden);
        visit(self.hidden_bias);
        visit(self.verdict);
        table(self.move);
        visit(self.move_verdict);
    }
};

using Weights = Layers<std::int16_t>;

/// A file of weights is their 16-bit numbers, low byte first.
std::string encode_weights(const Weights& weights);
/// Throws BadInput.
std::unique_ptr<Weights> decode_weights(std::string_view bytes);
/// Those built into the program, unpacked on first use.
const Weights& trained_weights();
const Weights& weights_for_points();

} // namespace igroteka::lines::net
