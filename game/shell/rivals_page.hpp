#pragma once

#include "game/shell/shell.hpp"

namespace igroteka {

/// Chooses who the game in play is to beat.
void rivals_page(Page& page, Shell& shell);
/// Sends the game in play to a friend, as a challenge or as the answer to theirs.
void challenge_page(Page& page, Shell& shell);

} // namespace igroteka
