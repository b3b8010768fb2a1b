#pragma once

#include "engine/ui/ui.hpp"

namespace igroteka::jigsaw {

/// Coloured paper flutters down through the box for a few seconds from `start`.
void draw_confetti(Ui& ui, const Rect& box, double start);

} // namespace igroteka::jigsaw
