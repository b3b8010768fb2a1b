#pragma once

#include "engine/core/bad_input.hpp"
#include "engine/session/share_code.hpp"
#include "game/pictures/library.hpp"

#include <optional>

namespace igroteka {

/// A picture that has been read, and found whole.
struct OpenedPicture {
    std::string picture;
    Cell pixels;
    Image preview;
    /// It could not be copied into the library.
    bool only_lent = false;
    /// What its file holds, if that was made by Send this puzzle; or why that cannot be played.
    std::optional<SharedGame> puzzle = {};
    std::optional<BadInput::Fault> code_fault = {};
};

// Both are for workers, and throw as decode_picture does.

OpenedPicture open_picture(const PictureLibrary& library, const std::string& picture, const Cancel& cancel);
/// Opens a lent file, and copies it into the library. A puzzle in it may be of those kinds.
OpenedPicture import_picture(const PictureLibrary& library, const std::string& lent, GameKinds kinds,
                             const Cancel& cancel);

} // namespace igroteka
