#pragma once

// Rules of thumb for how near a board is to clearing something, on any board and for any shape.

#include "game/lines/player/coach.hpp"
#include "game/lines/rules/clearing.hpp"

namespace igroteka::lines {

class Prospects {
public:
    explicit Prospects(const Variant& variant);

    /// What the board gains if a ball is put on this empty cell. The board is left as it was.
    int gain(Board& board, Cell cell, BallColour ball) const;
    /// Whether a ball's leaving one cell can change its gain on the other.
    bool are_linked(Cell one, Cell other) const;
    /// The balls, less their promise and the freedom that they leave. Lower is better.
    int burden(const Board& board) const;

    struct Tally {
        BallColour colour = no_ball;
        /// Of the commonest colour, with the jokers.
        int own = 0;
        int others = 0;
    };

    /// The fullest line, square or group that this ball counts towards.
    Tally gathered(const Board& board, Cell cell) const;
    /// Of the figures through this ball, the best one of another colour that has no other ball in its way.
    Tally spoiled_by(const Board& board, Cell cell) const;

    /// The best figure of another colour through this empty cell that has no ball in its way.
    Tally waiting_at(const Board& board, Cell cell, BallColour other_than) const;
    /// How many figures through this ball hold no other colour.
    int open_figures(const Board& board, Cell cell) const;

private:
    static Tally tally(const Board& board, const Figure& figure, Cell first);
    int promise(Tally tally) const;
    int promise_of_group(int size) const;
    int gain_in_groups(const Board& board, Cell cell, BallColour ball) const;

    template <class Visit>
    void for_each_figure_through(const Board& board, Cell cell, Visit visit) const {
        for (const Figure& figure : figures_)
            for (const Cell part : figure)
                if (fits(board, figure, cell - part))
                    visit(figure, cell - part);
    }

    Variant variant_;
    std::vector<Figure> figures_;
};

/// The stretches of empty cells, the largest first.
std::vector<std::vector<Cell>> regions_of(const Board& board);

} // namespace igroteka::lines
