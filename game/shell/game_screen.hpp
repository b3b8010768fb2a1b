#pragma once

#include "game/shell/action_bar.hpp"
#include "game/shell/end_card.hpp"
#include "game/shell/rival_card.hpp"
#include "game/shell/tips.hpp"

namespace igroteka {

/// The one screen under every game: the board, its status, a few controls, and the rival, pause, offers, tips and end
/// card. It only draws, and emits what the player asks for.
class GameScreen {
public:
    GameScreen(Shell& shell, const GameActions& actions) : shell_(shell), actions_(actions) {}

    ScreenLayout frame(Ui& ui, Rect area);
    /// Call once the header has been laid out too.
    void point_at_tip(Ui& ui) { tips_.point(ui); }

private:
    struct Offer {
        MatchPtr match;
        /// For its button, the most telling first.
        std::vector<std::string> texts;
    };

    void follow_runner(Ui& ui);
    void board(Ui& ui, const Rect& box, const ActionBar& bar);
    void pause_cover(Ui& ui, const Rect& box, bool hides_board, const ActionBar& bar);
    std::optional<Offer> find_offer(Ui& ui);
    void remarks(Ui& ui, const ScreenLayout& layout, const Status& status, const std::optional<Offer>& offer);
    bool thinking_strip(Ui& ui, Rect room);
    void history_slider(Ui& ui, const Rect& box);
    void rival(Ui& ui, const RivalLayout& layout);
    EndCard whole_ending(Ui& ui, const Status& status, const std::optional<RivalVerdict>& verdict);

    Shell& shell_;
    const GameActions& actions_;
    TipStrip tips_;
    int game_shown_ = 0;
    double over_since_ = Ui::never;
    bool slider_held_ = false;
};

} // namespace igroteka
