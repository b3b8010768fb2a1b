#pragma once

#include "engine/play/action.hpp"

namespace igroteka::sliding {

// clang-format off
inline constexpr Action peek{.name = "peek", .label = translatable("Look at the whole picture"),
    .keys = {SDL_SCANCODE_SPACE}, .pad = Pad::x};
inline constexpr Action teach{.name = "teach", .label = translatable("Teach me"), .icon = "steps", .keys = {'t'},
    .pad = Pad::left_trigger, .note = translatable("Learn the row-by-row method, a step at a time")};
/// Offered beside a hint that may not be the shortest.
inline constexpr Action find_shortest{.name = "shortest", .label = translatable("Find the shortest"),
    .rebindable = false};

/// Space is a shortcut, as the other modes have it for a key of their own.
inline constexpr Action scramble{.name = "scramble", .label = translatable("Scramble"), .icon = "restart",
    .shortcuts = {Shortcut{SDLK_SPACE}}, .pad = Pad::right_trigger, .when = When::always,
    .note = translatable("Scramble again. A solve that is under way counts as a DNF.")};
inline constexpr Action smaller_board{.name = "smaller", .label = translatable("Smaller"), .icon = "minus",
    .keys = {SDL_SCANCODE_PAGEDOWN}, .when = When::always, .note = translatable("A smaller board"), .value = -1};
inline constexpr Action larger_board{.name = "larger", .label = translatable("Larger"), .icon = "plus",
    .keys = {SDL_SCANCODE_PAGEUP}, .when = When::always, .note = translatable("A larger board"), .value = 1};
// clang-format on

} // namespace igroteka::sliding
