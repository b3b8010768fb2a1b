#pragma once

#include "game/shell/keys_page.hpp"
#include "game/shell/shell.hpp"

namespace igroteka {

void settings_page(Page& page, Shell& shell, KeyRows& keys, bool& fullscreen);

Look chosen_look(const Settings& settings);

} // namespace igroteka
