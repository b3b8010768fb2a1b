#pragma once

#include "engine/play/action.hpp"

namespace igroteka::snake {

// clang-format off
inline constexpr Action all_levels{.name = "levels", .label = translatable("Levels"), .icon = "modes",
    .shortcuts = {with_ctrl(SDLK_o)}, .when = When::always, .rebindable = false};
inline constexpr Action restart_level{.name = "restart", .label = translatable("Start over"), .icon = "restart",
    .keys = {'r'}, .when = When::always};
inline constexpr Action previous_level{.name = "previous level", .label = translatable("Previous level"),
    .icon = "left", .shortcuts = {Shortcut{SDLK_PAGEUP}}, .when = When::always, .rebindable = false, .value = -1};
inline constexpr Action next_level{.name = "next level", .label = translatable("Next level"), .icon = "right",
    .shortcuts = {Shortcut{SDLK_PAGEDOWN}}, .when = When::always, .rebindable = false, .value = 1};
// clang-format on

} // namespace igroteka::snake
