#include "game/sliding/view/board_view.hpp"

#include "engine/core/folders.hpp"
#include "engine/core/text.hpp"
#include "engine/ui/motion.hpp"
#include "engine/ui/thumbnails.hpp"

namespace igroteka::sliding {

BoardShape TileBoard::shape() const {
    return {has_picture() ? setup().picture.aspect()
                          : static_cast<float>(setup().size.x) / static_cast<float>(setup().size.y)};
}

void TileBoard::frame(Ui& ui, const Rect& box, Services& services) {
    const TileLayout layout(ui.canvas(), box, setup().size);
    layout.draw_frame(ui);
    picture_ = has_picture() ? loader_.frame(ui, box, services) : nullptr;
    if (picture_ || !has_picture())
        tiles(ui, layout, services);
    whole_picture(ui, layout);
    sparks_.draw(ui, {layout.field().x, layout.field().y}, layout.field().w);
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
    if (const auto& hint = match().hint())
        status.remark = {hint->shortest
                             ? tr_count("{} move to go, at the fewest.", "{} moves to go, at the fewest.",
                                        std::ssize(hint->commands))
                             : tr_count("About {} move to go.", "About {} moves to go.", std::ssize(hint->commands)),
                         Tone::good};
    return status;
}

Ending TileBoard::ending(Ui& ui, Services& /*services*/) {
    return {.title = tr("Solved!"), .subtitle = comparison(ui), .since = solved_at_ + 0.5};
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
            return static_cast<int>(solve(board, cache_folder(), cancel).value_or(Solution{}).tiles.size());
        });
    if (ui.has_ended(solver_))
        fewest_moves_ = solver_.take();
    if (!fewest_moves_)
        return std::string(tr("Finding the shortest way…"));
    return fewest_moves_ == state().moves
               ? std::string(tr("There is no shorter way!"))
               : tr_count("The shortest way: {} move", "The shortest way: {} moves", *fewest_moves_);
}

void TileBoard::on_events(const Events& events, int /*speed*/, Ui& ui, Services& services) {
    peeking_ = false;
    services.play({{0, 0.08F, pentatonic(events.back().tile % 5), 0.24F, 0.85F, 0.25F}}, 0);
    if (!match().over())
        return;
    solved_at_ = ui.now() + 0.2;
    services.play(sounds::ending(true), 0.2);
    for (int burst = 0; burst < 6; ++burst)
        sparks_.burst({0.1F + 0.16F * static_cast<float>(burst), burst % 2 == 0 ? 0.15F : 0.35F}, ui.theme().gold,
                      solved_at_ + 0.1 * burst, 14, 0.16F);
}

void TileBoard::whole_picture(Ui& ui, const TileLayout& layout) {
    const Cell size = setup().size;
    if (match().over()) {
        ui.canvas().set_opacity(ui.progress(solved_at_, 0.3));
        layout.draw_tile(ui, static_cast<Tile>(size.x * size.y), as_point(size - Cell{1, 1}), picture_, false);
        ui.canvas().set_opacity(1);
    }
    const float shown =
        match().over() ? ui.progress(solved_at_ + 0.5, 0.4) : ui.ease(key_of("peeking"), peeking_ ? 1.F : 0.F);
    if (picture_ && shown > 0)
        draw_picture(ui.canvas(), *picture_, {0, 0, 1, 1}, layout.field(), layout.radius(), white.faded(shown));
    if (peeking_ && ui.touch(key_of("peeking"), layout.field(), Focusable::no).clicked)
        peeking_ = false;
}

void TileBoard::tiles(Ui& ui, const TileLayout& layout, Services& services) {
    const Touch touch = ui.touch(key_of("board"), layout.field(), Focusable::no);
    if (!match().over())
        take_pointer(ui, layout, touch, services);
    const Board& board = state().board;
    const std::vector<Tile> dragged = drag_ ? tiles_sliding_with(board, drag_->tile) : std::vector<Tile>();
    const std::optional<Cell> under =
        touch.hovered && ui.pointer() && !match().over() ? layout.cell_at(*ui.pointer()) : std::nullopt;
    const std::vector<Tile> lit = drag_ || !under ? dragged : tiles_sliding_with(board, board[*under]);
    for (const Tile tile : board) {
        if (tile == blank)
            continue;
        const Point place = shown_place(ui, tile, dragged);
        layout.draw_tile(ui, tile, place, picture_, setup().face == Face::both);
        if (std::find(lit.begin(), lit.end(), tile) != lit.end())
            ui.canvas().outline(layout.tile(place), white.faded(0.7F), layout.radius(), 2);
    }
    draw_hint(ui, layout);
}

ActionState TileBoard::state_of(const Action& action) const {
    return action == peek ? ActionState{.hidden = !has_picture(), .lit = peeking_} : ActionState();
}

void TileBoard::act(const ActionEvent& event, Ui& /*ui*/, Services& /*services*/) {
    if (event.released || (has_picture() && !picture_))
        return;
    const std::optional<Direction> way = actions::direction_of(event.action);
    if (!way) {
        peeking_ = !peeking_;
        return;
    }
    const Board& board = state().board;
    Cell cell = place_of(board, blank) - offset(*way);
    while (event.shifted && board.contains(cell - offset(*way)))
        cell = cell - offset(*way);
    if (board.contains(cell))
        send({board[cell]});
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
    const double seconds = in_hand ? 0 : 0.16;
    const Id id = key_of("tile", tile, setup().size);
    return {ui.ease(key_of(id, "x"), place.x, seconds) +
                (tile == refused_ ? 0.04F * shake(ui.progress(refused_at_, 0.25)) : 0),
            ui.ease(key_of(id, "y"), place.y, seconds)};
}

void TileBoard::draw_hint(Ui& ui, const TileLayout& layout) const {
    if (!match().hint() || match().hint()->commands.empty() || drag_)
        return;
    const Tile tile = match().hint()->commands[0].tile;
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
