#pragma once

// What the engine asks of a game's rules.

#include "engine/core/cancel.hpp"
#include "engine/core/json_fwd.hpp"
#include "engine/core/random.hpp"
#include "engine/core/ticks.hpp"
#include "engine/session/choice.hpp"

#include <array>
#include <concepts>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace igroteka {

/// What a command or a tick did. An ignored command leaves the state as it was and is not logged.
enum class Effect { ignored, changed, ended_turn };

/// How well a game is going, for the records.
struct Standing {
    /// Games compete only within one category: the mode, and the options that make it easier or harder.
    /// The match fills it in, from the rules' `category`.
    std::string category = {};
    std::int64_t value = 0;
    bool lower_is_better = false;
    /// False while there is nothing to record: no points yet, or a race not finished.
    bool counts = false;
    /// The value is the play time in ticks, which the session knows and fills in.
    bool is_time = false;
    /// Other categories in which the same game competes.
    std::vector<std::pair<std::string, std::int64_t>> also = {};
    /// In a race, when each stage was reached, in milliseconds.
    std::vector<std::int64_t> splits = {};
};

/// Only the window asks for `hasty`, so it has no name.
enum class Effort { quick, strong, hasty };

constexpr std::array<std::string_view, 2> names_of(Effort /*tag*/) {
    return {"quick", "strong"};
}

enum class Verdict { found, impossible, unknown };

template <class Command>
struct Advice {
    Verdict verdict = Verdict::unknown;
    std::vector<Command> commands;
    /// No fewer commands would win.
    bool shortest = false;
};

/// How the computer stands in a game that it is playing.
template <class Command>
struct Pace {
    /// Since its last command.
    Tick waited = 0;
    /// The next command of its plan, if it has one.
    const Command* next = nullptr;
    /// Its last command, if it has given one in this turn.
    const Command* last = nullptr;
};

/// A decision that a computer opponent has to make.
struct OpponentTurn {
    /// When it changes, the plan is dropped and another is made.
    std::int64_t number = 0;
    /// The game cannot go on without the plan, so the clock waits for it.
    bool urgent = false;
    /// It is also taken in a script, where no time passes, because a command can stand for the clock.
    bool in_scripts = false;
};

/// Where an opponent thinks.
enum class Thinking {
    /// On a worker, while the clock runs unless the turn is urgent.
    beside_the_clock,
    /// On a worker, while the clock waits.
    before_the_clock,
    /// On this thread, which must not be the window's.
    here,
    /// The same, before a script's command.
    for_script
};

/// What `bench` counts in a game.
struct Measure {
    std::string_view unit;
    std::int64_t value = 0;
    bool won = false;
    /// Where to stop a game that the computer might never lose, unless another limit is given.
    std::int64_t most_turns = 1'000'000;
};

/// The optional parts of rules. Each that is declared must satisfy its concept, and no other may.
struct RuleParts {
    /// Hints, Watch and `bench`.
    bool adviser = false;
    /// The game changes by itself as time passes.
    bool clock = false;
    /// The computer plays against the player, as time passes.
    bool opponents = false;
};

// clang-format off
template <class R>
concept CoreRules = std::equality_comparable<typename R::State> && std::equality_comparable<typename R::Setup> &&
    requires(const typename R::Setup& setup, typename R::State& state, const typename R::Command& command,
             std::vector<typename R::Event>& events, std::string_view text, Random& dice) {
    { R::name } -> std::convertible_to<std::string_view>;
    { R::modes[0] } -> std::convertible_to<std::string_view>;
    // Raised whenever the same log would give another game.
    { R::version } -> std::convertible_to<int>;
    { R::parts } -> std::convertible_to<RuleParts>;

    // Throws BadInput for a mode or option that the game lacks.
    { R::configure(Choice{}) } -> std::same_as<typename R::Setup>;
    { R::start(setup, events) } -> std::same_as<typename R::State>;
    { R::apply(setup, state, command, events) } -> std::same_as<Effect>;
    { R::over(state) } -> std::same_as<bool>;
    { R::category(setup) } -> std::same_as<std::string>;
    { R::standing(setup, state) } -> std::same_as<Standing>;
    // Text forms, shared by scripts and saves. `parse` and `validate` throw BadInput.
    { R::parse(setup, text) } -> std::same_as<typename R::Command>;
    { R::print(command) } -> std::same_as<std::string>;
    R::validate(setup, state);
    // For the common tests, which also want some that the rules ignore.
    { R::random_command(setup, state, dice) } -> std::same_as<typename R::Command>;

    // UsualRules has the rest: the game that "new" starts, `set`, and the state for scripts.
    { R::next_game(Choice{}, state) } -> std::same_as<Choice>;
    R::edit(setup, state, text);
    &R::describe;
};

template <class R>
concept AdviserPart = requires(const typename R::Setup& setup, const typename R::State& state,
                               typename R::Adviser& adviser, const Cancel& cancel) {
    // An adviser is given only what the player sees, so it cannot know the random future.
    { adviser.advise(R::see(setup, state), Effort::quick, cancel) } -> std::same_as<Advice<typename R::Command>>;
    // Whether a computer that is playing should act before the next tick.
    { R::computer_is_due(setup, state, Pace<typename R::Command>{}) } -> std::same_as<bool>;
    { R::measure(setup, state) } -> std::same_as<Measure>;
    &R::describe_advice;
};

/// It is ticked while it is `running`.
template <class R>
concept ClockPart = requires(const typename R::Setup& setup, typename R::State& state,
                             std::vector<typename R::Event>& events) {
    // Modes without one are played by turns.
    { R::has_clock(setup) } -> std::same_as<bool>;
    { R::running(state) } -> std::same_as<bool>;
    { R::tick(setup, state, int{}, events) } -> std::same_as<Effect>;
};

/// An opponent's commands are logged like a person's, so improving it breaks no replay.
template <class R>
concept OpponentPart = requires(const typename R::Setup& setup, const typename R::State& state, int player,
                                typename R::Opponent& opponent, typename R::Opponent::Plan& plan,
                                const Cancel& cancel) {
    // The numbers of the players that the computer plays.
    { R::opponents(setup) } -> std::same_as<std::vector<int>>;
    // Nothing while that player has nothing to decide.
    { R::opponent_turn(setup, state, player) } -> std::same_as<std::optional<OpponentTurn>>;
    // It thinks on a worker, about what that player sees, and lives on between turns.
    requires std::constructible_from<typename R::Opponent, const typename R::Setup&, int>;
    { opponent.plan(R::see_as(setup, state, player), cancel) } -> std::same_as<typename R::Opponent::Plan>;
    // Asked before each tick of the turn, once there is a plan.
    { R::opponent_command(setup, state, player, plan) } -> std::same_as<std::optional<typename R::Command>>;
};

template <class R>
concept GameRules = CoreRules<R> && (R::parts.adviser ? AdviserPart<R> : !AdviserPart<R>) &&
                    (R::parts.clock ? ClockPart<R> : !ClockPart<R>) &&
                    (R::parts.opponents ? OpponentPart<R> : !OpponentPart<R>);

template <class R>
concept RealTime = GameRules<R> && R::parts.clock;
// clang-format on

template <GameRules R>
bool is_real_time(const typename R::Setup& setup) {
    if constexpr (RealTime<R>)
        return R::has_clock(setup);
    return false;
}

} // namespace igroteka
