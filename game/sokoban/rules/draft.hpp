#pragma once

#include "game/sokoban/rules/map.hpp"

#include <algorithm>

namespace igroteka::sokoban {

enum class Brush { wall, floor, box, goal, player };

/// Both corners are inside it.
struct CellArea {
    Cell first;
    Cell last;

    static CellArea between(Cell one, Cell other) {
        return {{std::min(one.x, other.x), std::min(one.y, other.y)},
                {std::max(one.x, other.x), std::max(one.y, other.y)}};
    }
    bool contains(Cell cell) const {
        return cell.x >= first.x && cell.x <= last.x && cell.y >= first.y && cell.y <= last.y;
    }
};

/// A level being drawn in the editor, with its own undo.
class Draft {
public:
    static constexpr int least_side = 3;

    /// An empty room if there are no rows.
    explicit Draft(const Rows& rows);

    const Grid<char>& marks() const { return marks_; }
    /// With its margins, so that it comes back as it was left.
    std::string text() const;

    /// What follows, up to the next call, is undone as one.
    void begin_stroke() { stroke_is_new_ = true; }
    /// A box or the player may stand on a goal.
    void paint(Cell cell, Brush brush);
    /// A wall along the right or bottom edge moves with that edge.
    void resize(Cell size);
    void rotate();
    void mirror();
    void replace(const Rows& rows);

    /// Any other change ends the selection.
    void select(const CellArea& area);
    void deselect() { selection_.reset(); }
    std::optional<CellArea> selection() const { return selection_ ? std::optional(selection_->area) : std::nullopt; }
    /// As far as the edges allow. What it passes over is covered only while it is there.
    void move_selection(Cell by);
    void erase_selection();

    bool can_undo() const { return !past_.empty(); }
    bool can_redo() const { return !future_.empty(); }
    void undo();
    void redo();

private:
    struct Selection {
        CellArea area;
        /// Where it was, in the marks as they were then.
        CellArea source;
        Grid<char> marks;
    };

    void change_to(Grid<char> marks);

    Grid<char> marks_;
    std::vector<Grid<char>> past_;
    std::vector<Grid<char>> future_;
    std::optional<Selection> selection_;
    bool stroke_is_new_ = true;
};

} // namespace igroteka::sokoban
