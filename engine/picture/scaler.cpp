#include "engine/picture/scaler.hpp"

#include <cmath>
#include <cstring>

namespace igroteka {

Scaler::Taps::Taps(int source_length, float start, float length, int new_length) {
    const double step = static_cast<double>(length) / new_length;
    const double reach = std::max(1.0, step);
    const bool copies = step == 1 && start == std::floor(start);
    count = copies ? 1 : std::min(source_length, static_cast<int>(std::ceil(2 * reach)));
    weights.resize(static_cast<std::size_t>(count) * new_length);
    for (int index = 0; index < new_length; ++index) {
        const double centre = std::clamp(start + (index + 0.5) * step - 0.5, 0.0, source_length - 1.0);
        first.push_back(std::clamp(static_cast<int>(std::floor(centre - reach)) + 1, 0, source_length - count));
        float* own = &weights[static_cast<std::size_t>(index) * count];
        float sum = 0;
        for (int tap = 0; tap < count; ++tap)
            sum += own[tap] = static_cast<float>(std::max(0.0, reach - std::abs(first.back() + tap - centre)));
        for (int tap = 0; tap < count; ++tap)
            own[tap] /= sum;
    }
}

Scaler::Scaler(Cell source_size, const Rect& part, Cell size, Sink sink)
    : size_(size), across_(source_size.x, part.x, part.w, size.x), down_(source_size.y, part.y, part.h, size.y),
      sink_(std::move(sink)), ring_(std::size_t{4} * size.x * down_.count), sums_(std::size_t{4} * size.x),
      bytes_(sums_.size()) {}

void Scaler::add_row(const std::uint8_t* row) {
    const int y = rows_in_++;
    if (rows_out_ == size_.y || y < down_.first[rows_out_])
        return;
    const bool copies =
        across_.count == 1 && down_.count == 1 && across_.first.back() - across_.first[0] == size_.x - 1;
    if (copies) {
        while (rows_out_ < size_.y && down_.first[rows_out_] == y)
            sink_(rows_out_++, row + std::ptrdiff_t{4} * across_.first[0]);
        return;
    }
    float* out = &ring_[sums_.size() * (y % down_.count)];
    const float* weight = across_.weights.data();
    for (const int first : across_.first) {
        std::array<float, 4> sum{};
        const std::uint8_t* pixel = row + std::ptrdiff_t{4} * first;
        for (int tap = 0; tap < across_.count; ++tap, pixel += 4, ++weight)
            for (int channel = 0; channel < 4; ++channel)
                sum[channel] += *weight * static_cast<float>(pixel[channel]);
        out = std::copy(sum.begin(), sum.end(), out);
    }
    while (rows_out_ < size_.y && down_.first[rows_out_] + down_.count <= rows_in_)
        emit_row();
}

void Scaler::emit_row() {
    const std::size_t length = sums_.size();
    float* sums = sums_.data();
    std::fill_n(sums, length, 0.5F);
    for (int tap = 0; tap < down_.count; ++tap) {
        const float weight = down_.weights[static_cast<std::size_t>(rows_out_) * down_.count + tap];
        const float* row = &ring_[length * ((down_.first[rows_out_] + tap) % down_.count)];
        for (std::size_t index = 0; index < length; ++index)
            sums[index] += weight * row[index];
    }
    std::transform(sums, sums + length, bytes_.data(),
                   [](float sum) { return static_cast<std::uint8_t>(std::min(sum, 255.F)); });
    sink_(rows_out_++, bytes_.data());
}

Image scaled(const Image& image, const Rect& part, Cell size) {
    Image result(size.x, size.y);
    Scaler scaler({image.width, image.height}, part, size,
                  [&](int y, const std::uint8_t* row) { std::memcpy(result.row(y), row, std::size_t{4} * size.x); });
    for (int y = 0; y < image.height; ++y)
        scaler.add_row(reinterpret_cast<const std::uint8_t*>(image.row(y)));
    return result;
}

Image halved(const Image& image) {
    Image half((image.width + 1) / 2, (image.height + 1) / 2);
    for (int y = 0; y < half.height; ++y) {
        const std::uint32_t* upper = image.row(2 * y);
        const std::uint32_t* lower = image.row(std::min(2 * y + 1, image.height - 1));
        std::uint32_t* out = half.row(y);
        for (int x = 0; x < half.width; ++x) {
            const int left = 2 * x;
            const int right = std::min(left + 1, image.width - 1);
            // Two channels at a time, each with room for the sum.
            const auto mean = [&](unsigned shift) {
                constexpr std::uint32_t two = 0x00ff00ff;
                const std::uint32_t sum = (upper[left] >> shift & two) + (upper[right] >> shift & two) +
                                          (lower[left] >> shift & two) + (lower[right] >> shift & two) + 0x00020002;
                return (sum >> 2U & two) << shift;
            };
            out[x] = mean(0) | mean(8);
        }
    }
    return half;
}

Image turned(Image image, int turns) {
    if (turns >= 2)
        std::reverse(image.pixels.begin(), image.pixels.end());
    if (turns % 2 == 0)
        return image;
    Image result(image.height, image.width);
    // In strips, whose rows stay in the cache.
    constexpr int strip = 32;
    for (int first = 0; first < image.height; first += strip)
        for (int x = 0; x < image.width; ++x)
            for (int y = first; y < std::min(first + strip, image.height); ++y)
                result.row(x)[image.height - 1 - y] = image.row(y)[x];
    return result;
}

} // namespace igroteka
