#pragma once

#include "engine/core/random.hpp"
#include "engine/session/any_match.hpp"
#include "engine/session/picture_choice.hpp"
#include "engine/session/rules.hpp"
#include "game/sliding/player/solver.hpp"

namespace igroteka::sliding {

enum class Face { picture, both, numbers };

struct Setup {
    Face face = Face::picture;
    Cell size{3, 3};
    PictureChoice picture;
    std::uint64_t seed = 0;

    friend bool operator==(const Setup&, const Setup&) = default;
};

struct State {
    Board board;
    /// Each tile that slides counts one.
    int moves = 0;

    friend bool operator==(const State&, const State&) = default;

    static void fields(auto& self, auto&& field) {
        field("board", self.board);
        field("moves", self.moves);
    }
};

/// Slides a tile in the blank's row or column, with all that are between them.
struct Command {
    Tile tile;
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
    static constexpr std::array<std::string_view, 3> modes{"picture", "both", "numbers"};
    static constexpr int version = 1;
    static constexpr RuleParts parts{.adviser = true};

    static State start(const Setup& setup, std::vector<Slid>& events);
    static Effect apply(const Setup& setup, State& state, const Command& command, std::vector<Slid>& events);
    static bool over(const State& state) { return is_solved(state.board); }
    static std::string category(const Setup& setup);
    static Standing standing(const Setup& setup, const State& state);
    static Sight see(const Setup& /*setup*/, const State& state) { return state.board; }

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

/// The tiles that would slide with this one, the nearest to the blank first; none if it cannot slide.
std::vector<Tile> tiles_sliding_with(const Board& board, Tile tile);

} // namespace igroteka::sliding
