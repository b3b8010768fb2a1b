#include "game/sokoban/view/look.hpp"

#include "engine/core/text.hpp"
#include "engine/gfx/key.hpp"

namespace igroteka::sokoban {
namespace {

/// Below this many pixels the art is mush, and flat colours read better.
constexpr float least_art_pixels = 7;

std::uint32_t flat_colour(char mark, bool on_floor) {
    constexpr std::string_view marks = "#$*.@+";
    constexpr std::array<std::uint32_t, 6> colours{0xff6b7aa8, 0xffe8a04c, 0xff3cc88c,
                                                   0xff2a8060, 0xffffffff, 0xffffffff};
    const std::size_t index = marks.find(mark);
    return index != std::string_view::npos ? colours[index] : on_floor ? 0xff2c354fU : 0;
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
    if (marks.size() == 0)
        return;
    const LevelLayout layout(canvas, box, {marks.width(), marks.height()});
    if (layout.pitch() * canvas.scale() >= least_art_pixels)
        return draw_level(canvas, layout, marks, floor_of(marks), true);
    const SDL_Rect edges = canvas.edges_of(layout.field().clipped_to(box));
    if (edges.w <= 0 || edges.h <= 0)
        return;
    canvas.image(key_of(board_key(marks), edges.w, edges.h), {edges.x, edges.y}, [&] {
        const Grid<std::uint8_t> floor = floor_of(marks);
        Image image(edges.w, edges.h);
        for (int y = 0; y < edges.h; ++y)
            for (int x = 0; x < edges.w; ++x)
                if (const Cell at{x * marks.width() / edges.w, y * marks.height() / edges.h}; marks.contains(at))
                    image.row(y)[x] = flat_colour(marks[at], floor[at] != 0);
        return image;
    });
}

} // namespace igroteka::sokoban
