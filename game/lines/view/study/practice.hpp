#pragma once

#include "engine/core/job.hpp"
#include "engine/play/game.hpp"
#include "game/lines/rules/study/notebook.hpp"

namespace igroteka::lines {

// clang-format off
inline constexpr Action practise{.name = "practise", .label = translatable("Practice"), .icon = "target",
    .when = When::always, .rebindable = false, .note = translatable("Find the better move")};
// clang-format on

/// The player's notebook, for a page that is open. Meanwhile it has their latest games graded.
class OpenNotebook {
public:
    explicit OpenNotebook(Services& services);

    /// Null until it has been read.
    const Notebook* collect(Ui& ui);
    /// Keeps them here and in the storage.
    void add(const Notebook& notes);
    /// Says how many games are still to be graded, if any are.
    void progress_row(Page& page) const;

private:
    struct Found {
        Notebook notes;
        /// The games that are left.
        std::vector<Path> ungraded;
    };

    Services& services_;
    std::optional<Notebook> notebook_;
    Job<Notebook> reader_;
    std::int64_t games_left_ = 0;
    Job<Found> grader_;
};

/// "Find the better move": in the player's own mistakes, and in endless positions.
std::unique_ptr<GamePage> make_practice(Services& services);

/// How well the player has played in each mode, and which puzzles they have solved.
std::unique_ptr<RecordsPart> make_records_part(Services& services);

} // namespace igroteka::lines
