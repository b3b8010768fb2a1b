#include "game/jigsaw/view/trays.hpp"

#include <utility>

namespace igroteka::jigsaw {
namespace {

constexpr float tray_cell = 70;

} // namespace

int Trays::frame(Ui& ui, const Rect& box, const Mipmap& picture) {
    constexpr int most_rows = 3;
    ui.touch(key_of("trays"), box, Focusable::no);
    ui.canvas().fill(box, ui.theme().card, metrics::button_radius);
    Rect rest = box.inset(metrics::gap_small);
    // Names need wider buttons than numbers do.
    const int columns = scene_.match.state().tray_names.empty() ? usual_trays + 1 : 3;
    const int rows = std::min(most_rows, scene_.tray_count() / columns + 1);
    const Rect tabs =
        rest.cut_top(static_cast<float>(rows) * (metrics::control_small + metrics::gap_tiny) - metrics::gap_tiny,
                     metrics::gap_tiny + 2);
    const int tab = tray_tabs(ui, tabs, {columns, rows}, scene_);
    Rect last_row = rest.cut_bottom(38, metrics::gap_tiny + 2);
    const Rect tip_box = last_row.cut_right(last_row.w * 0.45F, metrics::gap_tiny);
    name_.frame(ui, last_row, scene_);
    if (std::exchange(tray_shown_, scene_.open_tray) != scene_.open_tray)
        scroll_ = {};
    const std::vector<int> pieces = scene_.listed();
    if (button(
            ui, key_of("tip out"), tip_box,
            {.text = tr("Tip out"), .tooltip = tr("Lay this tray's pieces on the table"), .enabled = !pieces.empty()}))
        scene_.unpack(nearest_cell(scene_.camera.centre()), pieces);
    ui.canvas().fill(rest, tray_lining, metrics::gap_small);
    // The wheel elsewhere zooms the table, and the keys are the table's too.
    const bool inside = ui.pointer() && box.contains(*ui.pointer());
    const Input::Kind input = ui.input().kind;
    ui.untouchable_if(input == Input::Kind::key_down || (input == Input::Kind::wheel && !inside),
                      [&] { contents(ui, rest, pieces, picture); });
    if (pieces.empty())
        paragraph(ui, rest.inset(metrics::gap, 0), tr("Drop pieces here to keep them off the table."),
                  {fonts::small, white, Align::centre});
    if (inside && scene_.carry && tab == 0)
        ui.canvas().outline(box, ui.theme().glow, metrics::button_radius, 2);
    return !inside ? 0 : tab != 0 ? tab : scene_.open_tray;
}

void Trays::contents(Ui& ui, const Rect& room, const std::vector<int>& pieces, const Mipmap& picture) {
    const int columns = std::max(1, static_cast<int>(room.w / tray_cell));
    const auto top_of = [columns](std::ptrdiff_t place) {
        return tray_cell * std::floor(static_cast<float>(place) / static_cast<float>(columns));
    };
    const int hinted = scene_.hint ? scene_.piece(scene_.hint->piece).group : -1;
    if (const auto found = std::ranges::find(pieces, hinted);
        std::exchange(revealed_, hinted) != hinted && found != pieces.end())
        scroll_.offset = top_of(found - pieces.begin()) - room.h / 2;
    Page page(ui, room, scroll_);
    const float top = page.take(top_of(std::ssize(pieces) + columns - 1), 0).y;
    SpriteBatch batch(ui.canvas(), scene_.cut, picture);
    for (int place = 0; place < std::ssize(pieces); ++place) {
        const int piece = pieces[place];
        const Rect cell =
            Rect{room.x, top + top_of(place), room.w - metrics::gap, tray_cell}.column(place % columns, columns);
        if (!page.in_view(cell))
            continue;
        const Touch touch = ui.touch(key_of("in tray", piece), cell, Focusable::no);
        if (touch.pressed)
            take_press(ui, piece, place);
        if (ui.pointer() && cell.contains(*ui.pointer()))
            follow_band(ui, pieces, columns, place);
        turn_by_right_button(ui, scene_, piece, touch);
        add_loose_piece(batch, ui, scene_, piece, cell, touch.hovered && !touch.held);
    }
    if (!ui.pointer_is_down())
        band_.reset();
    if (ui.drawing())
        batch.draw();
    page.finish();
}

void Trays::take_press(Ui& ui, int piece, int place) {
    ui.claim_drag();
    const bool is_selected = scene_.selected[piece] != 0;
    if (ui.input().modifiers != Modifiers::none || (scene_.selecting && !is_selected))
        band_ = {place, !is_selected, scene_.selection()};
    else
        hand_.begin_in_tray(ui, piece);
}

void Trays::follow_band(const Ui& ui, const std::vector<int>& pieces, int columns, int place) {
    if (!band_ || !ui.pointer_is_down())
        return;
    const auto between = [](int at, int one, int other) {
        return at >= std::min(one, other) && at <= std::max(one, other);
    };
    std::vector<int> within;
    for (int each = 0; each < std::ssize(pieces); ++each)
        if (between(each % columns, band_->from % columns, place % columns) &&
            between(each / columns, band_->from / columns, place / columns))
            within.push_back(pieces[each]);
    scene_.clear_selection();
    scene_.select(band_->selected_before);
    scene_.select(within, band_->selects);
}

} // namespace igroteka::jigsaw
