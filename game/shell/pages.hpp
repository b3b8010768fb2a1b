#pragma once

// The pages that keep nothing between frames.

#include "game/shell/shell.hpp"

namespace igroteka {

void help_page(Page& page, Shell& shell);
void about_page(Page& page, Shell& shell);
void modes_page(Page& page, Shell& shell);

/// The player's name, typed or picked letter by letter with a pointer or a controller.
void name_page(Page& page, Shell& shell, std::optional<int>& alphabet);

/// A tab for each game. Returns the one that the player has changed to, or null.
const Game* game_tabs(Page& page, Id id, const Game& taken, const Shell& shell);

/// Shows the name, and leads to that page.
void name_row(Page& page, Shell& shell);

} // namespace igroteka
