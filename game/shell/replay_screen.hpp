#pragma once

#include "game/shell/controls.hpp"
#include "game/shell/shell.hpp"

namespace igroteka {

/// A game played back in its own board view, with the replay bar in place of the game's controls.
class ReplayScreen final : public ActionHandler {
public:
    ReplayScreen(Shell& shell, const ReplayRequest& request);

    const Game& game() const { return game_; }
    const AnyMatch& whole() const { return *whole_; }
    bool is_own() const { return own_; }
    /// The game as far as it has been shown.
    const AnyMatch& shown() const { return *shown_; }
    std::string title() const;
    bool is_playing() const { return playing_; }

    void advance(Tick ticks);
    ScreenLayout frame(Ui& ui, const Rect& area);
    bool has_button(const Action& action) const;

    KeyMap& keys() { return keys_; }
    const KeyMap& keys() const override { return keys_; }
    ActionState state_of(const Action& action) const override;
    void perform(const ActionEvent& event) override;

private:
    void seek_bar(Ui& ui, Rect box);
    bool has_shown_deal() const;
    void note_what_was_seen();
    void note_deal_seen();

    Shell& shell_;
    const Game& game_;
    MatchPtr whole_;
    bool own_;
    MatchPtr shown_;
    std::unique_ptr<Playback> playback_;
    std::unique_ptr<BoardView> board_;
    KeyMap keys_;
    /// A friend's replay that is left to itself stops once, before it has given its deal away.
    bool warns_;
    bool playing_ = true;
    bool seen_ = false;
    /// The time that passed before the first frame was not watched.
    bool on_show_ = false;
    std::string beat_label_;
};

} // namespace igroteka
