#pragma once

#include "engine/core/job.hpp"
#include "engine/play/rivalry.hpp"
#include "engine/session/rival_game.hpp"

namespace igroteka {

class Game;
class Shell;

/// Keeps the rival of the game in play level with it. Their game is played, or read and verified, in the background.
class RivalTracker {
public:
    /// Call in each pass of the game screen, before the rest.
    void follow(Ui& ui, Shell& shell);

    /// Null if there is none, or if the game sets no records and so can beat nobody.
    const Rival* rival() const { return rival_ ? &*rival_ : nullptr; }
    const Rivalry& rivalry() const { return rivalry_; }
    /// The computer has yet to end its game, or the replay to be verified.
    bool busy() const { return player_.busy() || hands_in_ || reader_.busy(); }
    /// Null for a result with no replay that proves it.
    const RivalGame* game() const { return game_.get(); }
    /// Whether it has a board to show, or soon will.
    bool has_board() const { return rivalry_.draw_board && (game_ || busy()); }

private:
    void start(const Game& game, const AnyMatch& match);

    /// Of the runner, when this last looked.
    int rival_changes_ = 0;
    bool ranked_ = true;
    /// Without the replay.
    std::optional<Rival> rival_;
    Rivalry rivalry_;
    Job<Rival> player_;
    /// The computer's game is on its way into the match.
    bool hands_in_ = false;
    Job<std::unique_ptr<RivalGame>> reader_;
    std::unique_ptr<RivalGame> game_;
};

} // namespace igroteka
