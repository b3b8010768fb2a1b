#pragma once

// A board's solutions and unfinished games.

#include "game/sokoban/player/optimiser.hpp"
#include "game/sokoban/rules/position.hpp"

namespace igroteka::sokoban {

enum class Whose { player, imported, computer };

constexpr std::array<std::string_view, 3> names_of(Whose /*tag*/) {
    return {"player", "imported", "computer"};
}

struct Play {
    /// From the start, in their true case; or in reverse, after a jump.
    std::string moves;
    bool solves = false;
    Whose whose = Whose::player;
    std::string name = {};
    std::string notes = {};
    /// It stays in the file, so that healing does not bring it back.
    bool deleted = false;

    bool in_reverse() const { return moves.starts_with('['); }
    int move_count() const { return static_cast<int>(without_jump(moves).size()); }
    int push_count() const;
    /// Less is better.
    std::pair<int, int> length_by(Aim aim) const;

    friend bool operator==(const Play&, const Play&) = default;

    static void fields(auto& self, auto&& field) {
        field("moves", self.moves);
        field("solves", self.solves);
        field("whose", self.whose);
        field("name", self.name);
        field("notes", self.notes);
        field("deleted", self.deleted);
    }
};

/// The oldest first. No two have the same moves.
using Plays = std::vector<Play>;

/// Replays moves on a level. A game in reverse that reaches the start becomes a solution. Nothing if they are blocked,
/// or move no box.
std::optional<Play> play_of(const Map& level, std::string_view moves, Whose whose);

/// Whether a play that was deleted comes back when it is added again.
enum class Revive { no, yes };

/// Of the player's own solutions without a name, only those of fewest moves and fewest pushes stay.
void add_play(Plays& plays, const Play& play, Revive revive = Revive::yes);
void add_plays(Plays& plays, const Plays& more, Revive revive);

/// Of those that solve, are not deleted, and pass the test; null if there is none.
const Play* best_solution(const Plays& plays, Aim aim, bool (*counts)(const Play&) = nullptr);
/// The one of fewest moves, and then one of fewer pushes if there is one.
std::vector<std::string> best_solutions(const Plays& plays);

inline bool is_players(const Play& play) {
    return play.whose == Whose::player;
}
inline bool is_human(const Play& play) {
    return play.whose != Whose::computer;
}

} // namespace igroteka::sokoban
