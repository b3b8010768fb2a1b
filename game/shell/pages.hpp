#pragma once

// The pages that keep nothing between frames.

#include "game/shell/shell.hpp"

namespace igroteka {

void help_page(Page& page, Shell& shell);
void about_page(Page& page, Shell& shell);
void modes_page(Page& page, Shell& shell);

} // namespace igroteka
