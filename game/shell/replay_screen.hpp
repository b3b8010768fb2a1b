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
    /// The game as far as it has been shown.
    const AnyMatch& shown() const { return *shown_; }
    std::string title() const;

    void advance(Tick ticks);
    ScreenLayout frame(Ui& ui, const Rect& area);
    bool has_button(const Action& action) const;

    KeyMap& keys() { return keys_; }
    const KeyMap& keys() const override { return keys_; }
    ActionState state_of(const Action& action) const override;
    void perform(const ActionEvent& event) override;

private:
    void seek_bar(Ui& ui, Rect box);

    Shell& shell_;
    const Game& game_;
    MatchPtr whole_;
    bool own_;
    MatchPtr shown_;
    std::unique_ptr<Playback> playback_;
    std::unique_ptr<BoardView> board_;
    KeyMap keys_;
    bool playing_ = true;
    /// The time that passed before the first frame was not watched.
    bool on_show_ = false;
};

} // namespace igroteka
