#include "engine/ui/tooltip.hpp"

#include "engine/ui/labels.hpp"

namespace igroteka {
namespace {

/// The side of the board on which the anchor lies.
Rect room_beside(Rect room, const Rect& board, const Rect& anchor) {
    if (board.w <= 0)
        return room;
    if (anchor.x >= board.right())
        room.cut_left(board.right() + metrics::gap_tiny - room.x);
    else if (anchor.y >= board.bottom())
        room.cut_top(board.bottom() - room.y);
    else if (anchor.right() <= board.x)
        room.cut_right(room.right() - board.x + metrics::gap_tiny);
    return room;
}

} // namespace

void draw_tooltip(Ui& ui, const Rect& board) {
    if (!ui.tooltip())
        return;
    const auto& [anchor, text, since] = *ui.tooltip();
    Canvas& canvas = ui.canvas();
    const Rect room = room_beside(canvas.bounds().inset(metrics::gap_tiny), board, anchor);
    const float widest = std::min(canvas.bounds().h > canvas.bounds().w ? 520.F : 320.F, room.w) - 2 * metrics::gap;
    float text_width = 0;
    for (const std::string_view line : wrap(ui, text, fonts::small, widest))
        text_width = std::max(text_width, canvas.text_width(line, fonts::small) + 1);

    Rect box = Rect::around(anchor.centre(), text_width + 2 * metrics::gap,
                            paragraph_height(ui, text, fonts::small, text_width) + 2 * metrics::gap_small);
    box.x = std::max(room.x, std::min(box.x, room.right() - box.w));
    box.y = anchor.y - metrics::gap_small - box.h;
    if (box.y < room.y)
        box.y = std::min(anchor.bottom() + metrics::gap_small, room.bottom() - box.h);
    canvas.set_opacity(ui.progress(since, 0.1));
    canvas.fill(box, ui.theme().text, 10);
    paragraph(ui, box.inset(metrics::gap, 0), text, {fonts::small, ui.theme().ground, Align::centre});
    canvas.set_opacity(1);
}

} // namespace igroteka
