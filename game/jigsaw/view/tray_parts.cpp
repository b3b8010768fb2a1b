#include "game/jigsaw/view/tray_parts.hpp"

#include "engine/ui/text_field.hpp"
#include "engine/ui/widgets.hpp"

namespace igroteka::jigsaw {

void add_loose_piece(SpriteBatch& batch, Ui& ui, const Scene& scene, int piece, const Rect& cell, bool pointed_at) {
    const Setup& setup = scene.setup();
    std::vector<int> members;
    Shape homes;
    for (int index = piece; std::ssize(members) < scene.sizes[piece]; ++index) {
        if (scene.piece(index).group == piece) {
            members.push_back(index);
            homes.push_back(as_point(setup.home_of(index)));
        }
    }
    const Rect whole = bounds_of(homes);
    const float scale =
        ui.canvas().scale() * std::min(cell.w, cell.h) / (std::max(whole.w, whole.h) + scene.box_round({}).w);
    const Point axis = axis_of(scene.piece(piece).turn, scale);
    const Cell origin = nearest_cell(cell.centre() * ui.canvas().scale() - along(whole.centre(), axis));
    const bool hinted = scene.hint && scene.piece(scene.hint->piece).group == piece;
    if (scene.selected[piece] != 0)
        ui.canvas().fill(cell.inset(2), ui.theme().accent, metrics::gap_small);
    for (const int index : members)
        if (hinted || pointed_at)
            batch.add({index, axis, Sprite::Part::halo}, origin, hinted ? ui.theme().gold : ui.theme().glow);
    for (const int index : members)
        batch.add({index, axis, members.size() == 1 ? Sprite::Part::whole : Sprite::Part::face, scene.joined[index]},
                  origin, white.faded(scene.is_carried(piece) ? 0.3F : 1));
}

void turn_by_right_button(Ui& ui, Scene& scene, int piece, const Touch& touch) {
    if (touch.hovered && !scene.carry && ui.input().kind == Input::Kind::other_down && ui.input().right_button)
        scene.play(Turn{piece, false});
}

int tray_tabs(Ui& ui, const Rect& box, Cell places, Scene& scene) {
    std::array<int, most_trays + 1> counts{};
    for (int index = 0; index < scene.setup().count(); ++index)
        ++counts[scene.tray_of(index)];
    const int trays = scene.tray_count();
    const int buttons = std::min(most_trays, trays + 1);
    const int on_show = buttons <= places.x * places.y ? buttons : places.x * places.y - 1;
    scene.first_tab = scene.first_tab > buttons || on_show == buttons ? 1 : scene.first_tab;
    const auto place = [&](int index) {
        return box.row(index / places.x, places.y, metrics::gap_tiny)
            .column(index % places.x, places.x, metrics::gap_tiny);
    };
    int under_pointer = 0;
    for (int tray = scene.first_tab; tray < scene.first_tab + on_show && tray <= buttons; ++tray) {
        const Rect tab = place(tray - scene.first_tab);
        const std::string name = scene.tray_name(tray);
        const std::string text = !name.empty() ? name : std::to_string(tray);
        const std::string note = counts[tray] > 0 ? "×" + std::to_string(counts[tray]) : "";
        if (button(ui, key_of("tray", tray), tab,
                   tray > trays
                       ? Button{.icon = "plus", .tooltip = tr("Another tray")}
                       : Button{.text = text, .tooltip = name, .note = note, .lit = tray == scene.open_tray})) {
            scene.open_tray = tray;
            scene.stow(tray, scene.selection());
        }
        if (scene.carry && ui.pointer() && tab.contains(*ui.pointer())) {
            under_pointer = tray;
            focus_ring(ui, tab, metrics::gap);
        }
    }
    if (on_show < buttons &&
        button(ui, key_of("more trays"), place(on_show), {.icon = "next", .tooltip = tr("More trays")}))
        scene.first_tab += on_show;
    return under_pointer;
}

void TrayName::frame(Ui& ui, const Rect& box, Scene& scene) {
    std::string name = typed_.value_or(scene.tray_name(scene.open_tray));
    const Typing typing = text_field(
        ui, id(), box, name, {.placeholder = tr("Name"), .most_characters = longest_tray_name, .font = fonts::small});
    tray_ = typed_ ? tray_ : scene.open_tray;
    if (typing == Typing::changed)
        typed_ = name;
    if (!typed_ || (is_open(ui) && tray_ == scene.open_tray))
        return;
    if (typing != Typing::escaped)
        scene.play(NameTray{tray_, tidy_tray_name(name)});
    typed_.reset();
}

} // namespace igroteka::jigsaw
