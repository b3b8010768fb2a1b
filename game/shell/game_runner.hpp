#pragma once

#include "engine/play/game.hpp"
#include "engine/play/key_map.hpp"
#include "game/shell/play_clock.hpp"

namespace igroteka {

class Shell;

/// The game in play: its match, its board view, who is playing it, and its clock. Only this changes that match.
class GameRunner {
public:
    using Reason = PlayClock::Reason;

    explicit GameRunner(Shell& shell) : shell_(shell) {}

    /// A real-time game that was under way comes back paused.
    void take_up(MatchPtr match);

    const Game& game() const { return *game_; }
    const ModeFacts& mode() const { return game_->mode(match_->choice().mode); }
    const AnyMatch& match() const { return *match_; }
    const MatchPtr& shared_match() const { return match_; }
    BoardView& board() const { return *board_; }
    KeyMap& keys() { return keys_; }
    const PlayClock& clock() const { return clock_; }
    /// Grows with each game that is taken up.
    int games_taken_up() const { return games_taken_up_; }

    void advance(Tick ticks);
    /// Runs the commands that a pass has queued, and enters the outcome in the profile. True if anything happened.
    bool settle();

    /// Whether things change on the board by themselves, or are about to.
    bool in_motion() const { return !clock_.stopped() && (watching_ || match_->progress().moving); }
    bool paused() const { return clock_.stopped_by(Reason::player); }
    bool counts_time() const { return match_->begun() && !match_->over() && clock_.counts_thinking(); }
    void pause();
    void resume();
    /// Without a countdown or a wait for a tip, as a picture of the game wants it.
    void run_at_once() { clock_.reset(); }
    /// The player's attention has gone to another window, a page or the menu; and has come back.
    void leave(Reason reason);
    void come_back(Reason reason);
    void note_activity() { clock_.note_activity(); }

    /// Null in a game with no adviser.
    Computer* computer() const { return computer_.get(); }
    bool watching() const { return watching_; }
    void start_watching();
    void stop_watching();
    /// The player's own game, while this is the copy that the computer was given.
    const MatchPtr& watched_from() const { return watched_from_; }

    void go_to_turn(int turn);
    void play_lines(const std::vector<std::string>& lines, bool rewind);
    /// Puts the player's present name on the game.
    void sign();
    void set_rival(std::optional<Rival> rival);
    /// Grows with each of those, and with each game.
    int rival_changes() const { return games_taken_up_ + rivals_set_; }

private:
    bool has_something_to_read() const;
    MatchPtr go_on_as_copy();
    bool takes_commands() const;
    void enter_in_profile();

    Shell& shell_;
    const Game* game_ = nullptr;
    MatchPtr match_;
    std::unique_ptr<BoardView> board_;
    std::unique_ptr<CommandSource> person_;
    std::unique_ptr<Computer> computer_;
    KeyMap keys_{{}, {}};
    PlayClock clock_;
    bool watching_ = false;
    MatchPtr watched_from_;
    /// The finished game of which this is a copy, until a move of its own is made.
    MatchPtr undone_from_;
    bool was_over_ = false;
    std::uint64_t entered_revision_ = 0;
    int games_taken_up_ = 0;
    int rivals_set_ = 0;
};

} // namespace igroteka
