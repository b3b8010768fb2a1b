#pragma once

#include "engine/core/field_if_used.hpp"
#include "engine/core/random.hpp"
#include "game/snake/rules/levels.hpp"

#include <deque>
#include <optional>
#include <string>
#include <variant>

namespace igroteka::snake {

enum class Mode { classic, campaign, walls, obstacles, calm, match, two, duel };

inline constexpr std::array<std::string_view, 8> mode_names{"classic", "campaign", "walls", "obstacles",
                                                            "calm",    "match",    "two",   "duel"};

enum class Speed { slow, normal, fast, turbo };

constexpr std::array<std::string_view, 4> names_of(Speed /*tag*/) {
    return {"slow", "normal", "fast", "turbo"};
}

inline constexpr int classic_size = 50;
inline constexpr int medium_size = 30;
inline constexpr int usual_length = 3;
inline constexpr int most_queued_turns = 2;
inline constexpr int most_snakes = 4;
/// Where snakes race, the first to eat so much wins.
inline constexpr int winning_score = 10;
inline constexpr int usual_rounds = 3;
inline constexpr int most_rounds = 10;
inline constexpr int lives_in_a_level = 3;

constexpr int usual_size(Mode mode) {
    return mode == Mode::classic ? classic_size : medium_size;
}

struct Setup : Terrain {
    Mode mode = Mode::classic;
    int length = usual_length;
    Speed speed = Speed::normal;
    /// One for each snake.
    std::vector<PlayerKind> players;
    /// Only in the campaign.
    const Level* level = nullptr;
    /// The rounds that win a match.
    int rounds = 0;
    std::uint64_t seed = 0;
    /// For the records.
    std::string category;

    /// Whether play goes on after a crash, with another life or another round.
    bool has_rounds() const { return mode == Mode::campaign || mode == Mode::match; }
    int snakes() const { return static_cast<int>(players.size()); }
    /// The snakes that people steer, in the order of their keys.
    std::vector<int> people() const;

    friend bool operator==(const Setup&, const Setup&) = default;
};

struct Snake {
    /// Head first.
    std::deque<Cell> body;
    Direction heading = Direction::right;
    /// Waiting to be taken, one a step.
    std::vector<Direction> turns;
    int score = 0;
    /// Where the tail was before the last step; nothing if that step did not move the snake.
    std::optional<Cell> tail_before;
    /// It ran into what lies along its heading. If others play on, it is no longer in their way.
    bool crashed = false;
    /// The steps for which its tail will yet stay where it is.
    int growth = 0;
    /// The steps that others have played since it crashed.
    int steps_out = 0;
    /// Rounds of a match.
    int wins = 0;

    bool lies_on(Cell cell) const;

    friend bool operator==(const Snake&, const Snake&) = default;

    static void fields(auto& self, auto&& field) {
        field("body", self.body);
        field("heading", self.heading);
        field("turns", self.turns);
        field("score", self.score);
        field("tail_before", self.tail_before);
        field("crashed", self.crashed);
        field_if_used(field, "growth", self.growth);
        field_if_used(field, "steps_out", self.steps_out);
        field_if_used(field, "wins", self.wins);
    }
};

Snake lay_snake(StartPlace start, int length);

/// Bonus food, which runs out.
struct Cherries {
    static constexpr int worth = 3;

    Cell cell;
    int steps_left = 0;
    int steps_at_first = 0;

    friend bool operator==(const Cherries&, const Cherries&) = default;

    static void fields(auto& self, auto&& field) {
        field("cell", self.cell);
        field("steps_left", self.steps_left);
        field("steps_at_first", self.steps_at_first);
    }
};

/// Where a game with rounds stands. It goes round these in order, and in the last two nothing moves.
enum class Phase { playing, round_over, get_ready };

constexpr std::array<std::string_view, 3> names_of(Phase /*tag*/) {
    return {"playing", "round_over", "get_ready"};
}

/// What the campaign and a match have beside their snakes and the apple.
struct Round {
    /// From 1. In the campaign each life is a round.
    int number = 1;
    Phase phase = Phase::playing;
    /// Until the next phase, unless it is being played.
    int steps_left = 0;
    /// Once it is over: who won it, if anybody.
    std::optional<int> winner;
    /// The apples that all have eaten, and the steps for which the present one has lain.
    int apples = 0;
    int apple_age = 0;
    std::optional<Cherries> cherries;
    std::optional<Cell> mushroom;
    int keys = 0;

    friend bool operator==(const Round&, const Round&) = default;

    static void fields(auto& self, auto&& field) {
        field("number", self.number);
        field("phase", self.phase);
        field("steps_left", self.steps_left);
        field("winner", self.winner);
        field("apples", self.apples);
        field("apple_age", self.apple_age);
        field("cherries", self.cherries);
        field("mushroom", self.mushroom);
        field("keys", self.keys);
    }
};

struct State {
    /// The player's, and then any rivals.
    std::vector<Snake> snakes;
    /// The apple. There is none on a full field, nor while a key or the burrow waits.
    std::optional<Cell> food;
    bool started = false;
    bool over = false;
    /// Microseconds since the last step.
    int clock = 0;
    std::int64_t steps = 0;
    Random random;
    /// Only in the campaign and in a match.
    std::optional<Round> round;

    Phase phase() const { return round ? round->phase : Phase::playing; }

    friend bool operator==(const State&, const State&) = default;

    static void fields(auto& self, auto&& field) {
        field("snakes", self.snakes);
        field("food", self.food);
        field("started", self.started);
        field("over", self.over);
        field("clock", self.clock);
        field("steps", self.steps);
        field("random", self.random);
        field_if_used(field, "round", self.round);
    }
};

struct Turn {
    Direction direction = Direction::right;
    int snake = 0;
};
struct Start {};
/// One step without waiting for the clock, for scripts.
struct Step {};
using Command = std::variant<Turn, Start, Step>;

enum class Food { apple, cherries, mushroom, key };

struct Ate {
    Cell cell;
    int snake;
    Food food = Food::apple;
};
/// The cells that a snake has lost: to its own bite in the calm mode, or to a mushroom.
struct Shed {
    std::vector<Cell> cells;
    int snake = 0;
};
struct Crashed {
    int snake;
};
/// Cherries, a mushroom or a key; with nothing, the burrow has opened.
struct Appeared {
    std::optional<Food> food;
};
/// A game with rounds has gone on to that phase.
struct PhaseBegan {
    Phase phase;
};
struct Ended {};
using Event = std::variant<Ate, Shed, Crashed, Appeared, PhaseBegan, Ended>;
using Events = std::vector<Event>;

} // namespace igroteka::snake
