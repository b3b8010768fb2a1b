#pragma once

#include "engine/core/field_if_used.hpp"
#include "engine/core/grid.hpp"
#include "engine/core/random.hpp"
#include "game/blocks/rules/setup.hpp"
#include "game/blocks/rules/tally.hpp"

#include <variant>

namespace igroteka::blocks {

/// `no_brick`, the brick of a shape, or `garbage`.
using Brick = std::uint8_t;
using Bricks = Grid<Brick>;

inline constexpr Brick no_brick = 0;
inline constexpr Brick garbage = 8;

constexpr Brick brick_of(Shape shape) {
    return static_cast<Brick>(1 + static_cast<int>(shape));
}

/// The timers of the piece in play, which start afresh with each. Times are microseconds.
struct Flight {
    int falling = 0;
    int resting = 0;
    /// Shifts and turns since it first touched down, or last got lower than ever.
    int resets = 0;
    bool touched_down = false;
    int lowest_row = 0;
    /// The kick of its last movement, if that was a turn.
    std::optional<int> kick;

    friend bool operator==(const Flight&, const Flight&) = default;

    static void fields(auto& self, auto&& field) {
        field("falling", self.falling);
        field("resting", self.resting);
        field("resets", self.resets);
        field("touched_down", self.touched_down);
        field("lowest_row", self.lowest_row);
        field("kick", self.kick);
    }
};

/// Rows of garbage that wait to rise.
struct Attack {
    int rows = 0;
    int hole = 0;

    friend bool operator==(Attack, Attack) = default;

    static void fields(auto& self, auto&& field) {
        field("rows", self.rows);
        field("hole", self.hole);
    }
};

/// One player's field, pieces and score.
struct Side {
    Bricks field;
    Piece piece;
    Flight flight;
    /// In the modern modes: the previews, and behind them the rest of their bag.
    std::vector<Shape> queue;
    std::optional<Shape> held;
    bool can_hold = true;

    std::int64_t score = 0;
    std::int64_t lines = 0;
    /// The classic speed, or the modern level.
    int speed = 1;
    int combo = -1;
    bool back_to_back = false;
    /// Microseconds of play.
    std::int64_t time = 0;
    bool over = false;
    /// Ended by reaching the mode's goal.
    bool won = false;
    Random random;

    /// Garbage has its own generator, so that it does not change the pieces.
    Random holes;
    /// The rows of a Dig that are still beneath the floor.
    int buried = 0;
    /// In versus: the rows of attack so far, before any cancelling; and the rival's, the oldest first.
    std::int64_t sent = 0;
    std::vector<Attack> waiting;
    /// Counts the pieces that have been dealt into play in a game of two sides.
    std::int64_t turn = 0;
    /// The player has painted the field or set the queue.
    bool arranged = false;
    Tally tally;

    friend bool operator==(const Side&, const Side&) = default;

    static void fields(auto& self, auto&& field) {
        field("field", self.field);
        field("piece", self.piece);
        field("flight", self.flight);
        field("queue", self.queue);
        field("held", self.held);
        field("can_hold", self.can_hold);
        field("score", self.score);
        field("lines", self.lines);
        field("speed", self.speed);
        field("combo", self.combo);
        field("back_to_back", self.back_to_back);
        field("time", self.time);
        field("over", self.over);
        field("won", self.won);
        field("random", self.random);
        field_if_used(field, "holes", self.holes);
        field_if_used(field, "buried", self.buried);
        field_if_used(field, "sent", self.sent);
        field_if_used(field, "waiting", self.waiting);
        field_if_used(field, "turn", self.turn);
        field_if_used(field, "arranged", self.arranged);
    }
};

/// The second side of a game, and the rounds between the two.
struct Contest {
    Side rival;
    std::vector<int> wins{0, 0};
    /// Who won the round that has just ended; nobody if both lost at once.
    std::optional<int> winner;
    /// Microseconds: of this round, and until the next begins.
    std::int64_t round_time = 0;
    int interval = 0;

    friend bool operator==(const Contest&, const Contest&) = default;

    static void fields(auto& self, auto&& field) {
        field("rival", self.rival);
        field("wins", self.wins);
        field("winner", self.winner);
        field("round_time", self.round_time);
        field("interval", self.interval);
    }
};

/// The first player's side, whose `over` and `won` are those of the whole game.
struct State : Side {
    std::optional<Contest> contest;

    Side& side(int player) { return player == 0 ? *this : contest->rival; }
    const Side& side(int player) const { return player == 0 ? *this : contest->rival; }

    friend bool operator==(const State&, const State&) = default;

    static void fields(auto& self, auto&& field) {
        Side::fields(self, field);
        field_if_used(field, "contest", self.contest);
    }
};

struct Steer {
    constexpr Steer(Move its_move, int its_player = 0, Stroke its_stroke = Stroke::keyless)
        : move(its_move), player(its_player), stroke(its_stroke) {}

    Move move;
    int player;
    Stroke stroke;
};
/// In Calm: fills or empties cells.
struct Paint {
    std::vector<Cell> cells;
    bool fills = true;
};
/// In Calm: the piece in play and those that follow it.
struct SetQueue {
    std::vector<Shape> shapes;
};
/// Cuts the interval between rounds short, for a script, in which no time passes.
struct NextRound {};
using Command = std::variant<Steer, Paint, SetQueue, NextRound>;

/// What a locked piece achieved.
struct Clear {
    int lines = 0;
    Spin spin = Spin::none;
    bool back_to_back = false;
    int combo = 0;
    bool perfect = false;
    std::int64_t points = 0;
    /// The rows that it sends in versus, and how many of them went to cancel waiting ones.
    int attack = 0;
    int cancelled = 0;
};

struct Moved {
    Move move;
};
struct Dropped {
    Piece from;
    Piece to;
};
struct Locked {
    Piece piece;
    /// The full rows, top first, as they stood before they went.
    std::vector<int> rows;
    Bricks before;
    Clear clear;
    std::optional<Fault> fault;
};
struct Risen {
    int rows = 0;
};
/// A side has lost, or reached its goal. In a match of several rounds the game may go on.
struct Ended {};
struct RoundDealt {};

struct Event {
    std::variant<Moved, Dropped, Locked, Risen, Ended, RoundDealt> what;
    int player = 0;
};
using Events = std::vector<Event>;

} // namespace igroteka::blocks
