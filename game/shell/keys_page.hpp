#pragma once

#include "engine/play/key_map.hpp"
#include "engine/ui/page.hpp"

namespace igroteka {

/// The rows that rebind a game's keys. A key that is in use moves, and both rows say so.
class KeyRows {
public:
    void frame(Page& page, Settings& settings, const KeyMap& map);

private:
    struct Conflict {
        std::string key;
        std::string_view from;
        std::string_view to;
    };

    std::string note_of(const Action& action, bool unbound) const;

    Conflict conflict_;
};

/// For Help: those of the actions that have a key, and those that have a controller's button.
void key_rows(Page& page, const KeyMap& map, std::span<const Action> actions);
void controller_rows(Page& page, std::span<const Action> actions);

} // namespace igroteka
