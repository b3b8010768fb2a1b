#include "game/sliding/view/tiles.hpp"

#include "engine/ui/labels.hpp"

namespace igroteka::sliding {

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
    return Cell{std::min(size_.x - 1, static_cast<int>((point.x - corner_.x) / pitch_.x)),
                std::min(size_.y - 1, static_cast<int>((point.y - corner_.y) / pitch_.y))};
}

void TileLayout::draw_frame(Ui& ui) const {
    ui.canvas().fill(field().inset(-rim_), ui.theme().well, radius_ + rim_ * 0.7F);
}

void TileLayout::draw_tile(Ui& ui, Tile tile, Point place, const Mipmap* picture, bool numbered,
                           const Rect& part) const {
    Canvas& canvas = ui.canvas();
    const Cell home{(tile - 1) % size_.x, (tile - 1) / size_.x};
    Rect box = this->tile(place);
    box = {canvas.snap(box.x), canvas.snap(box.y), box.w, box.h};
    const float side = std::min(box.w, box.h);
    const std::string number = std::to_string(tile);
    if (!picture) {
        // Each row has a colour of its own, which shows at a glance where a tile belongs.
        constexpr std::array<Colour, longest_side> rows{rgb(0xd94a55), rgb(0xd9772b), rgb(0xb8931c), rgb(0x3c9e5a),
                                                        rgb(0x1f9aa8), rgb(0x3d6bf0), rgb(0x7d5ae0), rgb(0xc04fb0)};
        const Colour colour = rows[home.y * longest_side / size_.y];
        canvas.fill(box, mix(colour, black, 0.35F), radius_);
        box.cut_bottom(side * 0.05F);
        canvas.fill(box, colour, radius_);
        canvas.outline(box, white.faded(0.16F), radius_, 1.5F);
        return label(ui, box, number, {{side * 0.44F, Weight::bold}, white, Align::centre});
    }
    const Rect all = field();
    const Rect own = this->tile(as_point(home));
    draw_picture(canvas, *picture,
                 {part.x + part.w * (own.x - all.x) / all.w, part.y + part.h * (own.y - all.y) / all.h,
                  part.w * own.w / all.w, part.h * own.h / all.h},
                 box, radius_);
    canvas.outline(box, white.faded(0.16F), radius_, 1);
    if (!numbered)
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
            layout.draw_tile(ui, board[cell], as_point(cell), picture.get(), false,
                             picture ? middle_part(*picture, box) : Rect{});
}

} // namespace igroteka::sliding
