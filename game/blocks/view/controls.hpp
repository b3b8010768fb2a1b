#pragma once

#include "engine/play/board_view.hpp"
#include "engine/ui/key_repeat.hpp"
#include "engine/ui/page.hpp"
#include "game/blocks/rules/rules.hpp"

namespace igroteka::blocks {

/// Turns actions into moves. Only left, right and down repeat, and on the game's clock.
class Controls {
public:
    Controls(const Match<Rules>& match, CommandQueue<Rules>& commands) : match_(match), commands_(commands) {}

    /// False for a move that this mode lacks.
    bool allows(const Action& action) const;
    void act(const ActionEvent& event);
    void tick(const Settings& settings);
    void release_all();

    static std::vector<Action> table();
    static void settings_rows(Page& page, Settings& settings);

private:
    const Match<Rules>& match_;
    CommandQueue<Rules>& commands_;
    KeyRepeat sideways_;
    KeyRepeat downwards_;
    int turn_when_lowered_ = 0;
    Tick ticks_ = 0;
};

} // namespace igroteka::blocks
