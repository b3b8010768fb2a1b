#pragma once

#include "engine/play/rivalry.hpp"

namespace igroteka::sliding {

Rivalry rivalry_on(const Choice& choice);

} // namespace igroteka::sliding
