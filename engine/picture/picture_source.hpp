#pragma once

#include "engine/core/cancel.hpp"
#include "engine/core/image.hpp"
#include "engine/session/picture_choice.hpp"

namespace igroteka {

/// Turns the names that puzzles give their pictures into pixels. It runs on any thread, and throws as decode_picture
/// does.
class PictureSource {
public:
    virtual ~PictureSource() = default;

    virtual Image load(const PictureChoice& choice, std::int64_t most_pixels, const Cancel& cancel) const = 0;
    /// The name of its file, without the extension; empty if it is not from a file.
    virtual std::string file_title(std::string_view picture) const = 0;
};

} // namespace igroteka
