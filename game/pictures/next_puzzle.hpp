#pragma once

// Going on from a finished puzzle without the chooser.

#include "engine/play/services.hpp"

namespace igroteka {

inline constexpr Action next_picture{
    .name = "next picture", .label = translatable("Next picture"), .when = When::over, .rebindable = false};

/// Starts a picture game of that mode and those options, whose picture becomes the one chosen last.
void start_puzzle(const GameKind& kind, Choice choice, Services& services);
/// The same puzzle of the next picture that the player has not finished: among their own after one of those, and
/// otherwise among the built-in ones of its sort.
void start_next_picture(const AnyMatch& match, Services& services);

} // namespace igroteka
