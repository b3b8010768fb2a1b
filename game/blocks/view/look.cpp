#include "game/blocks/view/look.hpp"

namespace igroteka::blocks {
namespace {

// In the order of the shapes, then garbage.
constexpr std::array brick_colours{rgb(0xf25f8b), rgb(0x25c4ad), rgb(0xf7bd3f), rgb(0x8f7fff),
                                   rgb(0x9ed14a), rgb(0xff7d4a), rgb(0x48aef7), rgb(0x6f7894)};

// In cells.
constexpr float rim = 0.3F;
constexpr float side_column = 4.1F;

struct Shown {
    int columns;
    /// The first row of the field proper, and how many lie above it and from it on.
    int first_row;
    int rows_above;
    int rows;
};

Shown shown_of(System system) {
    const Well well = empty_well(system);
    const int first = system == System::modern ? modern_hidden_rows : 0;
    return {well.width(), first,
            system == System::modern     ? 2
            : system == System::research ? 4
                                         : 0,
            well.height() - first};
}

Point extent_of(System system) {
    const Shown shown = shown_of(system);
    return {static_cast<float>(shown.columns) + 2 * rim + (system == System::modern ? 2 * side_column : 0),
            static_cast<float>(shown.rows_above + shown.rows) + 2 * rim};
}

} // namespace

Colour colour_of(Brick brick) {
    return brick_colours.at(brick - 1);
}

float WellLayout::aspect(System system) {
    return extent_of(system).x / extent_of(system).y;
}

WellLayout::WellLayout(const Canvas& canvas, const Rect& room, System system) : system_(system) {
    const Shown shown = shown_of(system);
    pitch_ = canvas.snap(std::min(room.w / extent_of(system).x, room.h / extent_of(system).y));
    const auto length = [this](int cells) { return pitch_ * static_cast<float>(cells); };
    shown_ = Rect::around(room.centre(), length(shown.columns), length(shown.rows_above + shown.rows));
    shown_.x = canvas.snap(shown_.x);
    shown_.y = canvas.snap(shown_.y);
    field_ = Rect(shown_).cut_bottom(length(shown.rows));
    origin_ = {field_.x, field_.y - length(shown.first_row)};
    const float border = shown_.y - room.y;
    frame_ = {shown_.x - border, room.y, shown_.w + 2 * border, room.h};
    const float between = pitch_ * 0.35F;
    left_ = {room.x, room.y, std::max(0.F, frame_.x - between - room.x), room.h};
    right_ = {frame_.right() + between, room.y, left_.w, room.h};
}

Rect WellLayout::cell(Cell cell) const {
    return {origin_.x + pitch_ * static_cast<float>(cell.x), origin_.y + pitch_ * static_cast<float>(cell.y), pitch_,
            pitch_};
}

Rect WellLayout::row(int y) const {
    return {field_.x, cell({0, y}).y, field_.w, pitch_};
}

void draw_well(Canvas& canvas, const WellLayout& layout) {
    const Rect& field = layout.field();
    const float radius = std::min(metrics::card_radius, layout.pitch() * 0.6F);
    canvas.fill(layout.frame(), canvas.theme().well, radius);
    if (canvas.theme().finish != Finish::rounded)
        canvas.outline(layout.frame(), canvas.theme().quiet_text, radius, 2);
    const int columns = shown_of(layout.system()).columns;
    for (int x = 0; x < columns; ++x)
        canvas.fill(field.column(x, columns), x % 2 == 0 ? rgb(0x161b2b) : rgb(0x191f31));
    if (field.y > layout.shown().y)
        canvas.fill({field.x, field.y - 1.5F, field.w, 1.5F}, canvas.theme().chosen);
}

void draw_brick(Canvas& canvas, const Rect& cell, Brick brick, Colour tint) {
    const Colour colour = colour_of(brick);
    canvas.picture({"blocks/brick", {mix(colour, white, 0.38F), colour, mix(colour, black, 0.3F)}}, cell, tint);
    constexpr std::array<std::string_view, 7> symbols{"lines/heart",    "lines/ring",    "lines/star",  "lines/cross",
                                                      "lines/triangle", "lines/diamond", "lines/square"};
    if (canvas.theme().symbols && brick != garbage)
        canvas.picture({symbols.at(brick - 1)}, cell.scaled(0.52F),
                       dark_ink.faded(0.6F * static_cast<float>(tint.a) / 255));
}

void draw_piece(Canvas& canvas, const WellLayout& layout, Piece piece, Colour tint) {
    for (const Cell cell : cells(layout.system(), piece))
        draw_brick(canvas, layout.cell(cell), brick_of(piece.shape), tint);
}

void outline_piece(Canvas& canvas, const WellLayout& layout, Piece piece, Colour colour, float fill) {
    for (const Cell cell : cells(layout.system(), piece)) {
        const Rect box = layout.cell(cell).inset(layout.pitch() * 0.05F);
        canvas.fill(box, colour.faded(fill), box.w * 0.2F);
        canvas.outline(box, colour, box.w * 0.2F, std::max(1.5F, box.w * 0.06F));
    }
}

void draw_shape(Canvas& canvas, const Rect& box, Shape shape, float pitch, Colour tint) {
    const Outline& figure = outline(System::modern, shape, 0);
    const auto length = [pitch = canvas.snap(pitch)](int cells) { return pitch * static_cast<float>(cells); };
    const Rect whole = Rect::around(box.centre(), length(figure.most.x - figure.least.x + 1),
                                    length(figure.most.y - figure.least.y + 1));
    for (const Cell cell : figure.cells)
        draw_brick(canvas,
                   {canvas.snap(whole.x) + length(cell.x - figure.least.x),
                    canvas.snap(whole.y) + length(cell.y - figure.least.y), length(1), length(1)},
                   brick_of(shape), tint);
}

void draw_still_field(Canvas& canvas, const Rect& box, const Bricks& field, int rows) {
    const BoardColours colours(canvas);
    canvas.fill(box, canvas.theme().well, std::min(metrics::card_radius, box.w * 0.08F));
    const float pitch = canvas.snap(box.h * 0.94F / static_cast<float>(std::max(rows, field.width())));
    const auto length = [pitch](int cells) { return pitch * static_cast<float>(cells); };
    Rect area = Rect::around(box.centre(), length(field.width()), length(rows));
    area = {canvas.snap(area.x), canvas.snap(area.y), area.w, area.h};
    canvas.fill(area, rgb(0x181d2e));
    for (int y = 0; y < rows; ++y)
        for (int x = 0; x < field.width(); ++x)
            if (const Brick brick = field[{x, field.height() - rows + y}]; brick != no_brick)
                draw_brick(canvas, {area.x + length(x), area.y + length(y), pitch, pitch}, brick);
}

} // namespace igroteka::blocks
