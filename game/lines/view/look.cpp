#include "game/lines/view/look.hpp"

#include "engine/core/text.hpp"
#include "engine/ui/metrics.hpp"

#include <cmath>

namespace igroteka::lines {
namespace {

struct BallLook {
    /// Lit, main and shaded.
    std::array<Colour, 3> shades;
    std::string_view symbol;
    bool dark_symbol;
};

constexpr std::array<BallLook, joker> ball_looks{{
    {{rgb(0xff8a85), rgb(0xe8212f), rgb(0x740814)}, "lines/heart", false},
    {{rgb(0xffd08a), rgb(0xff8a14), rgb(0x9c4000)}, "lines/diamond", true},
    {{rgb(0xfffcc4), rgb(0xfbe52c), rgb(0xa88a00)}, "lines/star", true},
    {{rgb(0x8ff0ac), rgb(0x14b25a), rgb(0x05522a)}, "lines/triangle", false},
    {{rgb(0xd2fcff), rgb(0x3adcf0), rgb(0x0a7c96)}, "lines/ring", true},
    {{rgb(0x93b0ff), rgb(0x2a55f5), rgb(0x0f1c85)}, "lines/square", false},
    {{rgb(0xf7b0ff), rgb(0xd444e0), rgb(0x66127a)}, "lines/cross", false},
    {{rgb(0xffffff), rgb(0xdfe3ee), rgb(0x7c849c)}, "lines/bar", true},
    {{rgb(0xc9a07c), rgb(0x86522c), rgb(0x3a1f0c)}, "lines/moon", false},
    // The joker has a picture of its own, and these are for its sparks.
    {{white, white, white}, {}, false},
}};

constexpr float rim = 0.12F;
constexpr float ball_size = 0.8F;
constexpr float tile_radius = 0.17F;

} // namespace

Colour colour_of(BallColour ball) {
    return ball_looks.at(ball - 1).shades[1];
}

BoardLayout::BoardLayout(const Canvas& canvas, const Rect& room, int columns, int rows) : size_{columns, rows} {
    const Point cells{static_cast<float>(columns), static_cast<float>(rows)};
    pitch_ = canvas.snap(std::min(room.w / (cells.x + 2 * rim), room.h / (cells.y + 2 * rim)));
    gap_ = std::max(canvas.snap(pitch_ * 0.08F), 1 / canvas.scale());
    frame_ = room;
    const Rect tiles = Rect::around(room.centre(), cells.x * pitch_ - gap_, cells.y * pitch_ - gap_);
    origin_ = Point{canvas.snap(tiles.x), canvas.snap(tiles.y)} - Point{gap_, gap_} * 0.5F;
}

float BoardLayout::aspect(const Board& board) {
    return (static_cast<float>(board.width()) + 2 * rim) / (static_cast<float>(board.height()) + 2 * rim);
}

Rect BoardLayout::tile_at(Point place) const {
    const Point corner = origin_ + place * pitch_;
    return Rect{corner.x, corner.y, pitch_, pitch_}.inset(gap_ / 2);
}

std::optional<Cell> BoardLayout::cell_at(Point point) const {
    if (!Rect{origin_.x, origin_.y, pitch_ * static_cast<float>(size_.x), pitch_ * static_cast<float>(size_.y)}
             .contains(point))
        return std::nullopt;
    const Point place = (point - origin_) * (1 / pitch_);
    return Cell{std::min(static_cast<int>(place.x), size_.x - 1), std::min(static_cast<int>(place.y), size_.y - 1)};
}

void BoardLayout::draw_frame(Canvas& canvas) const {
    canvas.fill(frame_, canvas.theme().well, std::min(24.F, pitch_ * tile_radius + origin_.x - frame_.x));
}

void draw_tile(Canvas& canvas, const Rect& tile, Tile kind) {
    Colour top = canvas.theme().tile_top;
    Colour bottom = canvas.theme().tile_bottom;
    const auto tint = [&](Colour towards, float part) {
        top = mix(top, towards, part);
        bottom = mix(bottom, towards, part);
    };
    if (kind == Tile::hovered)
        tint(canvas.theme().glow, 0.14F);
    else if (kind == Tile::selected)
        tint(rgb(0x6f93f5), 0.48F);
    else if (kind == Tile::cut_off)
        tint(canvas.theme().well, 0.5F);
    if (canvas.theme().finish == Finish::bevelled)
        canvas.fill(tile, top, 1);
    else
        canvas.picture({"tile", {top, bottom}}, tile);
}

void outline_tile(Canvas& canvas, const Rect& tile, Colour colour) {
    canvas.outline(tile, colour, tile.w * tile_radius, std::max(2.F, tile.w * 0.035F));
}

void BallPainter::draw(const Rect& tile, BallColour ball, Pose pose) const {
    const BallLook& look = ball_looks.at(ball - 1);
    // An even margin in pixels centres the ball exactly.
    const Rect natural = tile.inset(canvas_.snap(tile.w * (1 - ball_size) / 2 + 0.5F / canvas_.scale()));
    const Rect shadow = Rect::around(natural.centre() + Point{0, natural.h * 0.4F}, natural.w, natural.w * 0.4F);
    canvas_.picture({"lines/shadow"}, shadow, shadow.scaled(pose.size * (1 - pose.lift)),
                    white.faded(pose.opacity * (1 - pose.lift)));

    const Point centre = natural.centre() + Point{0, natural.h * pose.squash / 2 - tile.h * pose.lift};
    const Rect box =
        Rect::around(centre, natural.w * pose.size * (1 + pose.squash), natural.h * pose.size * (1 - pose.squash));
    canvas_.picture({ball == joker ? "lines/joker" : "lines/ball", look.shades}, natural, box,
                    white.faded(pose.opacity));
    if (canvas_.theme().symbols && ball != joker)
        canvas_.picture({look.symbol}, natural.scaled(0.52F), box.scaled(0.52F).moved({0, box.h * 0.03F}),
                        (look.dark_symbol ? dark_ink : white).faded(0.9F * pose.opacity));
}

void draw_landings(const BoardLayout& layout, const BallPainter& balls, const Board& board,
                   std::span<const Cell> landing, std::span<const BallColour> colours, float grown) {
    for (std::size_t index = 0; index < landing.size() && grown > 0; ++index)
        if (board[landing[index]] == no_ball)
            balls.draw(layout.tile(landing[index]).scaled(landing_size), colours[index], {.size = grown});
}

void draw_route(Canvas& canvas, const BoardLayout& layout, const BallPainter& balls, const Board& board, Move move,
                Colour colour) {
    const std::vector<Cell> path = find_path(board, move.from, move.to);
    if (path.empty())
        return;
    for (std::size_t step = 1; step + 1 < path.size(); ++step)
        canvas.disc(layout.tile(path[step]).centre(), layout.pitch() * 0.07F, colour);
    outline_tile(canvas, layout.tile(move.to), colour);
    balls.draw(layout.tile(move.to), board[move.from], {.opacity = 0.42F});
}

void draw_arrow(Canvas& canvas, const BoardLayout& layout, const BallPainter& balls, const Board& board, Move move,
                Colour colour, float width) {
    const std::vector<Cell> path = find_path(board, move.from, move.to);
    if (path.size() < 2)
        return;
    outline_tile(canvas, layout.tile(move.from), colour);
    balls.draw(layout.tile(move.to), board[move.from], {.opacity = 0.42F});
    const float thickness = std::max(2.F, canvas.snap(layout.pitch() * width));
    for (std::size_t step = 1; step < path.size(); ++step) {
        const Point way = as_point(path[step] - path[step - 1]) * layout.pitch();
        // From the rim of the ball to the middle of its ghost.
        const Point from = layout.tile(path[step - 1]).centre() + way * (step == 1 ? 0.46F : 0);
        const Point to = layout.tile(path[step]).centre() - way * (step + 1 == path.size() ? 0.16F : 0);
        canvas.fill(
            Rect::around(mix(from, to, 0.5F), std::abs(to.x - from.x) + thickness, std::abs(to.y - from.y) + thickness),
            colour, thickness / 2);
        for (const Direction direction : all_directions)
            if (step + 1 == path.size() && offset(direction) == path[step] - path[step - 1])
                canvas.picture({"lines/head-" + std::string(name_of(direction))},
                               Rect::around(to, 3.4F * thickness, 3.4F * thickness), colour);
    }
}

void draw_still_board(Canvas& canvas, const BoardLayout& layout, const Board& board) {
    const BallPainter balls(canvas);
    layout.draw_frame(canvas);
    for (int index = 0; index < board.size(); ++index) {
        const Cell cell = board.cell_at(index);
        draw_tile(canvas, layout.tile(cell), Tile::plain);
        if (board[cell] != no_ball)
            balls.draw(layout.tile(cell), board[cell]);
    }
}

} // namespace igroteka::lines
