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
// clang-format on

std::vector<Action> table_actions();
bool is_switched_on(const Action& tool, const Scene& scene);
void use_tool(const ActionEvent& event, Scene& scene, const Mipmap& picture, Services& services);

} // namespace igroteka::jigsaw
