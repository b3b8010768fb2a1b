#include "game/snake/rules/adviser.hpp"

#include "game/snake/player/duel.hpp"
#include "game/snake/rules/moves.hpp"
#include "game/snake/rules/rounds.hpp"

namespace igroteka::snake {
namespace {

std::vector<Prize> prizes_for(const Setup& setup, const State& state, int snake) {
    const Round& round = *state.round;
    const Snake& own = state.snakes[snake];
    std::vector<Prize> prizes;
    if (state.food)
        prizes.push_back({.cell = *state.food, .growth = growth_of_apple(setup), .age = round.apple_age});
    if (const std::optional<Cherries>& cherries = round.cherries)
        prizes.push_back({.cell = cherries->cell,
                          .worth = Cherries::worth,
                          .age = cherries->steps_at_first - cherries->steps_left,
                          .steps_left = cherries->steps_left});
    if (!setup.level || snake != 0)
        return prizes;
    if (const std::optional<Cell> key = key_to_fetch(setup, state))
        prizes.push_back({.cell = *key, .contested = false});
    if (is_burrow_open(setup, state))
        prizes.push_back({.cell = setup.level->burrow, .contested = false, .wins = true});
    else if (round.mushroom && std::ssize(own.body) + own.growth > 2 * setup.size)
        prizes.push_back({.cell = *round.mushroom, .worth = 2, .contested = false});
    return prizes;
}

} // namespace

Scene scene_of(const Setup& setup, const State& state, int snake) {
    const auto seen = [](const Snake& one) {
        return SeenSnake{{one.body.begin(), one.body.end()}, one.heading, one.growth};
    };
    Scene scene{{setup.size, setup.walls, blocked_cells(setup, state), setup.portals},
                setup.level ? setup.level->spikes : std::vector<Spikes>(),
                {seen(state.snakes[snake])},
                prizes_for(setup, state, snake),
                state.steps};
    for (int other = 0; other < setup.snakes(); ++other)
        if (other != snake && !state.snakes[other].crashed)
            scene.snakes.push_back(seen(state.snakes[other]));
    return scene;
}

Adviser::View view_of(const Setup& setup, const State& state) {
    if (setup.has_rounds())
        return {scene_of(setup, state, 0), state.started};
    return {sight_of(setup, state, 0), state.started};
}

Sight sight_of(const Setup& setup, const State& state, int snake) {
    const Snake& own = state.snakes[snake];
    Sight sight{setup.obstacles,
                !setup.walls,
                {own.body.begin(), own.body.end()},
                own.heading,
                state.food.value_or(own.body.front())};
    if (setup.snakes() > 1)
        sight.rival.assign(state.snakes[1 - snake].body.begin(), state.snakes[1 - snake].body.end());
    return sight;
}

Direction rival_direction(const Setup& setup, const State& state) {
    const Sight sight = sight_of(setup, state, 1);
    const Field field(sight);
    const Spot head = field.spot_of(sight.body.front());
    const Position position{field.body_of(sight.body), field.neighbour(head, opposite(sight.heading)),
                            field.spot_of(sight.food)};
    // Not the game's generator, which decides where food falls.
    Random tie_breaker(static_cast<std::uint64_t>(state.steps));
    const std::optional<Spot> step = duel_step(field, position, field.body_of(sight.rival), tie_breaker);
    return step ? field.direction_between(head, *step) : sight.heading;
}

Advice<Command> Adviser::advise(const View& view, Effort /*effort*/, const Cancel& cancel) {
    Advice<Command> advice{Verdict::found, {}};
    if (!view.started)
        advice.commands.emplace_back(Start{});
    const auto* scene = std::get_if<Scene>(&view.sight);
    for (const Direction direction :
         scene ? std::vector{forage(*scene, PlayerKind::hard)} : planner_.plan(std::get<Sight>(view.sight), cancel))
        advice.commands.emplace_back(Turn{direction});
    return advice;
}

std::vector<Direction> advised_steps(const Advice<Command>& advice) {
    std::vector<Direction> steps;
    for (const Command& command : advice.commands)
        if (const auto* turn = std::get_if<Turn>(&command))
            steps.push_back(turn->direction);
    return steps;
}

} // namespace igroteka::snake
