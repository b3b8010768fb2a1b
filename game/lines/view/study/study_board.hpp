#pragma once

// What the review and the practice share: a board to try moves on, and cards that say how good they are.

#include "engine/play/services.hpp"
#include "engine/ui/page.hpp"
#include "game/lines/player/coach.hpp"
#include "game/lines/view/look.hpp"

namespace igroteka::lines {

struct StudyLayout {
    StudyLayout(const Ui& ui, const Rect& area, const Board& shape);

    Rect board;
    /// Beside the board, or beneath it.
    Rect panel;
    float gap;
    /// The height of a row of buttons.
    float row;
};

/// The area for a Page whose rows are to fill that box.
inline Rect page_area(const Rect& box) {
    return box.inset(-metrics::gap_large, 0);
}

/// A position with the names of its rows and columns.
class StudyBoard {
public:
    static inline const Id id = key_of("study board");

    /// Where a move is shown beside a better one.
    struct Arrows {
        std::optional<RatedMove> played;
        std::optional<Move> better;
    };

    /// Returns a legal move that the player has made, by pointer or, while it has the focus, by keys.
    std::optional<Move> frame(Ui& ui, const Rect& room, const Sight& sight, const Arrows& arrows, Services& services);
    void put_down() { selected_.reset(); }

private:
    std::optional<Cell> chosen_cell(Ui& ui, const BoardLayout& layout, const Board& board, const Touch& touch);

    std::optional<Cell> selected_;
    Cell cursor_{2, 2};
};

Colour colour_of(const Theme& theme, Grade grade);

/// A heading, with the next balls at its right.
void position_row(Page& page, std::string_view heading, const Sight& sight);

struct MoveCard {
    std::string heading;
    /// In the colour of the move's arrow.
    std::string verdict;
    std::string words;
    Grade grade = Grade::best;
    bool is_better = false;

    void frame(Page& page) const;
};

/// `whose` says who made the move.
MoveCard card_of_played(std::string_view whose, const Sight& sight, const Assessment& grade);
MoveCard card_of_better(std::string_view whose, const Sight& sight, std::optional<Move> move);

} // namespace igroteka::lines
