#pragma once

#include "engine/play/action.hpp"

namespace igroteka::sokoban {

// clang-format off
inline constexpr Action restart{.name = "restart", .label = translatable("Start over"), .icon = "restart",
    .keys = {'r'}, .pad = Pad::x, .when = When::always,
     .note = translatable("Start over; this can be undone")};
inline constexpr Action choose_level = actions::choose(translatable("Levels"), "modes");
inline constexpr Action level_before{.name = "level before", .label = translatable("Previous level"), .icon = "previous",
    .keys = {SDL_SCANCODE_PAGEUP}, .pad = Pad::left_trigger, .when = When::always, .repeats = true, .value = -1};
inline constexpr Action level_after{.name = "level after", .label = translatable("Next level"), .icon = "next",
    .keys = {SDL_SCANCODE_PAGEDOWN}, .pad = Pad::right_trigger, .when = When::always, .repeats = true, .value = 1};
inline constexpr Action show_solutions{.name = "solutions", .label = translatable("Solutions"), .icon = "list",
    .keys = {'l'}, .when = When::always, .note = translatable("This level's solutions and bookmarks")};
inline constexpr Action bookmark{.name = "bookmark", .label = translatable("Add a bookmark"), .icon = "bookmark",
    .keys = {'b'}, .note = translatable("Keep this line of play while you try another")};
inline constexpr Action turn_round{.name = "reverse", .label = translatable("Play in reverse"), .icon = "reverse",
    .keys = {'v'}, .when = When::always, .note = translatable("Pull the boxes from the goals")};
inline constexpr Action edit_level{.name = "edit level", .label = translatable("Edit this level"), .icon = "pencil",
    .shortcuts = {with_ctrl(SDLK_e)}, .when = When::always, .rebindable = false};
inline constexpr Action copy_board{.name = "copy level", .label = translatable("Copy the level"), .icon = "copy",
    .shortcuts = {with_ctrl(SDLK_c)}, .when = When::always, .rebindable = false};
inline constexpr Action copy_solution{.name = "copy moves", .label = translatable("Copy your moves"), .icon = "steps",
    .shortcuts = {Shortcut{SDLK_c, Modifiers::command_shift}}, .when = When::always, .rebindable = false};
inline constexpr Action zoom_in{.name = "zoom in", .label = translatable("Zoom in"), .icon = "plus",
    .shortcuts = {with_ctrl(SDLK_EQUALS), with_ctrl(SDLK_KP_PLUS)}, .when = When::always, .rebindable = false};
inline constexpr Action zoom_out{.name = "zoom out", .label = translatable("Zoom out"), .icon = "minus",
    .shortcuts = {with_ctrl(SDLK_MINUS), with_ctrl(SDLK_KP_MINUS)}, .when = When::always, .rebindable = false};

// These are offered by a remark or by the end card.
inline constexpr Action find_way_back{.name = "find way back", .label = translatable("Find the way back")};
inline constexpr Action take_way_back{.name = "take way back", .label = translatable("Undo")};
inline constexpr Action join_lines{.name = "join lines", .label = translatable("Finish that way")};
inline constexpr Action next_level{.name = "next level", .label = translatable("Next"), .when = When::over, .value = 1};
// clang-format on

} // namespace igroteka::sokoban
