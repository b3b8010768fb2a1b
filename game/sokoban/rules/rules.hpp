#pragma once

#include "engine/session/any_match.hpp"
#include "engine/session/rules.hpp"
#include "game/sokoban/player/solver.hpp"
#include "game/sokoban/rules/position.hpp"

namespace igroteka::sokoban {

/// Where a level came from. Only the board matters to the rules.
struct Source {
    std::string title;
    std::string author;
    /// Its name in the LevelStore, and its title.
    std::string collection;
    std::string set;
    /// From 1; in the endless collection, the grade.
    int number = 1;

    /// Every option that a game of that board needs.
    Options options(const Rows& rows) const;

    friend bool operator==(const Source&, const Source&) = default;
};

struct Setup {
    /// As it is played, which may be in reverse.
    Map map;
    std::string key;
    Source source;

    Map level() const { return map.pulls ? reversed(map) : map; }
    Rows rows() const { return rows_of(level().marks); }
    /// Those that play the same level forwards, or in reverse.
    Options options(bool in_reverse) const;

    friend bool operator==(const Setup&, const Setup&) = default;
};

/// LURD moves as one turn, as far as they go; with none, back to the start.
struct Command {
    std::string moves;

    bool restarts() const { return moves.empty(); }
};

/// The moves that were made, in their true case; none for a restart.
struct Event {
    std::string moves;
};

struct Sight {
    Map map;
    Position position;
};

/// In reverse its player is where he must end.
Problem problem_of(const Map& map, const Position& position);

/// A command for each step to the end. It keeps its last solution, so that following hints needs no new search.
class Adviser {
public:
    Advice<Command> advise(const Sight& sight, Effort effort, const Cancel& cancel);

private:
    std::optional<std::string> rest_of_plan(const Sight& sight) const;

    Position planned_from_;
    std::string plan_;
};

struct Rules {
    using Setup = sokoban::Setup;
    using State = Position;
    using Command = sokoban::Command;
    using Event = sokoban::Event;
    using Sight = sokoban::Sight;
    using Adviser = sokoban::Adviser;

    static constexpr std::string_view name = "sokoban";
    static constexpr std::array<std::string_view, 1> modes{"classic"};
    static constexpr int version = 1;
    static constexpr RuleParts parts{.adviser = true};

    static State start(const Setup& setup, std::vector<Event>& /*events*/) { return Position::opening(setup.map); }
    static Effect apply(const Setup& setup, State& state, const Command& command, std::vector<Event>& events);
    static bool over(const State& state) { return state.won; }
    static std::string category(const Setup& setup);
    static Standing standing(const Setup& setup, const State& state);
    static Sight see(const Setup& setup, const State& state) { return {setup.map, state}; }

    static bool computer_is_due(const Setup& /*setup*/, const State& /*state*/, const Pace<Command>& pace) {
        return pace.waited >= ticks_per_second / 7;
    }
    static Measure measure(const Setup& /*setup*/, const State& state) { return {"moves", state.moves, state.won}; }

    // In protocol.cpp.
    static Setup configure(const Choice& choice);
    static Choice next_game(Choice choice, const State& /*state*/) { return choice; }
    static Command parse(const Setup& setup, std::string_view line);
    static std::string print(const Command& command);
    static Command random_command(const Setup& setup, const State& state, Random& dice);
    static void edit(const Setup& setup, State& state, std::string_view json);
    static void validate(const Setup& setup, const State& state);
    static Json describe(const Setup& setup, const State& state, const std::vector<Event>& events);
    static Json describe_advice(const Advice<Command>& advice);
};

const GameKind& kind();

/// The categories of a board's records.
inline std::string moves_category(const std::string& key) {
    return key + "/moves";
}
inline std::string pushes_category(const std::string& key) {
    return key + "/pushes";
}

} // namespace igroteka::sokoban
