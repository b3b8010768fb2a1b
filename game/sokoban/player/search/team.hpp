#pragma once

#include "game/sokoban/player/search/search.hpp"

#include <memory>

namespace igroteka::sokoban::solving {

/// Runs the searches by turns, on one thread or several, until two of them meet or one runs out of positions.
class Team {
public:
    Team(const Maze& maze, Budget& budget);

    Verdict run(int threads);
    /// After `run` has found a solution: its hauls, all as pushes.
    std::vector<Haul> solution() const;

private:
    /// The searches of one thread, and what they share.
    struct Crew;

    Front& front(Way way) { return way == Way::push ? forward_ : backward_; }
    bool prepare(Front& front);
    void work(Crew& crew);
    void give_turn(Crew& crew, int number);
    void start(Crew& crew, int number);
    void note_outcome(int number);

    Budget& budget_;
    Front forward_;
    Front backward_;
    std::vector<Strategy> strategies_ = strategies();
    std::vector<std::unique_ptr<Search>> searches_;
    /// The number of the search that ended it all.
    std::atomic<int> finisher_ = -1;
};

} // namespace igroteka::sokoban::solving
