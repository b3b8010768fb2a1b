#pragma once

#include "game/shell/shell.hpp"

namespace igroteka {

/// The unfinished games of the kind in play. A deleted one keeps its row while the page is open, so it can be brought
/// back.
class SavedPage {
public:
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

    std::vector<Row> rows_;
    /// How many to list, until that has been done.
    std::size_t wanted_ = batch;
    bool has_more_ = false;
};

} // namespace igroteka
