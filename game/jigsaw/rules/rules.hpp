#pragma once

#include "engine/session/any_match.hpp"
#include "engine/session/rules.hpp"
#include "game/jigsaw/rules/state.hpp"

namespace igroteka::jigsaw {

/// How far from its place, each way, a piece still snaps in.
inline constexpr int snap_distance = 240;
inline constexpr std::string_view child_mode = "child";

struct Sight {
    Setup setup;
    State state;
};

/// Names a piece that fits the part being worked on: its turns, and then its move.
class Adviser {
public:
    Advice<Command> advise(const Sight& sight, Effort effort, const Cancel& cancel) const;
};

struct Rules {
    using Setup = jigsaw::Setup;
    using State = jigsaw::State;
    using Command = jigsaw::Command;
    using Event = jigsaw::Event;
    using Sight = jigsaw::Sight;
    using Adviser = jigsaw::Adviser;

    static constexpr std::string_view name = "jigsaw";
    static constexpr std::array<std::string_view, 2> modes{"classic", "child"};
    static constexpr int version = 1;
    static constexpr RuleParts parts{.adviser = true};

    static State start(const Setup& setup, Events& events);
    static Effect apply(const Setup& setup, State& state, const Command& command, Events& events);
    static bool over(const State& state) { return state.over; }
    static std::string category(const Setup& setup);
    static Standing standing(const Setup& setup, const State& state);
    static Sight see(const Setup& setup, const State& state) { return {setup, state}; }

    static bool computer_is_due(const Setup& /*setup*/, const State& /*state*/, const Pace<Command>& pace) {
        return pace.waited >= ticks_per_second / 3;
    }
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

std::string tidy_tray_name(std::string_view text);
/// Whether a child's piece goes in from there: its middle need only be near the outline of its place.
bool is_near_enough_for_child(const Setup& setup, int piece, Cell at);
/// The pieces that are in the grid or joined to another.
int pieces_fitted(const State& state);
bool is_complete(const Setup& setup, const State& state);

} // namespace igroteka::jigsaw
