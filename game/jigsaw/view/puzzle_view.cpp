#include "game/jigsaw/view/puzzle_view.hpp"

#include "engine/picture/decode.hpp"
#include "engine/picture/shapes.hpp"
#include "game/jigsaw/view/new_puzzle.hpp"
#include "game/pictures/next_puzzle.hpp"
#include "game/pictures/picture_game.hpp"
#include "game/pictures/puzzle_file.hpp"

namespace igroteka::jigsaw {

PuzzleView::PuzzleView(AnyMatch& shown)
    : BoardViewOf(shown), loader_(setup().picture, pixels_for_pieces(setup().count())) {}

Ending PuzzleView::ending(Ui& /*ui*/, Services& /*services*/) {
    return {.title = tr("Complete!"),
            .since = finished_at_ + 1,
            .first = next_picture,
            .second = larger_count(setup()) ? std::optional(play_more_pieces) : std::nullopt};
}

void PuzzleView::act(const ActionEvent& event, Ui& ui, Services& services) {
    if (event.released)
        return;
    if (event.action == next_picture)
        start_next_picture(match(), services);
    else if (event.action == play_more_pieces)
        start_with_more_pieces(match().choice(), services);
    else if (event.action == PictureGame::send_action)
        send_puzzle(match(), services);
    else
        use(event, ui, services);
}

Figure PuzzleView::pieces_figure(int fitted) const {
    return {.label = std::string(tr("Pieces")),
            .value = std::to_string(fitted) + " / " + std::to_string(setup().count()),
            .progress = static_cast<float>(fitted) / static_cast<float>(setup().count()),
            .weight = setup().count() >= 1000 ? 1.8F : 1.45F};
}

bool PuzzleView::load_picture(Ui& ui, const Rect& box, Services& services) {
    if (!picture())
        ui.canvas().fill(box, ui.theme().well, metrics::gap);
    return loader_.frame(ui, box, services) != nullptr;
}

void PuzzleView::reward_fit(Ui& ui, int piece, Services& services) {
    sparks_.burst(as_point(state().pieces[piece].at) * (1.F / piece_side), theme_named(ThemeName::dark).gold, ui.now(),
                  10, 0.9F);
    services.play({{0, 0.04F, pentatonic(9), 0.25F, 0.7F, 0.9F},
                   {0.03F, 0.3F, pentatonic(5 + pieces_fitted(state()) % 5), 0.16F, 1, 0.6F}},
                  0);
}

void PuzzleView::finale(Ui& ui, Services& services) {
    const Theme& bright = theme_named(ThemeName::dark);
    const std::array colours{bright.gold, bright.glow, bright.danger, white};
    constexpr int bursts = 18;
    finished_at_ = ui.now();
    services.play(sounds::ending(true), 0.1);
    const Point size =
        as_point({setup().grid.x * setup().cell.x, setup().grid.y * setup().cell.y}) * (1.F / piece_side);
    for (int burst = 0; burst < bursts; ++burst) {
        const Point spoke = polar(2.4F * static_cast<float>(burst), 0.42F);
        sparks_.burst({spoke.x * size.x, spoke.y * size.y}, colours[burst % 4], finished_at_ + 0.07 * burst, 16,
                      std::max(size.x, size.y) * 0.11F);
    }
}

} // namespace igroteka::jigsaw
