#include "game/lines/player/net/weights.hpp"

#include "engine/core/assets.hpp"
#include "engine/core/bad_input.hpp"

namespace igroteka::lines::net {

std::string encode_weights(const Weights& weights) {
    std::string bytes;
    Weights::for_each_row(weights, [&](const auto& row) {
        for (const std::int16_t weight : row)
            bytes += {static_cast<char>(weight & 0xff), static_cast<char>(weight >> 8)};
    });
    return bytes;
}

std::unique_ptr<Weights> decode_weights(std::string_view bytes) {
    auto weights = std::make_unique<Weights>();
    std::size_t size = 0;
    Weights::for_each_row(*weights, [&](const auto& row) { size += sizeof row; });
    require(bytes.size() == size, "the weights are for a network of another size");
    const char* next = bytes.data();
    Weights::for_each_row(*weights, [&](auto& row) {
        for (std::int16_t& weight : row) {
            weight = static_cast<std::int16_t>(static_cast<std::uint8_t>(next[0]) | next[1] * 256);
            require(std::abs(weight) <= weight_limit * factor_unit, "a weight is out of range");
            next += 2;
        }
    });
    return weights;
}

const Weights& trained_weights() {
    static const auto weights = decode_weights(assets::find(assets::networks(), "lines/coach.weights"));
    return *weights;
}

const Weights& weights_for_points() {
    static const auto weights = decode_weights(assets::find(assets::networks(), "lines/points.weights"));
    return *weights;
}

} // namespace igroteka::lines::net
