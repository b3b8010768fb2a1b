#include "game/sliding/view/tiles.hpp"

#include "engine/ui/labels.hpp"

namespace igroteka::sliding {
namespace {

/// It shows at a glance where a tile belongs.
Colour tile_colour(Cell home, Cell size, Colouring colouring) {
    constexpr std::array<Colour, longest_side> rainbow{rgb(0xd94a55), rgb(0xd9772b), rgb(0xb8931c), rgb(0x3c9e5a),
                                                       rgb(0x1f9aa8), rgb(0x3d6bf0), rgb(0x7d5ae0), rgb(0xc04fb0),
                                                       rgb(0x8f6444), rgb(0x66748f)};
    // The last two are duller, and only the largest boards need them.
    constexpr int bright = 8;
    const bool by_rows = colouring == Colouring::rows;
    const int count = by_rows ? size.y : std::min(size.x, size.y);
    // The corner of a square would be a fringe by itself.
    const int fringe = std::min({home.x, home.y, std::max(size.x, size.y) - 2});
    return rainbow[(by_rows ? home.y : fringe) * std::max(bright, count) / count];
}

} // namespace

TileLayout::TileLayout(Canvas& canvas, const Rect& box, Cell size) : size_(size) {
    const float side = std::min(box.w / static_cast<float>(size.x), box.h / static_cast<float>(size.y));
    gap_ = std::max(canvas.snap(std::min(side * 0.035F, 6.F)), 1 / canvas.scale());
    rim_ = canvas.snap(std::min(12.F, box.w * 0.03F));
    radius_ = std::min(10.F, side * 0.07F);
    const auto pitch = [&](float length, int count) {
        return std::max(gap_, canvas.snap((length - 2 * rim_ + gap_) / static_cast<float>(count)));
    };
    pitch_ = {pitch(box.w, size.x), pitch(box.h, size.y)};
    corner_ = {canvas.snap(box.centre().x - field().w / 2), canvas.snap(box.centre().y - field().h / 2)};
}

Rect TileLayout::tile(Point place) const {
    return {corner_.x + place.x * pitch_.x, corner_.y + place.y * pitch_.y, pitch_.x - gap_, pitch_.y - gap_};
}

Rect TileLayout::field() const {
    return {corner_.x, corner_.y, pitch_.x * static_cast<float>(size_.x) - gap_,
            pitch_.y * static_cast<float>(size_.y) - gap_};
}

std::optional<Cell> TileLayout::cell_at(Point point) const {
    if (!field().contains(point))
        return std::nullopt;
    const Point place = nearest_place(point);
    return Cell{static_cast<int>(place.x), static_cast<int>(place.y)};
}

Point TileLayout::nearest_place(Point point) const {
    const auto within = [](float place, int count) {
        return std::clamp(place, 0.F, static_cast<float>(count) - 0.01F);
    };
    return {within((point.x - corner_.x + gap_ / 2) / pitch_.x, size_.x),
            within((point.y - corner_.y + gap_ / 2) / pitch_.y, size_.y)};
}

void TileLayout::draw_frame(Ui& ui) const {
    ui.canvas().fill(field().inset(-rim_), ui.theme().well, radius_ + rim_ * 0.7F);
}

void TileLayout::draw_tile(Ui& ui, Tile tile, Point place, const TileLook& look) const {
    Canvas& canvas = ui.canvas();
    const Cell home{(tile - 1) % size_.x, (tile - 1) / size_.x};
    Rect box = this->tile(place);
    box = {canvas.snap(box.x), canvas.snap(box.y), box.w, box.h};
    const float side = std::min(box.w, box.h);
    const std::string number = std::to_string(tile);
    if (!look.picture) {
        const Colour colour = tile_colour(home, size_, look.colouring);
        canvas.fill(box, mix(colour, black, 0.35F), radius_);
        box.cut_bottom(side * 0.05F);
        canvas.fill(box, colour, radius_);
        canvas.outline(box, white.faded(0.16F), radius_, 1.5F);
        const float share = tile > 99 ? 0.4F : side < 70 ? 0.54F : 0.44F;
        return label(ui, box, number, {{side * share, Weight::bold}, white, Align::centre});
    }
    const Rect all = field();
    const Rect& part = look.part;
    const Rect own = this->tile(as_point(home));
    draw_picture(canvas, *look.picture,
                 {part.x + part.w * (own.x - all.x) / all.w, part.y + part.h * (own.y - all.y) / all.h,
                  part.w * own.w / all.w, part.h * own.h / all.h},
                 box, radius_);
    canvas.outline(box, white.faded(0.16F), radius_, 1);
    if (!look.numbered)
        return;
    const float size = std::min(34.F, side * 0.46F);
    const Rect badge{box.x + size * 0.14F, box.y + size * 0.14F, size * 1.15F, size};
    canvas.fill(badge, ui.theme().well.faded(0.78F), size * 0.3F);
    label(ui, badge, number, {{size * 0.62F, Weight::bold}, white, Align::centre});
}

void draw_still_board(Ui& ui, const Rect& box, const Board& board, const Setup& setup) {
    const TileLayout layout(ui.canvas(), box, setup.size);
    const auto picture = setup.face == Face::numbers ? nullptr : ui.thumbnails().get(ui, setup.picture, box);
    layout.draw_frame(ui);
    for (int index = 0; index < board.size(); ++index)
        if (const Cell cell = board.cell_at(index); board[cell] != blank && (picture || setup.face == Face::numbers))
            layout.draw_tile(ui, board[cell], as_point(cell),
                             {.picture = picture.get(),
                              .part = picture ? middle_part(*picture, box) : Rect{},
                              .colouring = setup.timed ? Colouring::fringes : Colouring::rows});
}

} // namespace igroteka::sliding
