#pragma once

#include "engine/core/files.hpp"
#include "engine/session/command_source.hpp"
#include "engine/session/recording.hpp"

#include <functional>
#include <memory>
#include <span>

namespace igroteka {

class AnyMatch;
using MatchPtr = std::shared_ptr<AnyMatch>;

struct BenchResult {
    Measure measure;
    std::int64_t turns = 0;
    double thinking_seconds = 0;
    bool finished = false;
};

/// The rules of one of the games, as the shell and the command line see them. The functions throw BadInput.
struct GameKind {
    std::string_view name;
    std::span<const std::string_view> modes;
    RuleParts parts;
    MatchPtr (*start)(Choice choice, std::int64_t started);
    MatchPtr (*resume)(const Json& save);
    /// That of the records in which such a game competes.
    std::string (*category)(const Choice& choice);
    /// The same game with as few options as will do.
    Choice (*plainest)(Choice choice);
    /// A random command for that match, as a script would type it.
    std::string (*random_line)(const AnyMatch& match, Random& dice);
    /// Null without an adviser.
    BenchResult (*bench)(const Choice& choice, Effort effort, std::int64_t most_turns);
};

using GameKinds = std::span<const GameKind* const>;

/// What replaying the log showed when a save was opened.
enum class Verification { agrees, disagrees, older_rules };

struct Progress {
    int turns = 0;
    /// Those that can be redone.
    int undone_turns = 0;
    /// Whether there is anything to keep.
    bool begun = false;
    bool over = false;
    bool real_time = false;
    /// Whether it changes by itself as time passes.
    bool moving = false;
};

/// One game with its history, whichever game it is. Who plays it, and whether it is paused, are not its business.
class AnyMatch {
public:
    virtual ~AnyMatch() = default;

    const GameKind& kind() const { return *kind_; }
    Verification verification() const { return verification_; }
    /// Grows with every change that a save should catch up with.
    std::uint64_t revision() const { return revision_; }

    virtual const Choice& choice() const = 0;
    virtual Choice next_game() const = 0;
    virtual const MatchInfo& info() const = 0;
    virtual void set_info(MatchInfo info) = 0;
    virtual Progress progress() const = 0;
    virtual Standing standing() const = 0;

    /// Comes before each tick of live play, for computer opponents to move. False if that tick must wait for one.
    virtual bool move_opponents(Thinking thinking) = 0;
    virtual void advance(Tick ticks) = 0;
    /// By undo or redo, as far as they go.
    virtual void go_to_turn(int turn) = 0;
    /// Runs one of the game's own commands, or `set`. Throws BadInput.
    virtual void run_line(std::string_view line) = 0;
    /// The same where no clock runs, so computer opponents move before a command that is understood.
    virtual void run_script_line(std::string_view line) = 0;
    /// The state for scripts, with what has happened since the last call.
    virtual Json describe() = 0;

    virtual MatchPtr copy() const = 0;
    /// Copies the game. The function returned makes its save, and may run on any thread.
    virtual std::function<std::string()> capture() const = 0;
    /// Null for a game with no adviser. Like a playback, it must not outlive the match.
    virtual std::unique_ptr<Computer> make_computer() = 0;
    /// Rewinds this match, to play its own log again.
    virtual std::unique_ptr<Playback> make_playback() = 0;

    int turns() const { return progress().turns; }
    bool begun() const { return progress().begun; }
    bool over() const { return progress().over; }
    bool can_undo() const { return turns() > 0; }
    bool can_redo() const { return progress().undone_turns > 0; }
    void undo() { go_to_turn(turns() - 1); }
    void redo() { go_to_turn(turns() + 1); }

protected:
    AnyMatch(const GameKind& kind, Verification verification) : kind_(&kind), verification_(verification) {}
    void note_change() { ++revision_; }

private:
    const GameKind* kind_;
    Verification verification_;
    std::uint64_t revision_ = 0;
};

/// Opens a save of any of the games given. Each throws BadInput, whose message does not name the file.
MatchPtr open_save(std::string bytes, GameKinds kinds);
MatchPtr open_save_file(const Path& file, GameKinds kinds);

} // namespace igroteka
