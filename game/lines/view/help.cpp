#include "engine/language/language.hpp"
#include "game/lines/view/look.hpp"
#include "game/lines/view/modes.hpp"

namespace igroteka::lines {
namespace {

/// Digits are balls; 'o' is a step of the path from the ball at `from` to the last cell of the line, 'x'.
void draw_example(Page& page) {
    constexpr std::array<std::string_view, 3> rows{"..11x11.5", ".4..o.3..", "6...ooo1."};
    constexpr Cell from{7, 2};
    const float width = std::min(page.width(), 480.F);
    const Rect strip = page.take(width * 3.24F / 9.24F, metrics::gap);
    Canvas& canvas = page.ui().canvas();
    const BoardLayout layout(canvas, Rect::around(strip.centre(), width, strip.h), 9, 3);
    const BallPainter balls(canvas);
    layout.draw_frame(canvas);
    for (int index = 0; index < 27; ++index) {
        const Cell cell{index % 9, index / 9};
        const char mark = rows[cell.y][cell.x];
        const Rect tile = layout.tile(cell);
        draw_tile(canvas, tile, cell == from ? Tile::selected : Tile::plain);
        if (mark == 'x' || cell == from)
            outline_tile(canvas, tile, canvas.theme().glow);
        if (mark == 'o')
            canvas.disc(tile.centre(), tile.w * 0.075F, canvas.theme().glow);
        else if (mark == 'x')
            balls.draw(tile, 1, {.opacity = 0.42F});
        else if (mark != '.')
            balls.draw(tile, static_cast<BallColour>(mark - '0'));
    }
}

} // namespace

void help(Page& page) {
    page.text(tr("Line up five balls of one colour: across, down or diagonally. The line vanishes, and each of its "
                 "balls scores 2 points."));
    draw_example(page);
    page.text(
        tr("Click a ball, then an empty cell. The ball rolls there if a path of empty cells leads to it, by steps "
           "up, down, left and right."));
    page.text(tr("After a move that makes no line, three new balls appear; the panel shows their colours in advance. "
                 "“Skip move” brings them without moving anything. The game ends when the board is full."));
    page.heading(tr("The coach"));
    page.text(
        tr("“Hint” shows a strong move and says what it does. “Watch” lets the coach play until you take over. It "
           "sees only what you see."));
    page.text(tr("“Review” grades every move, and shows better ones. A move's loss is counted in balls: −3 costs as "
                 "much room as three more balls would, or one wasted turn."));
    page.text(tr("“Practice” brings back your mistakes until you solve them, and has endless positions that follow "
                 "your rating."));
}

} // namespace igroteka::lines
