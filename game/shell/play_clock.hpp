#pragma once

#include "engine/core/ticks.hpp"

#include <algorithm>

namespace igroteka {

/// The one owner of whether the game in play is running or stopped, and why.
class PlayClock {
public:
    enum class Reason {
        /// The player asked for a pause, and only they can end it.
        player,
        another_window,
        another_page,
        menu,
        /// A game that would begin by itself waits while a tip is read, or several players' keys.
        tip
    };

    void stop(Reason reason) { reasons_ |= bit_of(reason); }
    /// With `counts_down`, time is given to get ready once nothing else stops the game.
    void resume(Reason reason, bool counts_down) {
        if (stopped_by(reason) && counts_down)
            count_down();
        reasons_ &= ~bit_of(reason);
    }
    void count_down() { countdown_ = 3 * beat; }
    /// For another game. Where the player is stays true.
    void reset() {
        reasons_ &= bit_of(Reason::another_window) | bit_of(Reason::another_page);
        countdown_ = 0;
    }

    bool stopped() const { return reasons_ != 0; }
    bool stopped_by(Reason reason) const { return (reasons_ & bit_of(reason)) != 0; }
    /// 3, 2, 1, or 0 when it is not counting.
    int countdown() const { return stopped() ? 0 : static_cast<int>((countdown_ + beat - 1) / beat); }
    bool running() const { return !stopped() && countdown_ == 0; }
    void tick() { countdown_ = std::max<Tick>(0, countdown_ - 1); }

    // Between moves, time counts only while the player is there.
    void note_activity() { idle_ = 0; }
    bool counts_thinking() const { return !stopped() && idle_ < longest_think; }
    /// How many of so many ticks count.
    Tick think_for(Tick ticks) {
        const Tick thought = counts_thinking() ? std::min(ticks, longest_think - idle_) : 0;
        idle_ += thought;
        return thought;
    }

private:
    static constexpr Tick beat = ticks_per_second * 2 / 5;
    /// A longer wait than this is the player being away, not thinking.
    static constexpr Tick longest_think = Tick{60} * ticks_per_second;

    static constexpr unsigned bit_of(Reason reason) { return 1U << static_cast<unsigned>(reason); }

    unsigned reasons_ = 0;
    Tick countdown_ = 0;
    Tick idle_ = 0;
};

} // namespace igroteka
