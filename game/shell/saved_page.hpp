#pragma once

#include "game/shell/shell.hpp"

namespace igroteka {

/// The unfinished games of one kind at a time. A deleted one keeps its row while its list is on show, so it can be
/// brought back.
class SavedPage {
public:
    explicit SavedPage(const Game& game) : game_(&game) {}

    void frame(Page& page, Shell& shell);

private:
    /// A batch at a time, since each is read and replayed.
    static constexpr std::size_t batch = 20;

    struct Row {
        MatchPtr match;
        bool deleted = false;
    };

    void list_more(SavedGames& games);
    void row(Page& page, Shell& shell, Row& row);

    const Game* game_;
    std::vector<Row> rows_;
    /// How many to list, until that has been done.
    std::size_t wanted_ = batch;
    bool has_more_ = false;
};

} // namespace igroteka
