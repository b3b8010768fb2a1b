#include "engine/ui/labels.hpp"
#include "game/lines/rules/clearing.hpp"
#include "game/lines/view/look.hpp"
#include "game/lines/view/modes.hpp"

namespace igroteka::lines {
namespace {

/// Each leaves its bottom right corner empty, for the badge.
std::string_view example_of(Mode mode) {
    switch (mode) {
    case Mode::long_lines: return "..6...3/111111./.4..7../5......";
    case Mode::year_1992: return "4...1../6666666/..3..7./2......";
    case Mode::year_98: return ".1....7/.4444../......./3..6...";
    case Mode::squares: return "55..1.4/55.222./.7.222./6......";
    case Mode::groups: return ".77..4./3.777../..7.7.1/5.6....";
    case Mode::blitz: return "6...4../.33333./..1...7/5......";
    case Mode::puzzle: return "11.11../......./..6666./6..1...";
    case Mode::custom:
        return "3...8..6..1./.9...4....5./..2*2...7.../6.....3.8..4/..5.1.9...../4...7......./.8...6......";
    case Mode::standard: break;
    }
    return "..6...3/111111./.4..7../5......";
}

void draw_badge(Ui& ui, const BoardLayout& layout, const std::string& text) {
    constexpr Font font{15, Weight::bold};
    Rect corner = layout.frame().inset(metrics::gap_tiny);
    const Rect badge = corner.cut_bottom(23).cut_right(ui.canvas().text_width(text, font) + metrics::gap + 2);
    ui.canvas().fill(badge, ui.theme().well, badge.h / 2);
    label(ui, badge, text, {font, ui.theme().gold, Align::centre});
}

} // namespace

void draw_rule(Ui& ui, const Rect& box, Mode mode) {
    Variant variant = variant_of(mode);
    variant.length = mode == Mode::custom ? 3 : variant.length;
    const Board board = drawn_board(example_of(mode));
    const BoardLayout layout(ui.canvas(), box, board);
    const BallPainter balls(ui.canvas());
    draw_still_board(ui.canvas(), layout, board);
    // The rules themselves say what is lit, and what it scores.
    Board left = board;
    const std::vector<Ball> cleared = clear_shapes(left, variant);
    for (const Ball& ball : cleared) {
        draw_tile(ui.canvas(), layout.tile(ball.cell), Tile::selected);
        outline_tile(ui.canvas(), layout.tile(ball.cell), ui.theme().glow);
        balls.draw(layout.tile(ball.cell), ball.colour);
    }
    if (variant.shows_landing) {
        constexpr std::array<Cell, 3> landing{{{3, 0}, {5, 1}, {1, 3}}};
        for (const Cell cell : landing)
            outline_tile(ui.canvas(), layout.tile(cell), ui.theme().glow);
        draw_landings(layout, balls, board, landing, std::array<BallColour, 3>{3, 4, 5});
    }
    if (variant.is_puzzle())
        draw_route(ui.canvas(), layout, balls, board, {{3, 3}, {2, 0}}, ui.theme().gold);
    if (variant.seconds > 0)
        draw_badge(ui, layout, clock_text(variant.seconds));
    else if (!cleared.empty() && mode != Mode::custom)
        draw_badge(ui, layout, "+" + std::to_string(points_for(variant.scoring, static_cast<int>(cleared.size()))));
}

} // namespace igroteka::lines
