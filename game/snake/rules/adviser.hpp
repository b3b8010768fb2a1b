#pragma once

#include "engine/session/rules.hpp"
#include "game/snake/player/forager.hpp"
#include "game/snake/player/planner.hpp"
#include "game/snake/rules/state.hpp"

namespace igroteka::snake {

/// A game as one of its snakes sees it.
Sight sight_of(const Setup& setup, const State& state, int snake);
/// The same in the campaign or a match.
Scene scene_of(const Setup& setup, const State& state, int snake);

/// The computer's turn in a duel. It is part of the rules: changing how it plays changes their version.
Direction rival_direction(const Setup& setup, const State& state);

class Adviser {
public:
    struct View {
        std::variant<Sight, Scene> sight;
        bool started = false;
    };

    /// A turn for each step to the food, even straight on, after a Start if one is needed. Among rivals, spikes or
    /// portals it is only the next turn. Both efforts are the same.
    Advice<Command> advise(const View& view, Effort effort, const Cancel& cancel);

private:
    Planner planner_;
};

Adviser::View view_of(const Setup& setup, const State& state);

/// A computer's snake in the campaign or a match. Its turns are logged, so it can change without breaking a replay.
class Opponent {
public:
    using Plan = std::optional<Direction>;

    Opponent(const Setup& setup, int snake) : strength_(setup.players[snake]) {}
    Plan plan(const Scene& scene, const Cancel& /*cancel*/) const { return forage(scene, strength_); }

private:
    PlayerKind strength_;
};

std::vector<Direction> advised_steps(const Advice<Command>& advice);

} // namespace igroteka::snake
