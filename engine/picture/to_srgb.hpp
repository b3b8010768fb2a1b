#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>

namespace igroteka {

/// What the four bytes of a pixel are: red, green, blue and something; or inks, each 255 where there is none.
enum class Channels { opaque, alpha, premultiplied, inks };

/// Turns a file's pixels into opaque sRGB, by its ICC profile if that is usable.
class ToSrgb {
public:
    ToSrgb(Channels channels, std::string_view profile);

    void convert(const std::uint8_t* pixels, std::span<std::uint32_t> out) const;

private:
    Channels channels_;
    std::unique_ptr<void, void (*)(void*)> transform_;
};

} // namespace igroteka
