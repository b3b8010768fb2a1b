#pragma once

// What is kept of a player's study of Lines: how well each game was played, mistakes to practise, and a rating.

#include "engine/storage/data_folder.hpp"
#include "game/lines/rules/review.hpp"

namespace igroteka::lines {

struct GameGrades {
    std::string category;
    /// Of the turns that were reviewed.
    int turns = 0;
    std::int64_t points = 0;
    int accuracy = 0;
    int missed_lines = 0;
    bool aided = false;
    bool over = false;

    friend bool operator==(const GameGrades&, const GameGrades&) = default;

    static void fields(auto& self, auto&& field) {
        field("category", self.category);
        field("turns", self.turns);
        field("points", self.points);
        field("accuracy", self.accuracy);
        field("missed_lines", self.missed_lines);
        field("aided", self.aided);
        field("over", self.over);
    }
};

struct Mistake {
    /// With these the rules are made again.
    std::string mode;
    Options options;
    Board board;
    std::vector<BallColour> next;
    std::vector<Cell> landing;
    std::optional<Move> played;
    /// When its game began, and when it was last tried in vain; in milliseconds since 1970.
    std::int64_t made = 0;
    std::int64_t failed = 0;

    /// Throws BadInput if it is no position of those rules.
    Sight sight() const;

    friend bool operator==(const Mistake&, const Mistake&) = default;

    static void fields(auto& self, auto&& field) {
        field("mode", self.mode);
        field("options", self.options);
        field("board", self.board);
        field("next", self.next);
        field("landing", self.landing);
        field("played", self.played);
        field("made", self.made);
        field("failed", self.failed);
    }
};

/// Elo's, against the positions of practice.
struct Rating {
    int value = 900;
    int attempts = 0;

    Rating after(int opponent, bool won) const;

    friend bool operator==(const Rating&, const Rating&) = default;

    static void fields(auto& self, auto&& field) {
        field("value", self.value);
        field("attempts", self.attempts);
    }
};

struct Notebook {
    /// Beyond these the oldest are forgotten.
    static constexpr std::size_t most_mistakes = 500;
    static constexpr std::size_t mistakes_of_a_game = 5;

    /// By when the game began, in decimal.
    std::map<std::string, GameGrades> games;
    /// These two are by a checksum of the position. The second says when it was solved.
    std::map<std::string, Mistake> mistakes;
    std::map<std::string, std::int64_t> solved;
    Rating rating;

    /// Any two notebooks merge into the same, in either order and however often.
    void merge(const Notebook& other);
    /// The mistake to practise now: the newest that is untried, or else the one that has waited longest. Empty if there
    /// is none.
    std::string next_mistake() const;
    /// The oldest first.
    std::vector<GameGrades> games_in(std::string_view category) const;

    friend bool operator==(const Notebook&, const Notebook&) = default;

    static void fields(auto& self, auto&& field) {
        field("games", self.games);
        field("mistakes", self.mistakes);
        field("solved", self.solved);
        field("rating", self.rating);
    }
};

/// What a whole review of the player's own game adds to a notebook.
Notebook notes_on(const Recording<Rules>& game, const Review& review);
/// Tells one position from another.
std::uint64_t checksum_of(const Sight& sight);

// The rest is for workers.

inline const Path study_folder = "study";

/// Empty if there is none that can be read.
Notebook read_notebook(const StoragePtr& storage);
/// Merges notes into the stored notebook. True if it gained anything. Throws std::system_error.
bool write_notes(const StoragePtr& storage, const Notebook& notes);
const GameFiles& study_files();

} // namespace igroteka::lines
