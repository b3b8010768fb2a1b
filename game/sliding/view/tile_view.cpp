#include "game/sliding/view/tile_view.hpp"

#include "game/sliding/view/preferences.hpp"

namespace igroteka::sliding {

BoardShape TileView::shape() const {
    return {setup().has_picture() ? setup().picture.aspect()
                                  : static_cast<float>(setup().size.x) / static_cast<float>(setup().size.y)};
}

void TileView::on_events(const Events& events, int /*speed*/, Ui& ui, Services& services) {
    services.play({{0, 0.08F, pentatonic(events.back().tile % 5), 0.24F, 0.85F, 0.25F}}, 0);
    if (!match().over())
        return;
    solved_at_ = ui.now() + 0.2;
    services.play(sounds::ending(true), 0.2);
    for (int burst = 0; burst < 6; ++burst)
        sparks_.burst({0.1F + 0.16F * static_cast<float>(burst), burst % 2 == 0 ? 0.15F : 0.35F}, ui.theme().gold,
                      solved_at_ + 0.1 * burst, 14, 0.16F);
}

bool TileView::steer(const ActionEvent& event, const Settings& settings) {
    const std::optional<Direction> way = actions::direction_of(event.action);
    if (!way)
        return false;
    const Board& board = state().board;
    const Cell towards_tile = offset(arrows_move_gap(settings) ? *way : opposite(*way));
    Cell cell = place_of(board, blank) + towards_tile;
    while (event.shifted && board.contains(cell + towards_tile))
        cell = cell + towards_tile;
    if (board.contains(cell))
        send({board[cell]});
    return true;
}

Point TileView::glide(Ui& ui, Tile tile, Point place, double seconds) const {
    const Id id = key_of("tile", tile, setup().size, setup().timed ? setup().seed : 0);
    return {ui.ease(key_of(id, "x"), place.x, seconds), ui.ease(key_of(id, "y"), place.y, seconds)};
}

void TileView::draw_last_tile(Ui& ui, const TileLayout& layout, const TileLook& look) const {
    if (!match().over())
        return;
    const Cell size = setup().size;
    ui.canvas().set_opacity(ui.progress(solved_at_, 0.3));
    layout.draw_tile(ui, static_cast<Tile>(size.x * size.y), as_point(size - Cell{1, 1}), look);
    ui.canvas().set_opacity(1);
}

void TileView::draw_sparks(Ui& ui, const TileLayout& layout) {
    sparks_.draw(ui, {layout.field().x, layout.field().y}, layout.field().w);
}

} // namespace igroteka::sliding
