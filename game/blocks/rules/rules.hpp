#pragma once

#include "engine/session/any_match.hpp"
#include "game/blocks/rules/adviser.hpp"

namespace igroteka::blocks {

struct Rules {
    using Setup = blocks::Setup;
    using State = blocks::State;
    using Command = Move;
    using Event = blocks::Event;
    using Sight = blocks::Sight;
    using Adviser = blocks::Adviser;

    static constexpr std::string_view name = "blocks";
    static constexpr auto modes = mode_names;
    static constexpr int version = 1;
    static constexpr RuleParts parts{.adviser = true, .clock = true};

    static State start(const Setup& setup, Events& events);
    static Effect apply(const Setup& setup, State& state, Move move, Events& events);
    static bool has_clock(const Setup& /*setup*/) { return true; }
    static bool running(const State& state) { return !state.over; }
    static Effect tick(const Setup& setup, State& state, int microseconds, Events& events);
    static bool over(const State& state) { return state.over; }
    static std::string category(const Setup& setup);
    static Standing standing(const Setup& setup, const State& state);
    static Sight see(const Setup& setup, const State& state);
    static bool computer_is_due(const Setup& setup, const State& state, const Pace<Move>& pace);
    static Measure measure(const Setup& setup, const State& state);

    // In protocol.cpp.
    static Setup configure(const Choice& choice);
    static Choice next_game(Choice choice, const State& state);
    static Move parse(const Setup& setup, std::string_view line);
    static std::string print(Move move);
    static Move random_command(const Setup& setup, const State& state, Random& dice);
    static void edit(const Setup& setup, State& state, std::string_view json);
    static void validate(const Setup& setup, const State& state);
    static Json describe(const Setup& setup, const State& state, const Events& events);
    static Json describe_advice(const Advice<Move>& advice);
};

const GameKind& kind();

} // namespace igroteka::blocks
