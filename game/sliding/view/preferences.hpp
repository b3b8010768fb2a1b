#pragma once

// Sliding's settings, and the rows that change them.

#include "engine/ui/page.hpp"
#include "game/sliding/view/tiles.hpp"

namespace igroteka::sliding {

/// What slides a tile in the speed mode. Each includes those before it.
enum class PointerControl { press, sweep, hover };

PointerControl pointer_control(const Settings& settings);
Colouring speed_colouring(const Settings& settings);
bool arrows_move_gap(const Settings& settings);

/// All modes share it. Until one is chosen, each has its usual size.
Cell chosen_size(const Settings& settings, std::string_view mode);
void choose_size(Settings& settings, std::string_view mode, Cell size);

void size_rows(Page& page, Settings& settings, std::string_view mode);
void speed_rows(Page& page, Settings& settings);
void arrows_row(Page& page, Settings& settings);

} // namespace igroteka::sliding
