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

int Trays::frame(Ui& ui, const Rect& box, const Mipmap& picture) {
    ui.touch(key_of("trays"), box, Focusable::no);
    ui.canvas().fill(box, ui.theme().card, metrics::button_radius);
    Rect rest = box.inset(metrics::gap_small);
    const int tab = tray_tabs(ui, rest.cut_top(metrics::control_small, metrics::gap_tiny), scene_);
    if (std::exchange(tray_shown_, scene_.open_tray) != scene_.open_tray)
        page_ = 0;
    const Rect last_row = rest.cut_bottom(38, metrics::gap_tiny);
    const std::vector<int> pieces = scene_.pieces_in(scene_.open_tray);
    const Cell cells{std::max(1, static_cast<int>(rest.w / tray_cell)),
                     std::max(1, static_cast<int>(rest.h / tray_cell))};
    const int on_page = cells.x * cells.y;
    const int pages = std::max(1, (static_cast<int>(pieces.size()) + on_page - 1) / on_page);
    const bool inside = ui.pointer() && box.contains(*ui.pointer());
    if (inside && ui.input().kind == Input::Kind::wheel)
        page_ += ui.input().wheel < 0 ? 1 : -1;
    const int hinted = scene_.hint ? scene_.hint->piece : -1;
    if (const auto found = std::find(pieces.begin(), pieces.end(), hinted);
        std::exchange(revealed_, hinted) != hinted && found != pieces.end())
        page_ = static_cast<int>(found - pieces.begin()) / on_page;
    page_ = std::clamp(page_, 0, pages - 1);
    const auto shown = std::span(pieces).subspan(static_cast<std::size_t>(page_) * on_page);
    contents(ui, rest, cells, shown.first(std::min<std::size_t>(on_page, shown.size())), picture);
    pager(ui, last_row, pages, pieces);
    if (pieces.empty())
        paragraph(ui, rest.inset(metrics::gap, 0), tr("Drop pieces here to keep them off the table."),
                  {fonts::small, ui.theme().quiet_text, Align::centre});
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

void Trays::pager(Ui& ui, Rect row, int pages, const std::vector<int>& pieces) {
    if (pages > 1) {
        page_ -=
            button(ui, key_of("tray back"), row.cut_left(38, metrics::gap_tiny), {.icon = "left", .enabled = page_ > 0})
                ? 1
                : 0;
        page_ += button(ui, key_of("tray on"), row.cut_right(38, metrics::gap_tiny),
                        {.icon = "right", .enabled = page_ + 1 < pages})
                     ? 1
                     : 0;
    }
    if (!button(
            ui, key_of("tip out"), row,
            {.text = tr("Tip out"), .tooltip = tr("Lay this tray's pieces on the table"), .enabled = !pieces.empty()}))
        return;
    scene_.clear_selection();
    scene_.play(Arrange{nearest_cell(scene_.camera.to_table(scene_.camera.window().centre())), pieces}, [this, pieces] {
        Shape places;
        for (const int piece : pieces)
            places.push_back(as_point(scene_.piece(piece).at));
        scene_.camera.reveal(bounds_of(places).inset(-scene_.box_round({}).w / 2));
    });
}

void Trays::contents(Ui& ui, const Rect& room, Cell cells, std::span<const int> pieces, const Mipmap& picture) {
    SpriteBatch batch(ui.canvas(), scene_.cut, picture);

    for (int index = 0; index < std::ssize(pieces); ++index) {
        const int piece = pieces[index];
        const Rect cell = room.row(index / cells.x, cells.y).column(index % cells.x, cells.x);
        const Touch touch = ui.touch(key_of("in tray", piece), cell, Focusable::no);
        if (touch.pressed)
            hand_.begin_in_tray(ui, piece);
        add_loose_piece(batch, ui, scene_, piece, Rect::around(cell.centre(), tray_cell, tray_cell),
                        touch.hovered && !touch.held);
    }
    if (ui.drawing())
        batch.draw();
}

} // namespace igroteka::jigsaw
