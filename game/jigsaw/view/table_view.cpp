#include "game/jigsaw/view/table_view.hpp"

#include "engine/picture/decode.hpp"
#include "engine/ui/thumbnails.hpp"
#include "game/jigsaw/view/tools.hpp"
#include "game/jigsaw/view/viewpoint.hpp"

namespace igroteka::jigsaw {
namespace {

/// About 110 pixels to a piece's side, and never fewer than a large screen has.
std::int64_t pixels_for(const Setup& setup) {
    return std::clamp<std::int64_t>(std::int64_t{12'600} * setup.count(), 3'200'000, most_puzzle_pixels);
}

} // namespace

TableView::TableView(AnyMatch& shown) : BoardViewOf(shown), loader_(setup().picture, pixels_for(setup())) {
    if ((was_over_ = state().over))
        scene_.camera.fit(scene_.cut.picture());
}

Status TableView::status(Ui& /*ui*/, Services& /*services*/) {
    scene_.refresh();
    return {.figures = {{.label = std::string(tr("Pieces")),
                         .value = std::to_string(scene_.fitted) + " / " + std::to_string(setup().count()),
                         .progress = static_cast<float>(scene_.fitted) / static_cast<float>(setup().count()),
                         .weight = 1.45F},
                        time_figure(match())}};
}

void TableView::act(const ActionEvent& event, Ui& /*ui*/, Services& services) {
    is_played_ = true;
    if (picture_ && !event.released)
        use_tool(event, scene_, *picture_, services);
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
    Canvas& canvas = ui.canvas();
    Rect table = box;
    scene_.use_strip(ui.is_phone() || canvas.bounds().h > canvas.bounds().w);
    if (!std::exchange(is_restored_, true)) {
        scene_.camera.set_window(box);
        restore_viewpoint(scene_, services.settings());
    }
    is_played_ |= ui.input().kind != Input::Kind::none;
    const Rect side = cut_trays(ui, table);
    scene_.camera.set_window(table);
    if (!picture_)
        canvas.fill(table, ui.theme().well, metrics::gap);
    if (picture_ = loader_.frame(ui, table, services); !picture_)
        return;
    if (const auto& hint = match().hint(); !std::exchange(has_hint_, hint.has_value()) && hint)
        show_hint(*hint);

    if (scene_.shows_box_top && !state().over)
        box_top_.take_zoom(ui);
    hand_.begin_on_table(ui, ui.touch(key_of("board"), table, Focusable::no));
    const int tray = side.w <= 0        ? 0
                     : scene_.has_strip ? strip_.frame(ui, side, *picture_)
                                        : trays_.frame(ui, side, *picture_);
    scene_.pointed_tray = tray;
    hand_.follow(ui, tray);
    if (is_played_ && !ui.pointer_is_down() && match().can_undo())
        keep_viewpoint(scene_, services.settings());

    const BoardColours colours(canvas);
    canvas.set_clip(table);
    if (ui.drawing()) {
        painter_.draw_table(ui, *picture_, services.settings());
        if (state().over)
            painter_.draw_whole(ui, *picture_, ui.progress(finished_at_ + 0.5, 0.9));
    }
    sparks_.draw(ui, scene_.camera.to_window(Point{}), scene_.camera.zoom() * piece_side);
    if (scene_.shows_box_top && !state().over)
        box_top_.frame(ui, table, *picture_);
    canvas.set_clip(tray != 0 ? canvas.bounds() : table);
    if (ui.drawing())
        painter_.draw_carried(ui, *picture_);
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
    const Point place = as_point(scene_.piece(event.piece).at) * (1.F / piece_side);
    switch (event.kind) {
    case Event::Kind::dropped:
    case Event::Kind::stowed: return services.play({{0, 0.06F, pentatonic(-3), 0.2F, 0.8F, 0.2F}}, 0);
    case Event::Kind::turned: return services.play(sounds::tap(), 0);
    case Event::Kind::tidied: return services.play(sounds::rewind(), 0);
    case Event::Kind::joined:
    case Event::Kind::placed:
        scene_.hint.reset();
        scene_.clear_selection();
        sparks_.burst(place, theme_named(ThemeName::dark).gold, ui.now(), 10, 0.9F);
        return services.play({{0, 0.04F, pentatonic(9), 0.25F, 0.7F, 0.9F},
                              {0.03F, 0.3F, pentatonic(5 + scene_.fitted % 5), 0.16F, 1, 0.6F}},
                             0);
    case Event::Kind::finished: return finale(ui, services);
    }
}

void TableView::finale(Ui& ui, Services& services) {
    const Theme& bright = theme_named(ThemeName::dark);
    const std::array colours{bright.gold, bright.glow, bright.danger, white};
    constexpr int bursts = 18;
    finished_at_ = ui.now();
    scene_.hint.reset();
    services.play(sounds::ending(true), 0.1);
    const Rect picture = scene_.cut.picture().scaled(1.F / piece_side);
    for (int burst = 0; burst < bursts; ++burst) {
        const Point spoke = polar(2.4F * static_cast<float>(burst), 0.42F);
        sparks_.burst({spoke.x * picture.w, spoke.y * picture.h}, colours[burst % 4], finished_at_ + 0.07 * burst, 16,
                      std::max(picture.w, picture.h) * 0.11F);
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
