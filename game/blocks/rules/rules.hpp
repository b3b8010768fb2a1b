#pragma once

#include "engine/session/any_match.hpp"
#include "game/blocks/rules/adviser.hpp"

namespace igroteka::blocks {

struct Rules {
    using Setup = blocks::Setup;
    using State = blocks::State;
    using Command = blocks::Command;
    using Event = blocks::Event;
    using Sight = blocks::Sight;
    using Adviser = blocks::Adviser;
    using Opponent = blocks::Opponent;

    static constexpr std::string_view name = "blocks";
    static constexpr auto modes = mode_names;
    static constexpr int version = 1;
    static constexpr RuleParts parts{.adviser = true, .clock = true, .opponents = true};

    static State start(const Setup& setup, Events& events);
    static Effect apply(const Setup& setup, State& state, const Command& command, Events& events);
    static bool has_clock(const Setup& /*setup*/) { return true; }
    static bool running(const State& state) { return !state.over; }
    static Effect tick(const Setup& setup, State& state, int microseconds, Events& events);
    static bool over(const State& state) { return state.over; }
    static std::string category(const Setup& setup);
    static Standing standing(const Setup& setup, const State& state);
    static Sight see(const Setup& setup, const State& state) { return see_as(setup, state, 0); }
    static Sight see_as(const Setup& setup, const State& state, int player);
    static bool computer_is_due(const Setup& setup, const State& state, const Pace<Command>& pace);
    static Measure measure(const Setup& setup, const State& state);
    static std::vector<int> opponents(const Setup& setup);
    static std::optional<OpponentTurn> opponent_turn(const Setup& setup, const State& state, int player);
    static std::optional<Command> opponent_command(const Setup& setup, const State& state, int player,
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

} // namespace igroteka::blocks
