#pragma once

#include "engine/core/field_if_used.hpp"
#include "engine/core/random.hpp"
#include "engine/session/any_match.hpp"
#include "engine/session/picture_choice.hpp"
#include "engine/session/rules.hpp"
#include "game/sliding/player/solver.hpp"

namespace igroteka::sliding {

inline constexpr std::string_view speed_mode = "speed";

enum class Face { picture, both, numbers };

struct Setup {
    Face face = Face::picture;
    Cell size{3, 3};
    PictureChoice picture;
    std::uint64_t seed = 0;
    /// The speed mode.
    bool timed = false;

    bool has_picture() const { return face != Face::numbers; }

    friend bool operator==(const Setup&, const Setup&) = default;
};

/// It runs from the first move to the last.
struct Stopwatch {
    Tick ticks = 0;
    /// When the top row, the top two and so on were first complete.
    std::vector<Tick> splits;
    /// The player has had time to think that it did not count.
    bool paused = false;

    friend bool operator==(const Stopwatch&, const Stopwatch&) = default;

    static void fields(auto& self, auto&& field) {
        field("ticks", self.ticks);
        field("splits", self.splits);
        field("paused", self.paused);
    }
};

constexpr std::int64_t milliseconds_in(Tick ticks) {
    return ticks * 1000 / ticks_per_second;
}

/// The last two rows are solved together, so they have none.
constexpr int split_count(Cell size) {
    return size.y - 2;
}

struct State {
    Board board;
    /// Each tile that slides counts one.
    int moves = 0;
    /// Only in the speed mode.
    std::optional<Stopwatch> stopwatch = {};

    friend bool operator==(const State&, const State&) = default;

    static void fields(auto& self, auto&& field) {
        field("board", self.board);
        field("moves", self.moves);
        field_if_used(field, "stopwatch", self.stopwatch);
    }
};

/// Slides a tile in the blank's row or column, with all that are between them.
struct Command {
    Tile tile;

    /// Moves nothing, but notes that the stopwatch has been paused.
    static constexpr Command pause() { return {blank}; }
};

struct Slid {
    Tile tile;
    Cell from;
};

/// It keeps its last solution, so that following hints always leads to the end.
class Adviser {
public:
    Advice<Command> advise(const Board& board, Effort effort, const Cancel& cancel);

private:
    Board solved_for_;
    Solution solution_;
};

struct Rules {
    using Setup = sliding::Setup;
    using State = sliding::State;
    using Command = sliding::Command;
    using Event = Slid;
    using Sight = Board;
    using Adviser = sliding::Adviser;

    static constexpr std::string_view name = "sliding";
    static constexpr std::array<std::string_view, 4> modes{"picture", "both", "numbers", speed_mode};
    static constexpr int version = 1;
    static constexpr RuleParts parts{.adviser = true, .clock = true};

    static State start(const Setup& setup, std::vector<Slid>& events);
    static Effect apply(const Setup& setup, State& state, const Command& command, std::vector<Slid>& events);
    static bool over(const State& state) { return is_solved(state.board); }
    static std::string category(const Setup& setup);
    static Standing standing(const Setup& setup, const State& state);
    static Sight see(const Setup& /*setup*/, const State& state) { return state.board; }

    static bool has_clock(const Setup& setup) { return setup.timed; }
    static bool running(const State& state) { return state.stopwatch && state.moves > 0 && !over(state); }
    static Effect tick(const Setup& setup, State& state, int microseconds, std::vector<Slid>& events);

    static bool computer_is_due(const Setup& /*setup*/, const State& /*state*/, const Pace<Command>& pace) {
        return pace.waited >= ticks_per_second / 4;
    }
    static Measure measure(const Setup& /*setup*/, const State& state) { return {"moves", state.moves, over(state)}; }

    // In protocol.cpp.
    static Setup configure(const Choice& choice);
    static Choice next_game(Choice choice, const State& state);
    static Command parse(const Setup& setup, std::string_view line);
    static std::string print(const Command& command);
    static Command random_command(const Setup& setup, const State& state, Random& dice);
    static void edit(const Setup& setup, State& state, std::string_view json);
    static void validate(const Setup& setup, const State& state);
    static Json describe(const Setup& setup, const State& state, const std::vector<Slid>& events);
    static Json describe_advice(const Advice<Command>& advice);
};

const GameKind& kind();

/// Whether its records are milliseconds, and not moves.
bool is_timed_category(std::string_view category);

/// The tiles that would slide with this one, the nearest to the blank first; none if it cannot slide.
std::vector<Tile> tiles_sliding_with(const Board& board, Tile tile);

} // namespace igroteka::sliding
