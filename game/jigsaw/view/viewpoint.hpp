#pragma once

// Where the player was looking, which tray was open and how it was sorted, kept in the settings for the last few
// puzzles.

#include "game/jigsaw/view/scene.hpp"

namespace igroteka::jigsaw {

void keep_viewpoint(const Scene& scene, Settings& settings);
/// Only for a game that stands where it did, so a replay of it shows everything.
void restore_viewpoint(Scene& scene, const Settings& settings);

} // namespace igroteka::jigsaw
