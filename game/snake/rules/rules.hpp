#pragma once

#include "engine/session/any_match.hpp"
#include "game/snake/rules/adviser.hpp"
#include "game/snake/rules/moves.hpp"

namespace igroteka::snake {

struct Rules {
    using Setup = snake::Setup;
    using State = snake::State;
    using Command = snake::Command;
    using Event = snake::Event;
    using Sight = snake::Adviser::View;
    using Adviser = snake::Adviser;
    using Opponent = snake::Opponent;

    static constexpr std::string_view name = "snake";
    static constexpr auto modes = mode_names;
    static constexpr int version = 1;
    static constexpr RuleParts parts{.adviser = true, .clock = true, .opponents = true};

    static State start(const Setup& setup, Events& events);
    static Effect apply(const Setup& setup, State& state, const Command& command, Events& events);
    static bool has_clock(const Setup& /*setup*/) { return true; }
    static bool running(const State& state) { return state.started && !state.over; }
    static Effect tick(const Setup& setup, State& state, int microseconds, Events& events);
    static bool over(const State& state) { return state.over; }
    static std::string category(const Setup& setup);
    static Standing standing(const Setup& setup, const State& state);
    static Sight see(const Setup& setup, const State& state) { return view_of(setup, state); }
    static bool computer_is_due(const Setup& setup, const State& state, const Pace<Command>& pace);
    static Measure measure(const Setup& setup, const State& state);

    static std::vector<int> opponents(const Setup& setup);
    static std::optional<OpponentTurn> opponent_turn(const Setup& setup, const State& state, int snake);
    static Scene see_as(const Setup& setup, const State& state, int snake) { return scene_of(setup, state, snake); }
    static std::optional<Command> opponent_command(const Setup& setup, const State& state, int snake,
                                                   Opponent::Plan& plan);

    // In protocol.cpp.
    static Setup configure(const Choice& choice);
    static Choice next_game(Choice choice, const State& state);
    static Command parse(const Setup& setup, std::string_view line);
    static std::string print(const Command& command);
    static Command random_command(const Setup& setup, const State& state, Random& dice);
    static void edit(const Setup& setup, State& state, std::string_view json);
    static void validate(const Setup& setup, const State& state);
    static Json describe(const Setup& setup, const State& state, const Events& events);
    static Json describe_advice(const Advice<Command>& advice);
};

const GameKind& kind();

/// Whether snakes move on the next step.
bool is_moving(const State& state);
/// The records of a level's stars, which are the same at every speed. Fewer is better, as for its time.
std::string missed_stars_category(int level);

/// In a finished game: the snake that filled the field, outlived the other, ate enough first, reached the burrow, or
/// won the match.
std::optional<int> winner(const State& state);

} // namespace igroteka::snake
