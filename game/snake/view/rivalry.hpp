#pragma once

#include "engine/play/rivalry.hpp"

namespace igroteka::snake {

/// A friend, one's own best or the computer, on a field of their own with the same deal.
Rivalry rivalry_on(const Choice& choice);

} // namespace igroteka::snake
