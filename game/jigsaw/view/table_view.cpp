#include "game/jigsaw/view/table_view.hpp"

#include "game/jigsaw/view/tools.hpp"
#include "game/jigsaw/view/viewpoint.hpp"

namespace igroteka::jigsaw {

TableView::TableView(AnyMatch& shown) : PuzzleView(shown) {
    if ((was_over_ = state().over))
        scene_.camera.fit(scene_.cut.picture());
}

Status TableView::status(Ui& /*ui*/, Services& /*services*/) {
    scene_.refresh();
    Status status{.figures = {pieces_figure(scene_.fitted), time_figure(match())}};
    // Closed trays would leave no sign of what they hold.
    const auto put_away = std::ranges::count_if(state().pieces, [](const Piece& piece) { return piece.tray != 0; });
    if (put_away > 0 && scene_.open_tray == 0)
        status.figures.push_back({.label = std::string(tr("In trays")),
                                  .value = std::to_string(put_away),
                                  .action = show_trays,
                                  .weight = 1.3F});
    return status;
}

void TableView::use(const ActionEvent& event, Ui& /*ui*/, Services& services) {
    is_played_ = true;
    if (!waiting_.empty() || (!picture() && needs_picture(event.action)))
        waiting_.push_back(event);
    else
        use_tool(event, scene_, picture().get(), services);
}

ActionState TableView::state_of(const Action& action) const {
    return {.lit = !state().over && is_switched_on(action, scene_)};
}

bool TableView::cancel() {
    const bool held = scene_.carry || !scene_.selection().empty();
    scene_.carry.reset();
    scene_.clear_selection();
    return held;
}

Rect TableView::cut_trays(const Ui& ui, Rect& table) {
    if (scene_.open_tray == 0 || state().over)
        return {};
    return scene_.has_strip ? strip_.cut_from(ui, table)
                            : table.cut_right(table.w > 900 ? 300 : 230, metrics::gap_small);
}

void TableView::frame(Ui& ui, const Rect& box, Services& services) {
    const Canvas& canvas = ui.canvas();
    Rect table = box;
    scene_.use_strip(ui.is_phone() || canvas.bounds().h > canvas.bounds().w);
    if (!std::exchange(is_restored_, true)) {
        scene_.camera.set_window(box);
        restore_viewpoint(scene_, services.settings());
    }
    is_played_ |= ui.input().kind != Input::Kind::none;
    const Rect side = cut_trays(ui, table);
    scene_.camera.set_window(table);
    if (!load_picture(ui, table, services))
        return;
    keep_tray_sorted(scene_, *picture());
    // One a frame, so that each sees what the one before has done.
    if (!waiting_.empty() && !has_commands()) {
        use_tool(waiting_.front(), scene_, picture().get(), services);
        waiting_.erase(waiting_.begin());
        ui.animate();
    }
    if (const auto& hint = match().hint(); !std::exchange(has_hint_, hint.has_value()) && hint)
        show_hint(*hint);

    if (scene_.shows_box_top && !state().over)
        box_top_.take_zoom(ui);
    hand_.begin_on_table(ui, ui.touch(key_of("board"), table, Focusable::no));
    const int tray = side.w <= 0        ? 0
                     : scene_.has_strip ? strip_.frame(ui, side, *picture())
                                        : trays_.frame(ui, side, *picture());
    scene_.pointed_tray = tray;
    hand_.follow(ui, tray);
    if (is_played_ && !ui.pointer_is_down() && match().can_undo())
        keep_viewpoint(scene_, services.settings());

    draw(ui, table, services.settings());
    if (scene_.has_strip && side.w > 0)
        strip_.name_field(ui, table);
}

void TableView::draw(Ui& ui, const Rect& table, const Settings& settings) {
    Canvas& canvas = ui.canvas();
    const BoardColours colours(canvas);
    canvas.set_clip(table);
    painter_.use_picture(picture());
    if (ui.drawing()) {
        painter_.draw_table(ui, settings);
        if (state().over)
            painter_.draw_whole(ui, ui.progress(finished_at() + 0.5, 0.9));
    }
    draw_sparks(ui, scene_.camera.to_window(Point{}), scene_.camera.zoom());
    if (scene_.shows_box_top && !state().over)
        box_top_.frame(ui, table, *picture());
    canvas.set_clip(scene_.pointed_tray != 0 ? canvas.bounds() : table);
    if (ui.drawing())
        painter_.draw_carried(ui);
    canvas.set_clip(canvas.bounds());
}

void TableView::on_jump(Ui& ui) {
    hand_.let_go();
    scene_.hint.reset();
    follow_state(ui, -1);
}

void TableView::on_events(const Events& events, int /*speed*/, Ui& ui, Services& services) {
    int turned = -1;
    for (const Event& event : events)
        turned = event.kind == Event::Kind::turned ? event.piece : turned;
    follow_state(ui, turned);
    mark(ui, events.back(), services);
}

void TableView::follow_state(Ui& ui, int turned) {
    scene_.refresh();
    painter_.follow(ui, turned);
    if (std::exchange(was_over_, state().over) != state().over)
        scene_.camera.fit(state().over ? scene_.cut.picture() : scene_.everything());
}

void TableView::mark(Ui& ui, const Event& event, Services& services) {
    switch (event.kind) {
    case Event::Kind::dropped:
    case Event::Kind::stowed: return services.play({{0, 0.06F, pentatonic(-3), 0.2F, 0.8F, 0.2F}}, 0);
    case Event::Kind::turned: return services.play(sounds::tap(), 0);
    case Event::Kind::tidied: return services.play(sounds::rewind(), 0);
    case Event::Kind::joined:
    case Event::Kind::placed:
        scene_.hint.reset();
        scene_.clear_selection();
        return reward_fit(ui, event.piece, services);
    case Event::Kind::finished: scene_.hint.reset(); return finale(ui, services);
    }
}

void TableView::show_hint(const Advice<Command>& hint) {
    const auto& move = std::get<Move>(hint.commands.back());
    const Piece& piece = scene_.piece(move.piece);
    int turn = piece.turn;
    for (const Command& command : hint.commands)
        if (const auto* quarter = std::get_if<Turn>(&command))
            turn += quarter->clockwise ? 1 : 3;
    scene_.hint = {move.piece, move.to, turn % 4};
    const int tray = scene_.tray_of(move.piece);
    scene_.shows_tabs |= tray > 1;
    if (tray != 0)
        scene_.open_tray = tray;
    else
        scene_.pointed = move.piece;
    scene_.camera.reveal(bounds_of(std::array{as_point(move.to), as_point(tray == 0 ? piece.at : move.to)})
                             .inset(-scene_.box_round({}).w * (tray == 0 ? 0.5F : 0.3F)));
}

} // namespace igroteka::jigsaw
