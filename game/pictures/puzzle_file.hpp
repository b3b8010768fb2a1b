#pragma once

// A puzzle as one file: a JPEG of the cropped picture, whose comment is the puzzle's code.

#include "engine/picture/picture_source.hpp"
#include "engine/play/services.hpp"
#include "engine/session/share_code.hpp"

namespace igroteka {

/// Not ".jpg", which messengers would compress again, and drop the comment.
inline constexpr std::string_view puzzle_extension = ".igroteka-puzzle";

/// The picture is encoded afresh from its pixels, so nothing else of the original file is in it. It is for workers,
/// and throws as the source does.
std::string print_puzzle_file(const GameKind& kind, Choice choice, std::int64_t most_pixels,
                              const PictureSource& source, const Cancel& cancel);

/// The puzzle in a picture's file; nothing if it is only a picture. Unless that is a built-in one, the caller has yet
/// to name it in the option "picture". Throws BadInput if its code is damaged, or is not of those kinds.
std::optional<SharedGame> read_puzzle_file(const Path& file, Cell pixels, GameKinds kinds);

/// Gives the player the file of that puzzle, and tells them where it is. The match must be of a PictureGame.
void send_puzzle(const AnyMatch& match, Services& services);

} // namespace igroteka
