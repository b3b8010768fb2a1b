#include "game/sokoban/rules/draft.hpp"

#include <algorithm>
#include <utility>

namespace igroteka::sokoban {
namespace {

template <class Mark>
Grid<char> grid_by(Cell size, Mark mark) {
    Grid<char> marks(size.x, size.y);
    for (int index = 0; index < marks.size(); ++index)
        marks[marks.cell_at(index)] = mark(marks.cell_at(index));
    return marks;
}

Cell allowed_size(Cell size) {
    return {std::clamp(size.x, Draft::least_side, longest_side), std::clamp(size.y, Draft::least_side, longest_side)};
}

Grid<char> editable(const Rows& rows) {
    if (rows.empty())
        return grid_by({9, 7}, [](Cell cell) { return cell.x % 8 == 0 || cell.y % 6 == 0 ? '#' : ' '; });
    std::size_t width = 0;
    for (const std::string& row : rows)
        width = std::max(width, row.size());
    return grid_by(allowed_size({static_cast<int>(width), static_cast<int>(rows.size())}), [&](Cell cell) {
        const char mark = cell.y < std::ssize(rows) && cell.x < std::ssize(rows[cell.y]) ? rows[cell.y][cell.x] : ' ';
        return std::string_view("#@+$*.").find(mark) == std::string_view::npos ? ' ' : mark;
    });
}

} // namespace

Draft::Draft(const Rows& rows) : marks_(editable(rows)) {}

std::string Draft::text() const {
    std::string text;
    for (int y = 0; y < marks_.height(); ++y)
        text.append(y > 0 ? "|" : "").append(&marks_[{0, y}], marks_.width());
    return text;
}

void Draft::paint(Cell cell, Brush brush) {
    Grid<char> marks = marks_;
    const char old = marks[cell];
    for (int index = 0; brush == Brush::player && index < marks.size(); ++index)
        if (char& mark = marks[marks.cell_at(index)]; has_player(mark))
            mark = has_goal(mark) ? '.' : ' ';
    switch (brush) {
    case Brush::wall: marks[cell] = '#'; break;
    case Brush::floor: marks[cell] = ' '; break;
    case Brush::box: marks[cell] = has_goal(old) ? '*' : '$'; break;
    case Brush::player: marks[cell] = has_goal(old) ? '+' : '@'; break;
    case Brush::goal: marks[cell] = has_box(old) ? '*' : has_player(old) ? '+' : '.'; break;
    }
    change_to(std::move(marks));
}

void Draft::resize(Cell size) {
    size = allowed_size(size);
    const Cell old{marks_.width(), marks_.height()};
    // The last line stays last, and new ones are copies of the walls in the line before it.
    const auto source = [](int at, int length, int old_length) {
        return at == length - 1 ? old_length - 1 : std::min(at, old_length - 2);
    };
    begin_stroke();
    change_to(grid_by(size, [&](Cell cell) {
        const char mark = marks_[{source(cell.x, size.x, old.x), source(cell.y, size.y, old.y)}];
        const bool is_new =
            (cell.x >= old.x - 1 && cell.x < size.x - 1) || (cell.y >= old.y - 1 && cell.y < size.y - 1);
        return is_new && mark != '#' ? ' ' : mark;
    }));
}

void Draft::rotate() {
    begin_stroke();
    change_to(grid_by({marks_.height(), marks_.width()}, [&](Cell cell) {
        return marks_[{cell.y, marks_.height() - 1 - cell.x}];
    }));
}

void Draft::mirror() {
    begin_stroke();
    change_to(grid_by({marks_.width(), marks_.height()}, [&](Cell cell) {
        return marks_[{marks_.width() - 1 - cell.x, cell.y}];
    }));
}

void Draft::replace(const Rows& rows) {
    begin_stroke();
    change_to(editable(rows));
}

void Draft::select(const CellArea& area) {
    selection_ = {area, area, marks_};
}

void Draft::move_selection(Cell by) {
    if (!selection_)
        return;
    Selection moved = *selection_;
    CellArea& area = moved.area;
    by = {std::clamp(by.x, -area.first.x, marks_.width() - 1 - area.last.x),
          std::clamp(by.y, -area.first.y, marks_.height() - 1 - area.last.y)};
    area = {area.first + by, area.last + by};
    change_to(grid_by({marks_.width(), marks_.height()}, [&](Cell cell) {
        return area.contains(cell)           ? moved.marks[cell - area.first + moved.source.first]
               : moved.source.contains(cell) ? ' '
                                             : moved.marks[cell];
    }));
    selection_ = std::move(moved);
}

void Draft::erase_selection() {
    const std::optional<CellArea> area = selection();
    begin_stroke();
    change_to(grid_by({marks_.width(), marks_.height()},
                      [&](Cell cell) { return area && area->contains(cell) ? ' ' : marks_[cell]; }));
}

void Draft::change_to(Grid<char> marks) {
    deselect();
    if (marks == marks_)
        return;
    if (std::exchange(stroke_is_new_, false))
        past_.push_back(marks_);
    future_.clear();
    marks_ = std::move(marks);
}

void Draft::undo() {
    if (!can_undo())
        return;
    future_.push_back(std::exchange(marks_, past_.back()));
    past_.pop_back();
    deselect();
    begin_stroke();
}

void Draft::redo() {
    if (!can_redo())
        return;
    past_.push_back(std::exchange(marks_, future_.back()));
    future_.pop_back();
    deselect();
    begin_stroke();
}

} // namespace igroteka::sokoban
