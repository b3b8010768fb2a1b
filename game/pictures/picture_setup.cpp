#include "game/pictures/picture_setup.hpp"

#include "engine/language/language.hpp"
#include "engine/picture/scaler.hpp"
#include "engine/platform/system.hpp"
#include "engine/ui/panel.hpp"

namespace igroteka {
namespace {

Mipmap preview_of(const OpenedPicture& opened, int turns) {
    return {turned(opened.preview, turns), key_of("preview", opened.picture, turns)};
}

} // namespace

PictureSetup::PictureSetup(OpenedPicture opened, const PictureGame& game)
    : opened_(std::move(opened)), game_(&game), seed_(unpredictable_seed()), preview_(preview_of(opened_, 0)) {}

void PictureSetup::frame(Ui& ui, Rect area, Services& services) {
    const float margin = window_margin(ui.canvas().bounds());
    area = Rect::around(area.centre(), std::min(area.w, 1500.F), area.h);
    area.cut_bottom(margin);
    const bool is_wide = area.w > area.h;
    Rect panel = is_wide ? area.cut_right(std::min(ui.is_phone() ? 600.F : 480.F, area.w * 0.6F))
                         : area.cut_bottom(area.h * 0.6F);
    picture_frame(ui, area.inset(metrics::gap_large, metrics::gap), services.settings());

    const float start_height = ui.target(metrics::control_large);
    // It does not shrink with its rows, which would move them from under the pointer.
    if (std::exchange(rows_width_, panel.w) == panel.w)
        tallest_rows_ = std::max(tallest_rows_, scroll_.content_height);
    else
        tallest_rows_ = 0;
    if (is_wide && tallest_rows_ > 0)
        panel =
            Rect::around(panel.centre(), panel.w, std::min(panel.h, tallest_rows_ + start_height + metrics::gap_tiny));
    const Rect start = panel.cut_bottom(start_height, metrics::gap_tiny).inset(metrics::gap_large, 0);
    Page page(ui, panel, scroll_);
    const PictureGame& game = *game_;
    crop_row(page);
    game_row(page, services);
    game.setup_rows(page, services.settings(), picture().shape);
    const float height_before = scroll_.content_height;
    page.finish();
    if (scroll_.content_height != height_before)
        ui.animate();
    if (!button(ui, key_of("start"), start, {.text = tr("Start"), .icon = "play", .look = Button::Look::accent}) &&
        !ui.take_key(SDLK_RETURN))
        return;
    game.remember_picture(services.settings(), picture());
    services.settings().set(mode_setting_of(game.kind().name), game.picture_mode(services.settings()));
    services.launch({.kind = &game.kind(), .seed = seed_});
}

Choice PictureSetup::puzzle(const Settings& settings) const {
    Choice choice{game_->picture_mode(settings), picture().options(), seed_};
    choice.options.merge(game_->options(settings, choice.mode));
    return choice;
}

float PictureSetup::aspect() const {
    const float unturned = static_cast<float>(opened_.pixels.x) / static_cast<float>(opened_.pixels.y);
    return crop_.turns % 2 == 0 ? unturned : 1 / unturned;
}

void PictureSetup::picture_frame(Ui& ui, const Rect& room, const Settings& settings) {
    const Rect whole = fitted(aspect(), room);
    draw_picture(ui.canvas(), preview_, {0, 0, 1, 1}, whole, 0);
    crop_ = picture().crop;
    crop_frame_.frame(ui, whole, crop_,
                      [&](const Rect& box) { cut_preview_.frame(ui, box, *game_, puzzle(settings)); });
    warn_if_too_small(ui, room, game_->cut_grid(puzzle(settings)));
}

void PictureSetup::warn_if_too_small(Ui& ui, Rect room, Cell grid) const {
    // With fewer, a piece at the size at which it is handled shows no detail to match.
    constexpr std::int64_t pixels_to_a_piece = std::int64_t{28} * 28;
    const std::int64_t pixels =
        std::int64_t{opened_.pixels.x} * opened_.pixels.y * crop_.w / Crop::whole * crop_.h / Crop::whole;
    std::int64_t suits = pixels / pixels_to_a_piece;
    if (suits >= std::int64_t{grid.x} * grid.y)
        return;
    suits -= suits % (suits >= 1000 ? 100 : suits >= 100 ? 10 : 1);
    const std::string text =
        suits < 4
            ? std::string(tr("The picture is too small, and the pieces will be blurred."))
            : tr_count("The picture is too small, and the pieces will be blurred. It is enough for {} piece.",
                       "The picture is too small, and the pieces will be blurred. It is enough for {} pieces.", suits);
    constexpr float icon_room = 36;
    room = Rect::around(room.centre(), std::min(room.w - 2 * metrics::gap, 460.F), room.h - 2 * metrics::gap);
    Rect box = room.cut_bottom(paragraph_height(ui, text, fonts::small, room.w - icon_room - metrics::gap_small) +
                               metrics::gap);
    ui.mark(key_of("too small"), box);
    ui.canvas().fill(box, mix(ui.theme().card, ui.theme().gold, 0.12F), metrics::gap);
    ui.canvas().outline(box, ui.theme().gold.faded(0.5F), metrics::gap, 1);
    icon(ui, "info", box.cut_left(icon_room).centre(), 20, ui.theme().gold);
    box.cut_right(metrics::gap_small);
    paragraph(ui, box, text, {fonts::small});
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

Crop PictureSetup::largest_crop(float wanted) const {
    const Rect part = fitted(wanted / aspect(), {0, 0, Crop::whole, Crop::whole});
    const Cell size{std::clamp(static_cast<int>(std::lround(part.w)), 1, Crop::whole),
                    std::clamp(static_cast<int>(std::lround(part.h)), 1, Crop::whole)};
    return {(Crop::whole - size.x) / 2, (Crop::whole - size.y) / 2, size.x, size.y, crop_.turns};
}

void PictureSetup::turn() {
    crop_ = turned_clockwise(crop_);
    preview_ = preview_of(opened_, crop_.turns);
}

void PictureSetup::crop_row(Page& page) {
    Ui& ui = page.ui();
    Rect row = page.take_controls();
    if (button(ui, key_of("turn picture"), row.cut_right(row.h, metrics::gap_tiny),
               {.icon = "rotate", .tooltip = with_key(tr("Turn the picture"), "R")}) ||
        ui.take_key(SDLK_r)) {
        turn();
        ui.animate();
    }
    const std::array<std::string_view, 6> names{tr("Whole"), "1:1", "4:3", "16:9", "3:4", "9:16"};
    const std::array crops{Crop{.turns = crop_.turns}, largest_crop(1),       largest_crop(4.F / 3),
                           largest_crop(16.F / 9),     largest_crop(3.F / 4), largest_crop(9.F / 16)};
    const auto found =
        std::find_if(crops.begin(), crops.end(), [&](Crop crop) { return crop.w == crop_.w && crop.h == crop_.h; });
    if (const auto chosen = segments(ui, key_of("shape"), row, names,
                                     found == crops.end() ? -1 : static_cast<int>(found - crops.begin())))
        crop_ = crops[*chosen];
}

} // namespace igroteka
