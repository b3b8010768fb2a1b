#pragma once

// The coach's verdict on a game, move by move.

#include "engine/session/recording.hpp"
#include "game/lines/player/reason.hpp"
#include "game/lines/rules/rules.hpp"

#include <functional>
#include <span>

namespace igroteka::lines {

struct PlayedTurn {
    /// From 1.
    int number = 0;
    /// How many turns remain when the game is undone to here; a script's `set` is one too.
    int undone_to = 0;
    /// Before the move.
    Sight sight;
    std::int64_t score = 0;
    /// Nothing for a pass.
    std::optional<Move> played;
};

void for_each_turn(const Recording<Rules>& game, const std::function<void(PlayedTurn)>& visit);

/// The coach's assessment, in which a pass is never best if a ball could move, and is a mistake if there was a line
/// to clear.
Assessment grade_move(const Sight& sight, std::optional<Move> played, const Cancel& cancel);
/// The line that a poor move has passed over.
std::optional<Reason> line_missed_by(const Sight& sight, const Assessment& grade);

/// Whether the game was as good as lost, whatever was played.
inline bool is_hopeless(const Assessment& grade) {
    return grade.danger >= full_danger * 9 / 10 && !is_poor(grade.played.loss);
}

/// From 100, for moves as good as the coach's, to 0. Hopeless moves do not count.
class Accuracy {
public:
    void add(const Assessment& grade);
    int percent() const { return moves_ == 0 ? 100 : static_cast<int>((tenths_ / moves_ + 5) / 10); }

private:
    std::int64_t tenths_ = 0;
    std::int64_t moves_ = 0;
};

struct Review {
    /// A longer game is reviewed from so many turns before its end.
    static constexpr std::size_t most_turns = 2000;

    std::vector<PlayedTurn> turns;
    std::int64_t final_score = 0;
    /// For the first turns, as far as the coach has got.
    std::vector<Assessment> grades;

    bool is_whole() const { return grades.size() == turns.size(); }
    int accuracy() const;
};

/// With no grades yet.
Review turns_to_review(const Recording<Rules>& game);

} // namespace igroteka::lines
