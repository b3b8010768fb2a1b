#pragma once

#include "game/snake/rules/rules.hpp"

namespace igroteka::snake {

/// A game played straight on the rules, in which a test can put things where it wants them.
struct Arena {
    Setup setup;
    State state;
    Events events;

    /// The apple starts out of the way.
    explicit Arena(const Choice& choice = {}) : setup(Rules::configure(choice)), state(Rules::start(setup, events)) {
        state.food = Cell{0, 0};
    }

    Snake& own() { return state.snakes[0]; }
    Cell ahead() { return cell_ahead(setup, own()); }
    Effect apply(const Command& command) { return Rules::apply(setup, state, command, events); }
    void step(int times = 1) {
        for (; times > 0; --times)
            apply(Step{});
    }
    void go(Direction direction) {
        apply(Turn{direction});
        step();
    }
    void eat(int times) {
        for (; times > 0; --times) {
            state.food = ahead();
            step();
        }
    }
    /// Lays a snake anew, and keeps its score.
    void place(Cell head, Direction heading, int length = usual_length, int snake = 0) {
        state.snakes[snake].body = lay_snake({head, heading}, length).body;
        state.snakes[snake].heading = heading;
        state.snakes[snake].tail_before.reset();
    }
    void step_until(Phase phase) {
        for (int steps = 0; steps < 100 && state.phase() != phase; ++steps)
            step();
    }
};

inline Choice level_choice(int level) {
    return {"campaign", {{"level", std::to_string(level)}}};
}

inline Choice match_choice(const std::string& snakes, int rounds = usual_rounds) {
    return {"match", {{"snakes", snakes}, {"rounds", std::to_string(rounds)}, {"size", "16"}}, 1};
}

} // namespace igroteka::snake
