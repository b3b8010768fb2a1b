#pragma once

#include "engine/session/any_match.hpp"
#include "game/snake/rules/adviser.hpp"

namespace igroteka::snake {

struct Rules {
    using Setup = snake::Setup;
    using State = snake::State;
    using Command = snake::Command;
    using Event = snake::Event;
    using Sight = snake::Adviser::View;
    using Adviser = snake::Adviser;

    static constexpr std::string_view name = "snake";
    static constexpr auto modes = mode_names;
    static constexpr int version = 1;
    static constexpr RuleParts parts{.adviser = true, .clock = true};

    static State start(const Setup& setup, Events& events);
    static Effect apply(const Setup& setup, State& state, const Command& command, Events& events);
    static bool has_clock(const Setup& /*setup*/) { return true; }
    static bool running(const State& state) { return state.started && !state.over; }
    static Effect tick(const Setup& setup, State& state, int microseconds, Events& events);
    static bool over(const State& state) { return state.over; }
    static std::string category(const Setup& setup);
    static Standing standing(const Setup& setup, const State& state);
    static Sight see(const Setup& setup, const State& state) { return {sight_of(setup, state, 0), state.started}; }
    static bool computer_is_due(const Setup& setup, const State& state, const Pace<Command>& pace);
    static Measure measure(const Setup& setup, const State& state);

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

int step_microseconds(const Setup& setup, const State& state);

/// In a finished game: the snake that filled the field, outlived the other, or ate enough first.
std::optional<int> winner(const State& state);

} // namespace igroteka::snake
