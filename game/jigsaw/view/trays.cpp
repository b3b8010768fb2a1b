#include "game/jigsaw/view/trays.hpp"

#include "engine/language/language.hpp"
#include "engine/ui/widgets.hpp"

#include <utility>

namespace igroteka::jigsaw {
namespace {

constexpr float tray_cell = 70;

} // namespace

void add_loose_piece(SpriteBatch& batch, Ui& ui, const Scene& scene, int piece, const Rect& cell, bool pointed_at) {
    const float scale = ui.canvas().scale() * std::min(cell.w, cell.h) / scene.box_round({}).w;
    const Point axis = axis_of(scene.piece(piece).turn, scale);
    const Cell origin =
        nearest_cell(cell.centre() * ui.canvas().scale() - along(as_point(scene.setup().home_of(piece)), axis));
    const bool hinted = scene.hint && scene.hint->piece == piece;
    if (hinted || pointed_at)
        batch.add({piece, axis, Sprite::Part::halo}, origin, hinted ? ui.theme().gold : ui.theme().glow);
    batch.add({piece, axis}, origin, white.faded(scene.is_carried(piece) ? 0.3F : 1));
}

void turn_by_right_button(Ui& ui, Scene& scene, int piece, const Touch& touch) {
    if (touch.hovered && !scene.carry && ui.input().kind == Input::Kind::other_down && ui.input().right_button)
        scene.play(Turn{piece, false});
}

int Trays::frame(Ui& ui, const Rect& box, const Mipmap& picture) {
    ui.touch(key_of("trays"), box, Focusable::no);
    ui.canvas().fill(box, ui.theme().card, metrics::button_radius);
    Rect rest = box.inset(metrics::gap_small);
    const int tab = tray_tabs(ui, rest.cut_top(metrics::control_small, metrics::gap_tiny), scene_);
    if (std::exchange(tray_shown_, scene_.open_tray) != scene_.open_tray)
        scroll_ = {};
    const std::vector<int> pieces = scene_.pieces_in(scene_.open_tray);
    if (button(
            ui, key_of("tip out"), rest.cut_bottom(38, metrics::gap_tiny + 2),
            {.text = tr("Tip out"), .tooltip = tr("Lay this tray's pieces on the table"), .enabled = !pieces.empty()}))
        scene_.lay_in_piles(nearest_cell(scene_.camera.to_table(scene_.camera.window().centre())), {pieces});
    ui.canvas().fill(rest, tray_lining, metrics::gap_small);
    contents(ui, rest, pieces, picture);
    if (pieces.empty())
        paragraph(ui, rest.inset(metrics::gap, 0), tr("Drop pieces here to keep them off the table."),
                  {fonts::small, white, Align::centre});
    const bool inside = ui.pointer() && box.contains(*ui.pointer());
    if (inside && scene_.carry && tab == 0)
        ui.canvas().outline(box, ui.theme().glow, metrics::button_radius, 2);
    return !inside ? 0 : tab != 0 ? tab : scene_.open_tray;
}

int tray_tabs(Ui& ui, const Rect& row, Scene& scene) {
    std::array<int, tray_count + 1> counts{};
    for (int index = 0; index < scene.setup().count(); ++index)
        ++counts[scene.tray_of(index)];
    int under_pointer = 0;
    for (int tray = 1; tray <= tray_count; ++tray) {
        const Rect tab = row.w > row.h ? row.column(tray - 1, tray_count, metrics::gap_tiny)
                                       : row.row(tray - 1, tray_count, metrics::gap_tiny);
        if (button(ui, key_of("tray", tray), tab,
                   {.text = std::to_string(tray),
                    .note = counts[tray] > 0 ? "×" + std::to_string(counts[tray]) : "",
                    .lit = tray == scene.open_tray})) {
            scene.open_tray = tray;
            if (std::vector<int> selected = scene.selection(); !selected.empty())
                scene.play(Stow{tray, std::move(selected)});
        }
        if (scene.carry && ui.pointer() && tab.contains(*ui.pointer())) {
            under_pointer = tray;
            focus_ring(ui, tab, metrics::gap);
        }
    }
    return under_pointer;
}

void Trays::contents(Ui& ui, const Rect& room, const std::vector<int>& pieces, const Mipmap& picture) {
    const int columns = std::max(1, static_cast<int>(room.w / tray_cell));
    const auto top_of = [columns](std::ptrdiff_t index) {
        return tray_cell * std::floor(static_cast<float>(index) / static_cast<float>(columns));
    };
    const int hinted = scene_.hint ? scene_.hint->piece : -1;
    if (const auto found = std::ranges::find(pieces, hinted);
        std::exchange(revealed_, hinted) != hinted && found != pieces.end())
        scroll_.offset = top_of(found - pieces.begin()) - room.h / 2;
    // The wheel elsewhere zooms the table, and the keys are the table's too.
    const Input::Kind input = ui.input().kind;
    const bool is_elsewhere = input == Input::Kind::key_down ||
                              (input == Input::Kind::wheel && !(ui.pointer() && room.contains(*ui.pointer())));
    ui.untouchable_if(is_elsewhere, [&] {
        Page page(ui, room, scroll_);
        const float top = page.take(top_of(std::ssize(pieces) + columns - 1), 0).y;
        SpriteBatch batch(ui.canvas(), scene_.cut, picture);
        for (int index = 0; index < std::ssize(pieces); ++index) {
            const Rect cell =
                Rect{room.x, top + top_of(index), room.w - metrics::gap, tray_cell}.column(index % columns, columns);
            if (!page.in_view(cell))
                continue;
            const Touch touch = ui.touch(key_of("in tray", pieces[index]), cell, Focusable::no);
            if (touch.pressed) {
                ui.claim_drag();
                hand_.begin_in_tray(ui, pieces[index]);
            }
            turn_by_right_button(ui, scene_, pieces[index], touch);
            add_loose_piece(batch, ui, scene_, pieces[index], cell, touch.hovered && !touch.held);
        }
        if (ui.drawing())
            batch.draw();
        page.finish();
    });
}

} // namespace igroteka::jigsaw
