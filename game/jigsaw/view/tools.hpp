#pragma once

// Jigsaw's own actions: the tools, and play without a pointer.

#include "engine/picture/mipmap.hpp"
#include "game/jigsaw/view/scene.hpp"

namespace igroteka::jigsaw {

// clang-format off
inline constexpr Action show_box{.name = "box", .label = translatable("Preview"), .icon = "picture", .keys = {'b'},
    .note = translatable("The picture on the box")};
inline constexpr Action show_edges{.name = "edges", .label = translatable("Edges"), .icon = "edges", .keys = {'e'},
    .note = translatable("Show only the edge pieces")};
inline constexpr Action show_trays{.name = "trays", .label = translatable("Trays"), .icon = "tray", .keys = {'t'}};
inline constexpr Action take_piece{.name = "take", .label = translatable("Pick up, or put down"),
    .keys = {SDL_SCANCODE_SPACE}, .shortcuts = {Shortcut{SDLK_RETURN}}, .pad = Pad::a};
// clang-format on

std::vector<Action> table_actions();
bool is_switched_on(const Action& tool, const Scene& scene);
/// Any of them but the arrows and `take_piece`.
bool is_table_tool(const Action& action);
/// A tray that is opened is sorted as the last one was.
void keep_tray_sorted(Scene& scene, const Mipmap& picture);
bool needs_picture(const Action& tool);
/// The picture may be null, unless the tool needs it.
void use_tool(const ActionEvent& event, Scene& scene, const Mipmap* picture, Services& services);

} // namespace igroteka::jigsaw
