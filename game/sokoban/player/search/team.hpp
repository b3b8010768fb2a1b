#pragma once

#include "game/sokoban/player/search/search.hpp"

#include <memory>

namespace igroteka::sokoban::solving {

/// The best position that one search has come to.
struct Lead {
    Way way = Way::push;
    /// The first only places the player.
    std::vector<Haul> hauls;
    Features features;
};

/// The pushes that undo some pulls, of which the first only places the player.
std::vector<Haul> undone(const std::vector<Haul>& pulls);

/// Runs the searches by turns, on one thread or several, until two of them meet or one runs out of positions.
class Team {
public:
    /// The first two strategies must go opposite ways.
    Team(const Maze& maze, std::vector<Strategy> strategies, int threads, Budget& budget);
    ~Team();
    Team(const Team&) = delete;
    Team& operator=(const Team&) = delete;

    /// Gives each search so many more turns.
    Verdict run(int rounds);
    /// False if the budget did not stretch to starting.
    bool has_started() const { return !crews_.empty(); }
    /// Those that have made a move.
    std::vector<Lead> leads() const;
    /// After `run` has found a solution: its hauls, all as pushes.
    std::vector<Haul> solution() const;

private:
    /// The searches of one thread, and what they share.
    struct Crew {
        Crew(const Course& forward, const Course& backward) : pushing(forward), pulling(backward) {}

        Deadlocks& deadlocks(Way way) { return way == Way::push ? pushing : pulling; }

        Deadlocks pushing;
        Deadlocks pulling;
        std::vector<int> numbers;
        std::size_t bytes = 0;
    };

    Front& front(Way way) { return way == Way::push ? forward_ : backward_; }
    bool prepare(Front& front);
    void work(Crew& crew, int rounds);
    void give_turn(Crew& crew, int number);
    void start(Crew& crew, int number);
    void note_outcome(int number);

    Budget& budget_;
    Front forward_;
    Front backward_;
    std::vector<Strategy> strategies_;
    std::deque<Crew> crews_;
    std::int64_t table_bytes_ = 0;
    std::vector<std::unique_ptr<Search>> searches_;
    /// The number of the search that ended it all.
    std::atomic<int> finisher_ = -1;
};

} // namespace igroteka::sokoban::solving
