#include "game/sokoban/view/editor_sheet.hpp"

#include "engine/ui/metrics.hpp"
#include "game/sokoban/view/look.hpp"

namespace igroteka::sokoban {
namespace {

void draw_sheet(Ui& ui, const LevelLayout& layout, const Draft& draft) {
    const Grid<char>& marks = draft.marks();
    Canvas& canvas = ui.canvas();
    canvas.fill(layout.field().inset(-4), ui.theme().well, metrics::gap_small);
    for (int x = 1; x < marks.width(); ++x)
        canvas.fill({layout.cell(Cell{x, 0}).x, layout.field().y, 1 / canvas.scale(), layout.field().h},
                    ui.theme().card);
    for (int y = 1; y < marks.height(); ++y)
        canvas.fill({layout.field().x, layout.cell(Cell{0, y}).y, layout.field().w, 1 / canvas.scale()},
                    ui.theme().card);
    draw_level(canvas, layout, marks, floor_of(marks), true);
    if (const std::optional<CellArea> area = draft.selection()) {
        const Rect first = layout.cell(area->first);
        const Rect last = layout.cell(area->last);
        const Rect box{first.x, first.y, last.right() - first.x, last.bottom() - first.y};
        canvas.fill(box, ui.theme().accent.faded(0.28F), metrics::gap_tiny);
        canvas.outline(box, ui.theme().glow, metrics::gap_tiny, 2);
    }
}

} // namespace

void EditorSheet::frame(Ui& ui, const Rect& box, Draft& draft, std::optional<Brush> brush) {
    if (cursor_ && !draft.marks().contains(*cursor_))
        cursor_.reset();
    if (brush)
        draft.deselect();
    if (ui.focus() == no_widget)
        take_keys(ui, draft, brush);
    const LevelLayout layout(ui.canvas(), box, {draft.marks().width(), draft.marks().height()});
    const Touch touch = ui.touch(key_of("sheet"), layout.field(), Focusable::no);
    const std::optional<Cell> under =
        ui.pointer() && (touch.hovered || touch.held) ? layout.cell_at(*ui.pointer()) : std::nullopt;
    const Input::Kind input = ui.input().kind;
    if (touch.pressed || input == Input::Kind::other_down) {
        draft.begin_stroke();
        cursor_.reset();
    }
    erasing_ = input == Input::Kind::other_down ||
               (erasing_ && input != Input::Kind::other_up && input != Input::Kind::focus_lost);
    if (brush || erasing_)
        paint(touch, under, draft, erasing_ ? Brush::floor : brush.value_or(Brush::floor));
    else if (under && touch.held)
        select(touch, *under, draft);
    if (!touch.held && !erasing_)
        last_painted_.reset();
    if (!ui.drawing())
        return;
    draw_sheet(ui, layout, draft);
    if (const std::optional<Cell> aim = cursor_ ? cursor_ : under; aim && !draft.selection())
        ui.canvas().outline(layout.cell(*aim), ui.theme().glow, layout.pitch() * 0.1F, 2);
}

void EditorSheet::take_keys(Ui& ui, Draft& draft, std::optional<Brush> brush) {
    const auto step_cursor = [&](Direction way) {
        const Cell next = cursor_ ? *cursor_ + offset(way) : Cell{1, 1};
        cursor_ = draft.marks().contains(next) ? next : cursor_;
    };
    if (const auto way = brush ? std::nullopt : ui.take_arrow(Modifiers::shift)) {
        cursor_ = cursor_.value_or(Cell{1, 1});
        anchor_ = draft.selection() && !moving_ ? anchor_ : *cursor_;
        moving_ = false;
        step_cursor(*way);
        draft.select(CellArea::between(anchor_, cursor_.value_or(anchor_)));
    } else if (const auto arrow = ui.take_arrow(); arrow && draft.selection()) {
        moving_ = true;
        draft.begin_stroke();
        draft.move_selection(offset(*arrow));
    } else if (arrow) {
        step_cursor(*arrow);
    } else if (draft.selection() && ui.take_key(SDLK_DELETE)) {
        draft.erase_selection();
    } else if (draft.selection() && (ui.take_key(SDLK_ESCAPE) || ui.take_confirm())) {
        draft.deselect();
    } else if (cursor_ && brush && ui.take_confirm()) {
        draft.begin_stroke();
        draft.paint(*cursor_, *brush);
    }
}

void EditorSheet::paint(const Touch& touch, std::optional<Cell> under, Draft& draft, Brush brush) {
    // A quick stroke skips cells, which are filled in.
    for (Cell at = last_painted_.value_or(under.value_or(Cell{}));
         under && (touch.held || erasing_) && last_painted_ != under;) {
        at = at + Cell{std::clamp(under->x - at.x, -1, 1), std::clamp(under->y - at.y, -1, 1)};
        if (draft.marks().contains(at))
            draft.paint(at, brush);
        last_painted_ = at;
    }
}

void EditorSheet::select(const Touch& touch, Cell under, Draft& draft) {
    const std::optional<CellArea> area = draft.selection();
    if (touch.pressed) {
        moving_ = area && area->contains(under);
        anchor_ = area && moving_ ? under - area->first : under;
    }
    if (!moving_ && draft.marks().contains(anchor_))
        draft.select(CellArea::between(anchor_, under));
    else if (area && under - anchor_ != area->first)
        draft.move_selection(under - anchor_ - area->first);
}

} // namespace igroteka::sokoban
