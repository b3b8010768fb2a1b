#pragma once

// Who plays a match: the computer, its own log, or a person, whose source is with the board view.

#include "engine/core/json_fwd.hpp"
#include "engine/core/ticks.hpp"
#include "engine/session/rules.hpp"

#include <vector>

namespace igroteka {

class CommandSource {
public:
    static constexpr double least_speed = 0.25;
    static constexpr double top_speed = 64;

    virtual ~CommandSource() = default;

    /// Gives its match the commands that fall due in so much of the wall clock's time, and lets that time pass.
    virtual void play_for(Tick ticks) = 0;

    /// How many times faster than the wall clock it plays: a power of two.
    double speed() const { return speed_; }
    void set_speed(double speed);

protected:
    /// The game's ticks in so many of the wall clock's. A part of one is kept for the next call.
    Tick at_speed(Tick ticks);

private:
    double speed_ = 1;
    double owed_ = 0;
};

/// A game's adviser, at work on the pool. It gives hints, or plays; the clock waits while it thinks.
class Computer : public CommandSource {
public:
    virtual void ask_for_hint(Effort effort) = 0;
    /// Hands the match a hint that is ready, and drops a search that a move has overtaken.
    virtual void collect_hint() = 0;
    /// Waits for a hint, and returns it for scripts.
    virtual Json describe_hint(Effort effort) = 0;

    virtual bool thinking() const = 0;
    /// The part done, 0 to 1, if the adviser tells.
    virtual float thinking_progress() const = 0;
    /// Whether, when playing, it has found no move. The match then holds its verdict as a hint.
    virtual bool gave_up() const = 0;
    /// Forgets its search and its plan.
    virtual void stop() = 0;
};

/// A point in a game: after so many commands and so many ticks.
struct Moment {
    std::ptrdiff_t commands = 0;
    Tick tick = 0;

    friend bool operator==(Moment, Moment) = default;
};

/// Plays a match's log again. A real-time game keeps its own time; in the others long thoughts are cut short.
class Playback : public CommandSource {
public:
    Tick length() const { return length_; }
    Tick time() const { return time_; }
    bool at_end() const { return time_ >= length_; }

    void play_for(Tick ticks) final;
    /// A jump, as undo is: the board view hears nothing of what lies between.
    void seek(Tick time);
    /// To the nearest command before or after, or else to that end.
    void step(bool forwards);

protected:
    Playback(std::vector<Tick> command_ticks, Tick end, bool real_time);
    virtual void show(Moment moment, bool jumps) = 0;

private:
    Moment moment() const;

    std::vector<Tick> given_at_;
    std::vector<Tick> shown_at_;
    Tick end_;
    Tick length_;
    Tick time_ = 0;
    bool keeps_time_;
};

} // namespace igroteka
