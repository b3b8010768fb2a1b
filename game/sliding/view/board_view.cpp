#include "game/sliding/view/board_view.hpp"

#include "engine/core/folders.hpp"
#include "engine/core/text.hpp"
#include "engine/ui/motion.hpp"
#include "engine/ui/thumbnails.hpp"
#include "game/pictures/next_puzzle.hpp"
#include "game/pictures/picture_game.hpp"
#include "game/pictures/puzzle_file.hpp"
#include "game/sliding/view/actions.hpp"

namespace igroteka::sliding {

void TileBoard::frame(Ui& ui, const Rect& box, Services& services) {
    const TileLayout layout(ui.canvas(), box, setup().size);
    layout.draw_frame(ui);
    picture_ = has_picture() ? loader_.frame(ui, box, services) : nullptr;
    if (picture_ || !has_picture())
        tiles(ui, layout, services);
    whole_picture(ui, layout);
    draw_sparks(ui, layout);
}

Status TileBoard::status(Ui& /*ui*/, Services& services) {
    const auto best = services.records().best_for(match());
    Figure moves = count_figure(tr("Moves"), state().moves, best);
    moves.progress =
        best ? static_cast<float>(state().moves) / static_cast<float>(std::max<std::int64_t>(1, best->value)) : 0;
    moves.main = true;
    Status status{.figures = {moves, time_figure(match())}};
    if (has_picture()) {
        const auto preview = [this](Ui& ui, const Rect& room) {
            if (picture_)
                draw_picture(ui.canvas(), *picture_, {0, 0, 1, 1}, fitted(setup().picture.aspect(), room), 6);
        };
        status.figures.push_back({.label = std::string(tr("Preview")), .picture = preview, .action = peek});
    }
    if (const MethodStep* step = step_taught())
        status.remark = {step_text(*step), Tone::good};
    else if (match().hint())
        status.remark = hint_remark();
    return status;
}

const MethodStep* TileBoard::step_taught() {
    // The one that was asked for last is shown: asking for the lesson takes the hint away.
    teaching_ &= !match().hint() && !match().over();
    return teaching_ ? &lesson_.step_for(state().board) : nullptr;
}

Remark TileBoard::hint_remark() const {
    const auto moves = std::ssize(match().hint()->commands);
    if (match().hint()->shortest)
        return {
            tr_count("{} move to go. This is the shortest way.", "{} moves to go. This is the shortest way.", moves),
            Tone::good};
    return {
        tr_count("{} move to go. There may be a shorter way.", "{} moves to go. There may be a shorter way.", moves),
        Tone::good, state_of(find_shortest).enabled ? std::optional(find_shortest) : std::nullopt};
}

Ending TileBoard::ending(Ui& ui, Services& /*services*/) {
    Ending ending{.title = tr("Solved!"), .subtitle = comparison(ui), .since = solved_at() + 0.5};
    if (has_picture() && match().info().daily == 0) {
        ending.first = next_picture;
        ending.second = actions::new_game;
    }
    return ending;
}

/// Empty if that is not known.
std::string TileBoard::comparison(Ui& ui) {
    const auto& game = match().session().recording();
    const auto is_edit = [](const auto& entry) { return std::holds_alternative<Edit>(entry.action); };
    if (game.origin || std::any_of(game.log.entries.begin(), game.log.entries.end(), is_edit) ||
        !is_solved_optimally(setup().size))
        return {};
    if (Events unused; !fewest_moves_ && !solver_.busy())
        solver_.start([board = Rules::start(setup(), unused).board](const Cancel& cancel) {
            // Nobody has asked, so it is not worth the seconds that the large tables take.
            const Solution found = solve(board, cache_folder(), cancel, Patience::little).value_or(Solution{});
            return found.optimal ? static_cast<int>(found.tiles.size()) : 0;
        });
    if (ui.has_ended(solver_))
        fewest_moves_ = solver_.take();
    if (!fewest_moves_)
        return std::string(tr("Finding the shortest way…"));
    if (fewest_moves_ == 0)
        return {};
    return fewest_moves_ == state().moves
               ? std::string(tr("There is no shorter way!"))
               : tr_count("The shortest way: {} move", "The shortest way: {} moves", *fewest_moves_);
}

void TileBoard::on_events(const Events& events, int speed, Ui& ui, Services& services) {
    peeking_ = false;
    // Solve goes another way than the lesson's.
    teaching_ &= std::exchange(moved_by_hand_, false);
    TileView::on_events(events, speed, ui, services);
}

void TileBoard::whole_picture(Ui& ui, const TileLayout& layout) {
    draw_last_tile(ui, layout, {picture_});
    const float shown =
        match().over() ? ui.progress(solved_at() + 0.5, 0.4) : ui.ease(key_of("peeking"), peeking_ ? 1.F : 0.F);
    if (picture_ && shown > 0)
        draw_picture(ui.canvas(), *picture_, {0, 0, 1, 1}, layout.field(), layout.radius(), white.faded(shown));
    if (peeking_ && ui.touch(key_of("peeking"), layout.field(), Focusable::no).clicked)
        peeking_ = false;
}

void TileBoard::tiles(Ui& ui, const TileLayout& layout, Services& services) {
    const Touch touch = ui.touch(key_of("board"), layout.field(), Focusable::no);
    if (!match().over())
        take_pointer(ui, layout, touch, services);
    moved_by_hand_ |= has_commands();
    const Board& board = state().board;
    const std::vector<Tile> dragged = drag_ ? tiles_sliding_with(board, drag_->tile) : std::vector<Tile>();
    const std::optional<Cell> under =
        touch.hovered && ui.pointer() && !match().over() ? layout.cell_at(*ui.pointer()) : std::nullopt;
    const std::vector<Tile> lit = drag_ || !under ? dragged : tiles_sliding_with(board, board[*under]);
    const MethodStep* step = step_taught();
    // A lesson names tiles by their numbers.
    const TileLook look{.picture = picture_, .numbered = setup().face == Face::both || step != nullptr};
    for (const Tile tile : board) {
        if (tile == blank)
            continue;
        const Point place = shown_place(ui, tile, dragged);
        layout.draw_tile(ui, tile, place, look);
        if (!step && std::find(lit.begin(), lit.end(), tile) != lit.end())
            ui.canvas().outline(layout.tile(place), white.faded(0.7F), layout.radius(), 2);
    }
    if (step && !drag_)
        draw_move(ui, layout, step->moves[0]);
    else if (match().hint() && !match().hint()->commands.empty() && !drag_)
        draw_move(ui, layout, match().hint()->commands[0].tile);
    if (step)
        draw_step(ui, layout, *step, shown_place(ui, step->tile, dragged));
}

ActionState TileBoard::state_of(const Action& action) const {
    if (action == peek)
        return {.hidden = !has_picture(), .lit = peeking_};
    if (action == PictureGame::send_action || action == next_picture)
        return {.hidden = !has_picture()};
    if (action == teach)
        return {.lit = teaching_};
    if (action == find_shortest)
        return {.enabled = is_solved_optimally(setup().size)};
    return {.hidden = action == scramble || action == smaller_board || action == larger_board};
}

void TileBoard::act(const ActionEvent& event, Ui& /*ui*/, Services& services) {
    if (event.released || (has_picture() && !picture_))
        return;
    if (steer(event, services.settings())) {
        moved_by_hand_ |= has_commands();
    } else if (event.action == peek) {
        peeking_ = !peeking_;
    } else if (event.action == PictureGame::send_action) {
        send_puzzle(match(), services);
    } else if (event.action == next_picture) {
        start_next_picture(match(), services);
    } else if (event.action == find_shortest) {
        services.emit(actions::renew_hint);
    } else if (event.action == teach) {
        teaching_ = !teaching_;
        if (teaching_)
            services.emit(actions::own_hint);
    }
}

void TileBoard::take_pointer(Ui& ui, const TileLayout& layout, const Touch& touch, Services& services) {
    const Board& board = state().board;
    if (const auto cell = touch.pressed && ui.pointer() ? layout.cell_at(*ui.pointer()) : std::nullopt;
        cell && board[*cell] != blank) {
        if (tiles_sliding_with(board, board[*cell]).empty()) {
            refused_ = board[*cell];
            refused_at_ = ui.now();
            services.play(sounds::refusal(), 0);
        } else {
            drag_ = {board[*cell], *ui.pointer()};
        }
    }
    if (!touch.held || (drag_ && tiles_sliding_with(board, drag_->tile).empty()))
        drag_.reset();
    if (!drag_ || !ui.pointer())
        return;
    const Point way = towards_blank(drag_->tile);
    const Point by = *ui.pointer() - drag_->from;
    const float slid = by.x * way.x / layout.pitch().x + by.y * way.y / layout.pitch().y;
    drag_->slid = std::clamp(slid, 0.F, 1.F);
    drag_->moved |= std::abs(slid) > 0.25F;
    if (ui.input().kind != Input::Kind::pointer_up)
        return;
    // The drag goes on until the tile has moved, so that it does not first glide back.
    if (!drag_->moved || slid > 0.25F)
        send({drag_->tile});
    else
        drag_.reset();
}

Point TileBoard::towards_blank(Tile tile) const {
    const Cell apart = place_of(state().board, blank) - place_of(state().board, tile);
    return as_point({std::clamp(apart.x, -1, 1), std::clamp(apart.y, -1, 1)});
}

Point TileBoard::shown_place(Ui& ui, Tile tile, const std::vector<Tile>& dragged) {
    const bool in_hand = drag_ && std::find(dragged.begin(), dragged.end(), tile) != dragged.end();
    const Point place =
        as_point(place_of(state().board, tile)) + (in_hand ? towards_blank(tile) * drag_->slid : Point{});
    const float shaken = tile == refused_ ? 0.04F * shake(ui.progress(refused_at_, 0.25)) : 0;
    return glide(ui, tile, place, in_hand ? 0 : 0.16) + Point{shaken, 0};
}

void TileBoard::draw_move(Ui& ui, const TileLayout& layout, Tile tile) const {
    const Point place = as_point(place_of(state().board, tile));
    const Point way = towards_blank(tile);
    const Rect box = layout.tile(place);
    ui.canvas().outline(box, ui.theme().gold, layout.radius(), 4);
    for (const Direction direction : all_directions)
        if (as_point(offset(direction)) == way)
            icon(ui, name_of(direction), layout.tile(place + way).centre(), std::min({box.w, box.h, 140.F}) * 0.5F,
                 ui.theme().gold);
}

} // namespace igroteka::sliding
