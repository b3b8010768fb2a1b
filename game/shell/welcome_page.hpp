#pragma once

#include "game/shell/shell.hpp"

namespace igroteka {

/// On the first visit to a game that has them, its first choices side by side; otherwise null.
std::unique_ptr<GamePage> welcome_page(Shell& shell);

} // namespace igroteka
