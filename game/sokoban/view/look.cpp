#include "game/sokoban/view/look.hpp"

#include "engine/core/text.hpp"
#include "engine/gfx/key.hpp"

#include <map>

namespace igroteka::sokoban {
namespace {

/// Of a point within a cell, measured from its middle in cells.
std::uint32_t plain_colour(char mark, bool on_floor, Point off) {
    constexpr std::uint32_t wall = 0xff6b7aa8;
    constexpr std::uint32_t floor = 0xff2c354f;
    constexpr std::uint32_t loose = 0xffe8a04c;
    constexpr std::uint32_t home = 0xff3cc88c;
    constexpr std::uint32_t keeper = 0xffffffff;
    const float squared = off.x * off.x + off.y * off.y;
    if (mark == '#')
        return wall;
    if (has_box(mark) && std::max(std::abs(off.x), std::abs(off.y)) < 0.4F && squared < 0.25F)
        return has_goal(mark) ? home : loose;
    if (has_player(mark) && squared < 0.14F)
        return keeper;
    if (has_goal(mark) && squared < 0.05F)
        return home;
    return on_floor ? floor : 0;
}

/// Cells are whole pixels where they can be, so every cell of a kind is a copy of one tile.
Image plain_tile(char mark, bool on_floor, int side) {
    constexpr int samples = 4;
    Image tile(side, side);
    for (int pixel = 0; pixel < side * side; ++pixel) {
        std::array<std::uint32_t, 4> sums{};
        for (int sample = 0; sample < samples * samples; ++sample) {
            const Cell at{pixel % side * samples + sample % samples, pixel / side * samples + sample / samples};
            const Point off =
                (as_point(at) + Point{0.5F, 0.5F}) * (1.F / static_cast<float>(side * samples)) - Point{0.5F, 0.5F};
            const std::uint32_t colour = plain_colour(mark, on_floor, off);
            for (unsigned channel = 0; channel < sums.size(); ++channel)
                sums[channel] += colour >> 8 * channel & 0xffU;
        }
        std::uint32_t& mean = tile.row(pixel / side)[pixel % side] = 0;
        for (unsigned channel = 0; channel < sums.size(); ++channel)
            mean |= sums[channel] / (samples * samples) << 8 * channel;
    }
    return tile;
}

} // namespace

LevelLayout::LevelLayout(Canvas& canvas, const Rect& box, Cell size) : size_(size) {
    const Point cells = as_point(size);
    pitch_ = std::max(1 / canvas.scale(), canvas.snap(std::min({box.w / cells.x, box.h / cells.y, largest_cell})));
    field_ = Rect::around(box.centre(), pitch_ * cells.x, pitch_ * cells.y);
    field_ = {canvas.snap(field_.x), canvas.snap(field_.y), field_.w, field_.h};
}

std::optional<Cell> LevelLayout::cell_at(Point point) const {
    if (!field_.contains(point))
        return std::nullopt;
    return Cell{std::min(size_.x - 1, static_cast<int>((point.x - field_.x) / pitch_)),
                std::min(size_.y - 1, static_cast<int>((point.y - field_.y) / pitch_))};
}

void draw_crate(Canvas& canvas, const Rect& cell, Crate crate, float opacity) {
    constexpr std::array<std::array<Colour, 3>, 3> woods{{{rgb(0xf6bc6a), rgb(0xdc9440), rgb(0x8c5420)},
                                                          {rgb(0x62e0a4), rgb(0x2cb47c), rgb(0x146c4c)},
                                                          {rgb(0xff8a80), rgb(0xe05058), rgb(0x84242c)}}};
    canvas.picture({crate == Crate::home ? "sokoban/box-home" : "sokoban/box", woods[static_cast<int>(crate)]}, cell,
                   white.faded(opacity));
    if (canvas.theme().symbols && crate == Crate::stuck)
        canvas.picture({"lines/cross"}, cell.scaled(0.5F), white.faded(opacity));
}

void draw_keeper(Canvas& canvas, const Rect& cell, Direction facing, bool on_goal) {
    if (on_goal)
        canvas.outline(cell.inset(cell.w * 0.04F), rgb(0x4fe0a0), cell.w * 0.2F, cell.w * 0.05F);
    canvas.picture(
        {"sokoban/keeper-" + std::string(name_of(facing)), {rgb(on_goal ? 0x22a874 : 0x3d6bf0), rgb(0xffc428)}}, cell);
}

void draw_mark(Canvas& canvas, const Rect& cell, char mark) {
    if (mark == '#' || has_goal(mark))
        canvas.picture({mark == '#' ? "sokoban/wall" : "sokoban/goal"}, cell);
    if (has_box(mark))
        draw_crate(canvas, cell, has_goal(mark) ? Crate::home : Crate::loose);
    if (has_player(mark))
        draw_keeper(canvas, cell, Direction::down, has_goal(mark));
}

void draw_level(Canvas& canvas, const LevelLayout& layout, const Grid<char>& marks, const Grid<std::uint8_t>& floor,
                bool pieces) {
    for (int index = 0; index < marks.size(); ++index) {
        const Cell at = marks.cell_at(index);
        const Rect cell = layout.cell(at);
        if (const Rect seen = cell.clipped_to(canvas.clip()); seen.w <= 0 || seen.h <= 0)
            continue;
        if (floor[at] != 0)
            canvas.picture({"sokoban/floor"}, cell);
        if (floor[at] != 0 && at.y > 0 && marks[at - Cell{0, 1}] == '#')
            canvas.fill({cell.x, cell.y, cell.w, cell.h * 0.11F}, black.faded(0.28F));
        draw_mark(canvas, cell, pieces || floor[at] == 0 ? marks[at] : has_goal(marks[at]) ? '.' : ' ');
    }
}

Grid<std::uint8_t> floor_of(const Grid<char>& marks) {
    const auto player = std::find_if(marks.begin(), marks.end(), has_player);
    if (player == marks.end())
        return {marks.width(), marks.height()};
    return flood(marks, marks.cell_at(static_cast<int>(player - marks.begin())), "#");
}

void draw_still_level(Canvas& canvas, const Rect& box, const Grid<char>& marks) {
    draw_level(canvas, LevelLayout(canvas, box, {marks.width(), marks.height()}), marks, floor_of(marks), true);
}

void draw_thumbnail(Canvas& canvas, const Rect& box, const Grid<char>& marks) {
    if (marks.size() == 0)
        return;
    const LevelLayout layout(canvas, box, {marks.width(), marks.height()});
    const SDL_Rect edges = canvas.edges_of(layout.field().clipped_to(box));
    if (edges.w <= 0 || edges.h <= 0)
        return;
    canvas.image(key_of(board_key(marks), edges.w, edges.h), {edges.x, edges.y}, [&] {
        const Grid<std::uint8_t> floor = floor_of(marks);
        const int side = std::max(1, edges.w / marks.width());
        std::map<std::pair<char, bool>, Image> tiles;
        Image image(edges.w, edges.h);
        for (int y = 0; y < edges.h; ++y) {
            for (int x = 0; x < edges.w; ++x) {
                const Cell at{x * marks.width() / edges.w, y * marks.height() / edges.h};
                const auto [tile, is_new] = tiles.try_emplace({marks[at], floor[at] != 0});
                if (is_new)
                    tile->second = plain_tile(marks[at], floor[at] != 0, side);
                image.row(y)[x] = tile->second.row(y * marks.height() * side / edges.h %
                                                   side)[x * marks.width() * side / edges.w % side];
            }
        }
        return image;
    });
}

} // namespace igroteka::sokoban
