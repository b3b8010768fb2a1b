#include "game/blocks/view/look.hpp"

namespace igroteka::blocks {

void draw_well(Canvas& canvas, const WellLayout& layout) {
    const Rect& field = layout.field();
    const float radius = layout.radius();
    canvas.fill(layout.frame(), canvas.theme().well, radius);
    if (canvas.theme().finish != Finish::rounded)
        canvas.outline(layout.frame(), canvas.theme().quiet_text, radius, 2);
    const int columns = empty_well(layout.system()).width();
    for (int x = 0; x < columns; ++x)
        canvas.fill(field.column(x, columns), x % 2 == 0 ? rgb(0x161b2b) : rgb(0x191f31));
    if (field.y > layout.shown().y)
        canvas.fill({field.x, field.y - 1.5F, field.w, 1.5F}, canvas.theme().chosen);
}

void outline_piece(Canvas& canvas, const WellLayout& layout, Piece piece, Colour colour, float fill) {
    for (const Cell cell : cells(layout.system(), piece)) {
        const Rect box = layout.cell(cell).inset(layout.pitch() * 0.05F);
        canvas.fill(box, colour.faded(fill), box.w * 0.2F);
        canvas.outline(box, colour, box.w * 0.2F, std::max(1.5F, box.w * 0.06F));
    }
}

void BrickPainter::brick(const Rect& cell, Brick kind, Colour tint) const {
    const Colour colour = palette_.of(kind);
    canvas_.picture({"blocks/brick", {mix(colour, white, 0.38F), colour, mix(colour, black, 0.3F)}}, cell, tint);
    constexpr std::array<std::string_view, 7> symbols{"lines/heart",    "lines/ring",    "lines/star",  "lines/cross",
                                                      "lines/triangle", "lines/diamond", "lines/square"};
    if (canvas_.theme().symbols && kind != garbage)
        canvas_.picture({symbols.at(kind - 1)}, cell.scaled(0.52F),
                        dark_ink.faded(0.6F * static_cast<float>(tint.a) / 255));
}

void BrickPainter::piece(const WellLayout& layout, Piece placed, Colour tint) const {
    for (const Cell cell : cells(layout.system(), placed))
        brick(layout.cell(cell), brick_of(placed.shape), tint);
}

void BrickPainter::shape(const Rect& box, Shape kind, float pitch, Colour tint) const {
    const Outline& figure = outline(System::modern, kind, 0);
    const auto length = [pitch = canvas_.snap(pitch)](int cells) { return pitch * static_cast<float>(cells); };
    const Rect whole = Rect::around(box.centre(), length(figure.most.x - figure.least.x + 1),
                                    length(figure.most.y - figure.least.y + 1));
    for (const Cell cell : figure.cells)
        brick({canvas_.snap(whole.x) + length(cell.x - figure.least.x),
               canvas_.snap(whole.y) + length(cell.y - figure.least.y), length(1), length(1)},
              brick_of(kind), tint);
}

void BrickPainter::still_field(const Rect& box, const Bricks& field, int rows) const {
    const BoardColours colours(canvas_);
    canvas_.fill(box, canvas_.theme().well, std::min(metrics::card_radius, box.w * 0.08F));
    const float pitch =
        canvas_.snap(0.94F * std::min(box.h / static_cast<float>(rows), box.w / static_cast<float>(field.width())));
    const auto length = [pitch](int cells) { return pitch * static_cast<float>(cells); };
    Rect area = Rect::around(box.centre(), length(field.width()), length(rows));
    area = {canvas_.snap(area.x), canvas_.snap(area.y), area.w, area.h};
    canvas_.fill(area, rgb(0x181d2e));
    for (int y = 0; y < rows; ++y)
        for (int x = 0; x < field.width(); ++x)
            if (const Brick kind = field[{x, field.height() - rows + y}]; kind != no_brick)
                brick({area.x + length(x), area.y + length(y), pitch, pitch}, kind);
}

} // namespace igroteka::blocks
