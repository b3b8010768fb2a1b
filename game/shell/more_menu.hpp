#pragma once

#include "engine/ui/page.hpp"
#include "game/shell/controls.hpp"

namespace igroteka {

/// All that has no button on the screen, with its words and its keys: the game's actions, and the program's.
void more_menu(Ui& ui, const Rect& room, const ActionHandler& own, const ActionHandler& program,
               const std::function<bool(const Action&)>& has_button, Scroll& scroll, Shell& shell);

} // namespace igroteka
