#include "game/lines/view/modes.hpp"

#include "engine/play/scrolling_page.hpp"
#include "engine/ui/thumbnails.hpp"
#include "game/lines/rules/puzzles.hpp"
#include "game/lines/rules/rules.hpp"
#include "game/lines/view/look.hpp"

namespace igroteka::lines {
namespace {

bool has_solved(const Records& records, int puzzle) {
    return records.best_in(kind().name, Rules::category({.mode = Mode::puzzle, .puzzle = puzzle})).has_value();
}

/// True if it was pressed.
bool puzzle_card(Ui& ui, const Rect& box, int puzzle, bool solved, bool current) {
    const Id id = key_of("puzzle", puzzle);
    const Touch touch = ui.touch(id, box);
    if (box.clipped_to(ui.canvas().clip()).h <= 0)
        return touch.clicked;
    ui.canvas().fill(box, touch.hovered ? ui.theme().raised : ui.theme().card, metrics::button_radius);
    if (current)
        ui.canvas().outline(box, ui.theme().glow, metrics::button_radius, 2);
    Rect rest = box.inset(metrics::gap_small, 6);
    Rect top = rest.cut_top(22, 2);
    if (solved)
        icon(ui, "check", top.cut_right(18).centre(), 18, ui.theme().gold);
    label(ui, top, std::to_string(puzzle), {fonts::strong_caption, solved ? ui.theme().gold : ui.theme().text});
    const Board& board = puzzles()[puzzle - 1].board;
    const BoardLayout layout(ui.canvas(), fitted(BoardLayout::aspect(board), rest), board);
    layout.draw_frame(ui.canvas());
    for (int index = 0; index < board.size(); ++index)
        if (const Cell cell = board.cell_at(index); board[cell] != no_ball)
            ui.canvas().disc(layout.tile(cell).centre(), layout.pitch() * 0.42F, colour_of(board[cell]));
    if (touch.focused)
        focus_ring(ui, box, metrics::button_radius);
    return touch.clicked;
}

} // namespace

std::string puzzles_solved(const Records& records) {
    int solved = 0;
    for (int puzzle = 1; puzzle <= std::ssize(puzzles()); ++puzzle)
        solved += has_solved(records, puzzle) ? 1 : 0;
    return tr("Solved: {} of {}", std::to_string(solved), std::to_string(puzzles().size()));
}

void puzzle_grid(Page& page, Services& services) {
    const auto count = static_cast<int>(puzzles().size());
    const int columns = page.width() >= 940 ? 12 : page.width() >= 620 ? 8 : 6;
    const int current = services.settings().number(puzzle_setting, 1, 1, count);
    page.heading(puzzles_solved(services.records()));
    Rect row;
    for (int index = 0; index < count; ++index) {
        if (index % columns == 0)
            row = page.take(page.width() / static_cast<float>(columns) + 16, 6);
        if (puzzle_card(page.ui(), row.column(index % columns, columns, 6), index + 1,
                        has_solved(services.records(), index + 1), index + 1 == current))
            services.launch(request_for_puzzle(index + 1));
    }
}

std::unique_ptr<GamePage> make_puzzles_page(Services& services) {
    return std::make_unique<ScrollingPage>(translatable("Puzzles"),
                                           [&services](Page& page) { puzzle_grid(page, services); });
}

} // namespace igroteka::lines
