#include "game/lines/view/study/study_board.hpp"

#include "engine/ui/panel.hpp"
#include "game/lines/rules/review.hpp"
#include "game/lines/view/words.hpp"

namespace igroteka::lines {
namespace {

void draw_names(Ui& ui, const BoardLayout& layout, const Board& board) {
    const Font font{std::clamp(layout.pitch() * 0.21F, 9.F, 15.F), Weight::bold};
    const float inset = font.size * 0.25F;
    for (int x = 0; x < board.width(); ++x) {
        const Rect tile = layout.tile({x, board.height() - 1});
        const std::string name = column_name(x);
        ui.canvas().text(name,
                         {tile.right() - inset - ui.canvas().text_width(name, font), tile.bottom() - font.size * 0.65F},
                         font, ui.theme().quiet_text);
    }
    for (int y = 0; y < board.height(); ++y) {
        const Rect tile = layout.tile({0, y});
        ui.canvas().text(row_name(board, y), {tile.x + inset, tile.y + font.size * 0.65F}, font, ui.theme().quiet_text);
    }
}

} // namespace

StudyLayout::StudyLayout(const Ui& ui, const Rect& area, const Board& shape)
    : gap(metrics::panel_gap.at(roominess(ui.canvas().bounds()))), row(ui.target(metrics::control_small)) {
    constexpr metrics::Fluid least_panel_width{316, 356};
    constexpr float most_panel_width = 800;
    const float least_panel_height = 170 + 2 * row;
    const float room = roominess(ui.canvas().bounds());
    const float margin = window_margin(ui.canvas().bounds());
    const float between = metrics::board_to_panel.at(room);
    const float aspect = BoardLayout::aspect(shape);
    const Rect all = Rect(area).cut_top(area.h - margin).inset(margin, 0);
    const float beside =
        std::clamp(all.w - between - std::max(least_panel_width.at(room), 6 * ui.target()), 0.F, all.h * aspect);
    const float above = std::clamp((all.h - gap - least_panel_height) * aspect, 0.F, all.w);
    if (beside >= above) {
        panel = Rect::around(all.centre(), std::min(all.w, beside + between + most_panel_width), all.h);
        board = Rect::around(panel.cut_left(beside, between).centre(), beside, beside / aspect);
    } else {
        panel = all;
        board = Rect::around(panel.cut_top(above / aspect, gap).centre(), above, above / aspect);
    }
}

std::optional<Cell> StudyBoard::chosen_cell(Ui& ui, const BoardLayout& layout, const Board& board, const Touch& touch) {
    if (const std::optional<Direction> way = touch.focused ? ui.take_arrow() : std::nullopt)
        cursor_ = cursor_ + offset(*way) + Cell{board.width(), board.height()};
    cursor_ = {cursor_.x % board.width(), cursor_.y % board.height()};
    const std::optional<Cell> under = ui.pointer() ? layout.cell_at(*ui.pointer()) : std::nullopt;
    if (touch.held)
        ui.claim_drag();
    if (touch.pressed)
        return under;
    if (!touch.clicked)
        return std::nullopt;
    if (ui.input().kind != Input::Kind::pointer_up)
        return cursor_;
    // A ball has been dragged there.
    const bool dropped = under && selected_ && is_legal(board, {*selected_, *under}) &&
                         layout.tile(*under).scaled(0.8F).contains(*ui.pointer());
    return dropped ? under : std::nullopt;
}

std::optional<Move> StudyBoard::frame(Ui& ui, const Rect& room, const Sight& sight, const Arrows& arrows,
                                      Services& services) {
    Canvas& canvas = ui.canvas();
    const Board& board = sight.board;
    const BoardLayout layout(canvas, room, board);
    const BallPainter balls(canvas);
    const Touch touch = ui.touch(id, room);
    std::optional<Move> made;
    if (const std::optional<Cell> cell = chosen_cell(ui, layout, board, touch)) {
        if (board[*cell] != no_ball)
            selected_ = cell == selected_ ? std::nullopt : cell;
        else if (selected_ && is_legal(board, {*selected_, *cell}))
            made = Move{*std::exchange(selected_, std::nullopt), *cell};
        services.play(made || board[*cell] != no_ball ? sounds::tap() : sounds::refusal(), 0);
    }

    draw_still_board(canvas, layout, board);
    draw_names(ui, layout, board);
    draw_landings(layout, balls, board, sight.landing, sight.next);
    if (selected_) {
        outline_tile(canvas, layout.tile(*selected_), ui.theme().glow);
        const std::optional<Cell> aim = touch.focused                   ? cursor_
                                        : touch.hovered && ui.pointer() ? layout.cell_at(*ui.pointer())
                                                                        : std::nullopt;
        if (aim && board[*aim] == no_ball)
            draw_route(canvas, layout, balls, board, {*selected_, *aim}, ui.theme().glow);
    } else {
        // The played move's arrow is the wider, so that both show where they share a cell.
        if (arrows.played && arrows.played->move)
            draw_arrow(canvas, layout, balls, board, *arrows.played->move,
                       is_poor(arrows.played->loss) ? ui.theme().danger : ui.theme().glow, 0.14F);
        if (arrows.better)
            draw_arrow(canvas, layout, balls, board, *arrows.better, ui.theme().gold, 0.09F);
    }
    if (touch.focused)
        outline_tile(canvas, layout.tile(cursor_).inset(-layout.pitch() * 0.03F), ui.theme().text);
    return made;
}

Colour colour_of(const Theme& theme, Grade grade) {
    const std::array colours{theme.glow, theme.glow, mix(theme.gold, theme.danger, 0.2F),
                             mix(theme.gold, theme.danger, 0.65F), theme.danger};
    return colours[static_cast<int>(grade)];
}

void position_row(Page& page, std::string_view heading, const Sight& sight) {
    Ui& ui = page.ui();
    Rect row = page.take(32);
    const float side = std::min(row.h, row.w * 0.4F / static_cast<float>(std::max<std::size_t>(1, sight.next.size())));
    for (auto ball = sight.next.rbegin(); ball != sight.next.rend(); ++ball)
        BallPainter(ui.canvas()).draw(Rect::around(row.cut_right(side).centre(), side, side), *ball);
    const std::string_view next = sight.next.empty() ? "" : tr("Next");
    label(ui, row.cut_right(ui.canvas().text_width(next, fonts::small) + metrics::gap_small, metrics::gap_tiny), next,
          {fonts::small, ui.theme().quiet_text});
    label(ui, row, heading, {fonts::strong});
}

void MoveCard::frame(Page& page) const {
    constexpr float heading_height = 26;
    constexpr float mark = 5;
    Ui& ui = page.ui();
    const float text_height =
        words.empty()
            ? 0
            : paragraph_height(ui, words, fonts::small, page.width() - 2 * metrics::gap - mark - metrics::gap_small);
    const Rect box = page.take(heading_height + text_height + 2 * metrics::gap_small);
    const Colour arrow = is_better ? ui.theme().gold : grade > Grade::good ? ui.theme().danger : ui.theme().glow;
    ui.canvas().fill(box, ui.theme().card, metrics::button_radius);
    Rect rest = box.inset(metrics::gap, metrics::gap_small);
    ui.canvas().fill(rest.cut_left(mark, metrics::gap_small).inset(0, 3), arrow, mark / 2);
    Rect top = rest.cut_top(heading_height);
    label(ui, top.cut_right(ui.canvas().text_width(verdict, fonts::strong_caption) + 1, metrics::gap_small), verdict,
          {fonts::strong_caption, is_better ? arrow : colour_of(ui.theme(), grade)});
    label(ui, top, heading, {fonts::caption});
    paragraph(ui, rest, words, {fonts::small, ui.theme().quiet_text});
}

MoveCard card_of_played(std::string_view whose, const Sight& sight, const Assessment& grade) {
    const RatedMove& played = grade.played;
    const Grade mark = grade_of(played.loss);
    MoveCard card{played.move ? std::string(whose) + ": " + move_text(sight.board, played.move)
                              : std::string(tr("Skipped")),
                  std::string(grade_name(mark)),
                  {},
                  mark};
    if (is_poor(played.loss) && !sight.variant.is_puzzle())
        card.verdict += " " + loss_text(played.loss);
    if (is_poor(played.loss))
        card.words = criticism(sight, grade);
    else if (is_hopeless(grade))
        card.words = tr("By now there was little to be done.");
    else if (played.move)
        card.words = explanation(sight, played.move);
    return card;
}

MoveCard card_of_better(std::string_view whose, const Sight& sight, std::optional<Move> move) {
    return {.heading = std::string(whose) + ": " + move_text(sight.board, move),
            .words = move ? explanation(sight, move) : "",
            .is_better = true};
}

} // namespace igroteka::lines
