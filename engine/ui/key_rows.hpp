#pragma once

#include "engine/ui/page.hpp"

namespace igroteka {

enum class UsualKey { hint, pause, watch, speed, undo, pictures };

/// The help's rows for keys that do the same in several games.
void usual_key_rows(Page& page, std::initializer_list<UsualKey> keys);

} // namespace igroteka
