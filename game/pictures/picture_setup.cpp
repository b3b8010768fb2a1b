#include "game/pictures/picture_setup.hpp"

#include "engine/language/language.hpp"
#include "engine/ui/thumbnails.hpp"

namespace igroteka {

void PictureSetup::frame(Ui& ui, Rect area, Services& services) {
    const float margin = window_margin(ui.canvas().bounds());
    area = Rect::around(area.centre(), std::min(area.w, 1500.F), area.h);
    area.cut_bottom(margin);
    Rect panel = area.w > area.h ? area.cut_right(std::min(ui.is_phone() ? 600.F : 480.F, area.w * 0.6F))
                                 : area.cut_bottom(area.h * 0.6F);
    const Rect room = area.inset(metrics::gap_large, metrics::gap);
    const Rect picture = fitted(static_cast<float>(opened_.pixels.x) / static_cast<float>(opened_.pixels.y), room);
    const PictureChoice choice = PictureChoice::of(opened_.picture, opened_.pixels, crop_);
    Options options = choice.options();
    options.merge(game_->options(services.settings(), {}));
    draw_picture(ui.canvas(), opened_.preview, {0, 0, 1, 1}, picture, 0);
    crop_ = choice.crop;
    crop_frame_.frame(ui, picture, crop_, game_->grid_of(options));

    const float start_height = ui.target(metrics::control_large);
    panel = Rect::around(panel.centre(), panel.w,
                         std::min(panel.h, scroll_.content_height > 0
                                               ? scroll_.content_height + start_height + metrics::gap_tiny
                                               : panel.h));
    const Rect start = panel.cut_bottom(start_height, metrics::gap_tiny).inset(metrics::gap_large, 0);
    Page page(ui, panel, scroll_);
    const PictureGame& game = *game_;
    game_row(page, services);
    game.setup_rows(page, services.settings(), choice.shape);
    shape_row(page);
    const float height_before = scroll_.content_height;
    page.finish();
    if (scroll_.content_height != height_before)
        ui.animate();
    if (!button(ui, key_of("start"), start, {.text = tr("Start"), .icon = "play", .look = Button::Look::accent}) &&
        !ui.take_key(SDLK_RETURN))
        return;
    game.remember_picture(services.settings(), choice);
    services.launch({&game.kind()});
}

void PictureSetup::game_row(Page& page, const Services& services) {
    const std::vector<const PictureGame*> games = picture_games(services);
    std::vector<std::string_view> titles;
    titles.reserve(games.size());
    for (const PictureGame* game : games)
        titles.push_back(game->title());
    const auto taken = static_cast<int>(std::find(games.begin(), games.end(), game_) - games.begin());
    if (const auto chosen = segments(page.ui(), key_of("which game"), page.take_controls(), titles, taken))
        game_ = games[*chosen];
}

Crop PictureSetup::largest_crop(float aspect) const {
    const Rect part = fitted(aspect * static_cast<float>(opened_.pixels.y) / static_cast<float>(opened_.pixels.x),
                             {0, 0, Crop::whole, Crop::whole});
    const Cell size{std::clamp(static_cast<int>(std::lround(part.w)), 1, Crop::whole),
                    std::clamp(static_cast<int>(std::lround(part.h)), 1, Crop::whole)};
    return {(Crop::whole - size.x) / 2, (Crop::whole - size.y) / 2, size.x, size.y};
}

void PictureSetup::shape_row(Page& page) {
    const std::array<std::string_view, 4> names{tr("Whole"), "1:1", "4:3", "16:9"};
    const std::array crops{Crop{}, largest_crop(1), largest_crop(4.F / 3), largest_crop(16.F / 9)};
    const auto found =
        std::find_if(crops.begin(), crops.end(), [&](Crop crop) { return crop.w == crop_.w && crop.h == crop_.h; });
    if (const auto chosen = page.choice_row(key_of("shape"), tr("Crop"), names,
                                            found == crops.end() ? -1 : static_cast<int>(found - crops.begin())))
        crop_ = crops[*chosen];
}

} // namespace igroteka
