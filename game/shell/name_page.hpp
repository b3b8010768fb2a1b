#pragma once

#include "game/shell/shell.hpp"

namespace igroteka {

/// The player's name, typed or picked letter by letter with a pointer or a controller.
void name_page(Page& page, Shell& shell, int& alphabet);

/// Shows the name, and leads to that page.
void name_row(Page& page, Shell& shell);

} // namespace igroteka
