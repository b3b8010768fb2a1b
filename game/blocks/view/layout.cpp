#include "game/blocks/view/layout.hpp"

#include <algorithm>
#include <utility>

namespace igroteka::blocks {
namespace {

// In cells.
constexpr float rim = 0.3F;
constexpr float meter_width = 0.4F;
constexpr float column_gap = 0.3F;
constexpr float between_wells = 1.2F;

constexpr float plate_height = 46;

float column_width(Columns columns) {
    return columns == Columns::two ? 3.8F : 3.1F;
}

struct Shown {
    int columns;
    /// The first row of the field proper, and how many lie above it and from it on.
    int first_row;
    int rows_above;
    int rows;
};

Shown shown_of(System system, Columns columns) {
    const Well well = empty_well(system);
    if (system != System::modern)
        return {well.width(), 0, system == System::research ? 4 : 0, well.height()};
    return {well.width(), modern_hidden_rows, columns == Columns::two ? 2 : 1, well.height() - modern_hidden_rows};
}

/// The pitch at which so many wells fit side by side.
float pitch_for(const Rect& room, const Setup& setup, Columns columns, int wells) {
    const Point each = WellLayout::extent(setup, columns);
    return std::min(room.w / (wells == 1 ? each.x : 2 * each.x + between_wells), room.h / each.y);
}

} // namespace

Point WellLayout::extent(const Setup& setup, Columns columns) {
    const Shown shown = shown_of(setup.system(), columns);
    return {static_cast<float>(shown.columns) + 2 * rim + (setup.has_two_sides() ? meter_width : 0) +
                static_cast<float>(columns) * (column_width(columns) + column_gap),
            static_cast<float>(shown.rows_above + shown.rows) + 2 * rim};
}

WellLayout::WellLayout(const Canvas& canvas, const Rect& room, const Setup& setup, Columns columns)
    : system_(setup.system()), columns_(columns) {
    const Shown shown = shown_of(system_, columns);
    const Point whole = extent(setup, columns);
    const float fitting = std::min(room.w / whole.x, room.h / whole.y);
    pitch_ = canvas.snap(fitting);
    const auto length = [this](int cells) { return pitch_ * static_cast<float>(cells); };

    // Cells are whole pixels. What that leaves over goes to the rim, so the whole still lines up with the panel.
    const Rect all = Rect::around(room.centre(), whole.x * fitting, whole.y * fitting);
    const float height = length(shown.rows_above + shown.rows);
    const float meter = setup.has_two_sides() ? meter_width * fitting : 0;
    const float beside = static_cast<float>(columns) * (column_width(columns) + column_gap) * fitting;
    const float border = std::min(all.h - height, all.w - beside - meter - length(shown.columns)) / 2;
    frame_ = {all.x + (columns == Columns::two ? beside / 2 : 0), all.y, all.w - beside, all.h};
    shown_ = {canvas.snap(frame_.x + meter + (frame_.w - meter - length(shown.columns)) / 2),
              canvas.snap(frame_.bottom() - border - height), length(shown.columns), height};
    field_ = Rect(shown_).cut_bottom(length(shown.rows));
    origin_ = {field_.x, field_.y - length(shown.first_row)};
    meter_ = {(frame_.x + field_.x - meter) / 2, field_.y, meter, field_.h};
    if (columns != Columns::none)
        lay_out_columns(setup, column_width(columns) * fitting);
}

void WellLayout::lay_out_columns(const Setup& setup, float width) {
    const float gap = width / column_width(columns_) * column_gap;
    const bool two = columns_ == Columns::two;
    Rect right{frame_.right() + gap, frame_.y, width, frame_.h};
    Rect left{frame_.x - gap - width, frame_.y, width, frame_.h};
    hold_ = (two ? left : right).cut_top(card_caption_height + (two ? 2.8F : 1.8F) * pitch_, gap);
    next_ = right.cut_top(card_caption_height + (0.4F + (two ? 2.4F : 1.7F) * previews) * pitch_, gap);
    if (setup.has_two_sides())
        plate_ = right.cut_bottom(plate_height, gap);
    notes_ = two ? left : right;
}

WellLayout WellLayout::make_room_for_rival(const Canvas& canvas, const Setup& setup) {
    const Point whole = extent(setup, Columns::none);
    WellLayout rival(canvas, notes_.cut_bottom(notes_.w * whole.y / whole.x, metrics::gap_tiny), setup, Columns::none);
    rival.plate_ = std::exchange(plate_, {});
    return rival;
}

Rect WellLayout::cell(Cell cell) const {
    return {origin_.x + pitch_ * static_cast<float>(cell.x), origin_.y + pitch_ * static_cast<float>(cell.y), pitch_,
            pitch_};
}

Cell WellLayout::cell_at(Point point) const {
    return nearest_cell((point - origin_) * (1 / pitch_) - Point{0.5F, 0.5F});
}

Rect WellLayout::row(int y) const {
    return {field_.x, cell({0, y}).y, field_.w, pitch_};
}

std::vector<WellLayout> lay_out_wells(const Canvas& canvas, const Rect& room, const Setup& setup) {
    // The parts of its size that a well gives up for a second column, and for a rival's well as large as itself.
    constexpr float worth_of_column = 0.85F;
    constexpr float worth_of_rival = 0.68F;
    if (!setup.is_modern())
        return {WellLayout(canvas, room, setup, Columns::none)};
    const int wells = setup.has_two_sides() ? 2 : 1;
    const Columns columns =
        pitch_for(room, setup, Columns::two, wells) >= worth_of_column * pitch_for(room, setup, Columns::one, wells)
            ? Columns::two
            : Columns::one;
    if (wells == 1)
        return {WellLayout(canvas, room, setup, columns)};
    const float pitch = pitch_for(room, setup, columns, wells);
    if (setup.rival > 0 && pitch < worth_of_rival * pitch_for(room, setup, Columns::one, 1)) {
        WellLayout own(canvas, room, setup, Columns::one);
        const WellLayout rival = own.make_room_for_rival(canvas, setup);
        return {own, rival};
    }
    const float gap = between_wells * pitch;
    const Rect both = Rect::around(room.centre(), 2 * WellLayout::extent(setup, columns).x * pitch + gap, room.h);
    return {WellLayout(canvas, both.column(0, 2, gap), setup, columns),
            WellLayout(canvas, both.column(1, 2, gap), setup, columns)};
}

} // namespace igroteka::blocks
