#pragma once

// A rival's game: whether it proves their result, and where they stood at any point of the player's own.

#include "engine/session/rival_results.hpp"

namespace igroteka {

/// Whether two games of these rules are compared second by second, or else move by move.
bool is_raced_in_time(const AnyMatch& match);

class RivalGame {
public:
    /// Null unless the replay is of that deal, and its moves alone lead to the rival's result. It is for a worker.
    static std::unique_ptr<RivalGame> open(const Rival& rival, const GameKind& kind, const Choice& deal);
    /// `end` is the last tick of its log.
    RivalGame(MatchPtr whole, Tick end);

    /// Goes to where they stood after as many moves or ticks.
    void keep_pace_with(const AnyMatch& own) { go_to(point_in(own)); }
    void go_to(std::int64_t point);
    /// How many moves or ticks a game has had.
    static std::int64_t point_in(const AnyMatch& match);
    std::int64_t last_point() const { return last_point_; }

    const AnyMatch& shown() const { return *shown_; }
    bool at_end() const { return playback_->at_end(); }

private:
    /// A command: the point at which it was given, and its time in the playback.
    struct Step {
        std::int64_t point = 0;
        Tick time = 0;
    };

    MatchPtr shown_;
    std::int64_t last_point_;
    std::unique_ptr<Playback> playback_;
    /// None in real time, where the playback keeps the game's own ticks.
    std::vector<Step> steps_;
};

} // namespace igroteka
