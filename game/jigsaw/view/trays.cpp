#include "game/jigsaw/view/trays.hpp"

#include "engine/language/language.hpp"
#include "engine/ui/widgets.hpp"
#include "game/jigsaw/view/sprite_batch.hpp"

#include <utility>

namespace igroteka::jigsaw {
namespace {

constexpr float tray_cell = 70;

} // namespace

std::vector<int> Trays::pieces_in(int tray) const {
    std::vector<int> pieces;
    for (int index = 0; index < scene_.setup().count(); ++index)
        if (scene_.piece(index).tray == tray)
            pieces.push_back(index);
    // The newest first, where it is seen to arrive.
    std::stable_sort(pieces.begin(), pieces.end(),
                     [&](int a, int b) { return scene_.piece(a).layer > scene_.piece(b).layer; });
    return pieces;
}

int Trays::frame(Ui& ui, const Rect& box, const Mipmap& picture) {
    ui.touch(key_of("trays"), box, Focusable::no);
    ui.canvas().fill(box, ui.theme().card, metrics::button_radius);
    Rect rest = box.inset(metrics::gap_small);
    const int tab = tabs(ui, rest.cut_top(metrics::control_small, metrics::gap_tiny));
    const Rect last_row = rest.cut_bottom(38, metrics::gap_tiny);
    const std::vector<int> pieces = pieces_in(scene_.open_tray);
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

int Trays::tabs(Ui& ui, const Rect& row) {
    int under_pointer = 0;
    for (int tray = 1; tray <= tray_count; ++tray) {
        const Rect tab = row.column(tray - 1, tray_count, metrics::gap_tiny);
        const auto& pieces = scene_.match.state().pieces;
        const auto count =
            std::count_if(pieces.begin(), pieces.end(), [tray](const Piece& piece) { return piece.tray == tray; });
        if (button(ui, key_of("tray", tray), tab,
                   {.text = std::to_string(tray),
                    .note = count > 0 ? "×" + std::to_string(count) : "",
                    .lit = tray == scene_.open_tray})) {
            scene_.open_tray = tray;
            page_ = 0;
            scene_.play(Stow{tray, scene_.selection()});
        }
        if (scene_.carry && ui.pointer() && tab.contains(*ui.pointer())) {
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
    const float scale = ui.canvas().scale() * tray_cell / scene_.box_round({}).w;
    for (int index = 0; index < std::ssize(pieces); ++index) {
        const int piece = pieces[index];
        const Rect cell = room.row(index / cells.x, cells.y).column(index % cells.x, cells.x);
        const Touch touch = ui.touch(key_of("in tray", piece), cell, Focusable::no);
        if (touch.pressed)
            hand_.begin_in_tray(ui, piece);
        const Point axis = axis_of(scene_.piece(piece).turn, scale);
        const Cell origin =
            nearest_cell(cell.centre() * ui.canvas().scale() - along(as_point(scene_.setup().home_of(piece)), axis));
        const bool hinted = scene_.hint && scene_.hint->piece == piece;
        if (hinted || (touch.hovered && !touch.held))
            batch.add({piece, axis, Sprite::Part::halo}, origin, hinted ? ui.theme().gold : ui.theme().glow);
        batch.add({piece, axis}, origin, white.faded(scene_.is_carried(piece) ? 0.3F : 1));
    }
    if (ui.drawing())
        batch.draw();
}

} // namespace igroteka::jigsaw
