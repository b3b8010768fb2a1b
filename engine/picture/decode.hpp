#pragma once

// Players' picture files, told apart by their content. Everything here may run on any thread.

#include "engine/core/bad_input.hpp"
#include "engine/core/cancel.hpp"
#include "engine/core/cell.hpp"
#include "engine/core/crop.hpp"
#include "engine/core/files.hpp"
#include "engine/core/image.hpp"

#include <algorithm>

namespace igroteka {

inline constexpr std::int64_t most_picture_pixels = 210'000'000;
/// What is kept of it for the largest puzzle: a phone's 12-megapixel photo, whole.
inline constexpr std::int64_t most_puzzle_pixels = 12'600'000;
inline constexpr int longest_picture_side = 250'000;

/// What is kept of it for a puzzle of so many pieces.
constexpr std::int64_t pixels_for_pieces(int pieces) {
    return std::clamp<std::int64_t>(std::int64_t{12'600} * pieces, 3'200'000, most_puzzle_pixels);
}

/// A picture in a format that this build cannot decode.
class UnsupportedPicture : public BadInput {
public:
    explicit UnsupportedPicture(std::string format);

    /// Such as "JPEG XL".
    const std::string& format() const { return format_; }

private:
    std::string format_;
};

/// The name of the picture format that a file begins with, decodable or not; empty if it is none, or unreadable.
std::string_view picture_format_of(const Path& file);

/// The upright size in pixels, from the headers alone. Throws as decode_picture does.
Cell picture_size(const Path& file);

/// The `crop` of the picture: upright, opaque and in sRGB, scaled down if it has more than `most_pixels`.
/// Throws Cancelled, UnsupportedPicture, or BadInput whose message follows the file's name ("is cut short").
Image decode_picture(const Path& file, Crop crop, std::int64_t most_pixels, const Cancel& cancel);

/// Without alpha.
std::string encode_png(const Image& image);
/// Fit for a puzzle, and with nothing in it but the pixels. Throws std::system_error.
std::string encode_jpeg(const Image& image);

} // namespace igroteka
