#pragma once

#include "engine/play/board_view.hpp"
#include "engine/ui/key_repeat.hpp"
#include "engine/ui/page.hpp"
#include "game/blocks/rules/rules.hpp"

namespace igroteka::blocks {

/// A new game at one touch, for a race that has begun badly.
inline constexpr Action quick_restart{.name = "restart",
                                      .label = translatable("Restart with new pieces"),
                                      .keys = {SDL_SCANCODE_R},
                                      .when = When::always};

/// Turns one player's actions into moves. Only left, right and down repeat, and on the game's clock.
class Controls {
public:
    Controls(const Match<Rules>& match, int player) : match_(match), player_(player) {}

    std::optional<Steer> act(const ActionEvent& event);
    std::vector<Steer> tick(const Settings& settings);
    void release_all();

    static std::span<const Action> moves();
    /// False for a move that this mode lacks.
    static bool allows(const Setup& setup, const Action& action);
    /// Which key makes which move, for one of two players.
    static void draw_legend(Ui& ui, const Rect& box, int player, Services& services);
    static void settings_rows(Page& page, Settings& settings);

private:
    const Match<Rules>& match_;
    int player_;
    KeyRepeat sideways_;
    KeyRepeat downwards_;
    int turn_when_lowered_ = 0;
    Tick ticks_ = 0;
};

} // namespace igroteka::blocks
