#pragma once

#include "engine/session/any_match.hpp"
#include "engine/session/rules.hpp"
#include "game/lines/rules/adviser.hpp"
#include "game/lines/rules/state.hpp"

namespace igroteka::lines {

inline bool is_solved(const Setup& setup, const State& state) {
    return setup.variant.is_puzzle() && count_balls(state.board) == 0;
}

struct Rules {
    using Setup = lines::Setup;
    using State = lines::State;
    using Command = lines::Command;
    using Event = lines::Event;
    using Sight = lines::Sight;
    using Adviser = lines::Adviser;

    static constexpr std::string_view name = "lines";
    static constexpr auto modes = mode_names;
    static constexpr int version = 1;
    static constexpr RuleParts parts{.adviser = true, .clock = true};

    static State start(const Setup& setup, Events& events);
    static Effect apply(const Setup& setup, State& state, const Command& command, Events& events);
    static bool over(const State& state) { return state.over; }
    static std::string category(const Setup& setup);
    static Standing standing(const Setup& setup, const State& state);
    static Sight see(const Setup& setup, const State& state) {
        return {setup.variant, state.board, state.next, state.landing, state.moves_left};
    }

    static bool has_clock(const Setup& setup) { return setup.variant.seconds > 0; }
    static bool running(const State& state) { return state.clock_started && !state.over; }
    static Effect tick(const Setup& setup, State& state, int microseconds, Events& events);

    static bool computer_is_due(const Setup& /*setup*/, const State& /*state*/, const Pace<Command>& pace) {
        return pace.waited >= ticks_per_second / 3;
    }
    static Measure measure(const Setup& setup, const State& state) {
        return {"points", state.score, is_solved(setup, state)};
    }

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

} // namespace igroteka::lines
