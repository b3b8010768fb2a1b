#include "game/jigsaw/view/strip.hpp"

#include "engine/language/language.hpp"

namespace igroteka::jigsaw {
namespace {

constexpr float usual_cell_side = 92;
constexpr float padding = 6;

} // namespace

Rect Strip::cut_from(const Ui& ui, Rect& table) {
    constexpr int most_lanes = 3;
    axis_ = ui.canvas().bounds().h > ui.canvas().bounds().w ? Axis::across : Axis::down;
    const float aspect = scene_.setup().picture.aspect();
    const float tabs = scene_.shows_tabs ? ui.target(metrics::control_small) + metrics::gap_tiny : 0;
    // The board keeps its room, and a lane's worth more for pieces that have no place yet.
    const float spare = axis_ == Axis::across ? table.h - table.w / aspect : table.w - table.h * aspect;
    lanes_ = std::clamp(static_cast<int>((spare - tabs) / usual_cell_side) - 1, 1, most_lanes);
    const float lanes_depth = usual_cell_side * static_cast<float>(lanes_);
    // A puzzle that fits into fewer lanes has its pieces shown larger.
    const float length = (axis_ == Axis::across ? table.w : table.h) - 2 * padding;
    const auto holds_all = [&](int lanes) {
        return lanes * static_cast<int>(length / lanes_depth * static_cast<float>(lanes)) >= scene_.setup().count();
    };
    while (lanes_ > 1 && holds_all(lanes_ - 1))
        --lanes_;
    cell_side_ = lanes_depth / static_cast<float>(lanes_);
    const float depth = lanes_depth + tabs + 2 * padding;
    return axis_ == Axis::across ? table.cut_bottom(depth, metrics::gap_small)
                                 : table.cut_right(depth, metrics::gap_small);
}

Rect Strip::cell_of(const Rect& room, int index) const {
    const Point place = as_point({index / lanes_, index % lanes_}) * cell_side_ - Point{scroll_.offset, 0};
    return Rect{room.x, room.y, cell_side_, cell_side_}.moved(axis_ == Axis::across ? place : Point{place.y, place.x});
}

int Strip::frame(Ui& ui, const Rect& box, const Mipmap& picture) {
    Canvas& canvas = ui.canvas();
    ui.touch(key_of("strip"), box, Focusable::no);
    canvas.fill(box, tray_lining, metrics::button_radius);
    Rect room = box.inset(padding);
    const int tab = scene_.shows_tabs ? tabs(ui, room) : 0;
    const std::vector<int> pieces = scene_.listed();

    canvas.set_clip(room);
    SpriteBatch batch(canvas, scene_.cut, picture);
    // A cell beyond each end too, for the keyboard to go on to.
    const int first = std::max(0, static_cast<int>(scroll_.offset / cell_side_) - 1) * lanes_;
    const int end = first + (static_cast<int>(std::max(room.w, room.h) / cell_side_) + 4) * lanes_;
    for (int index = first; index < std::min<int>(end, static_cast<int>(pieces.size())); ++index) {
        const Touch touch = ui.touch(key_of("in strip", pieces[index]), cell_of(room, index));
        handle(ui, pieces[index], touch);
        add_loose_piece(batch, ui, scene_, pieces[index], cell_of(room, index), touch.focused);
    }
    if (ui.drawing())
        batch.draw();
    scroll(ui, room, pieces);
    canvas.set_clip(canvas.bounds());

    if (pieces.empty())
        paragraph(ui, room, tr("Drop pieces here to keep them off the table."), {fonts::fine, white, Align::centre});
    const bool inside = ui.pointer() && box.contains(*ui.pointer());
    return !inside ? 0 : tab != 0 ? tab : scene_.open_tray;
}

/// Takes their room. Returns the tray that a carried piece is over, or 0.
int Strip::tabs(Ui& ui, Rect& room) {
    const bool across = axis_ == Axis::across;
    const float side = ui.target(metrics::control_small);
    Rect line = across ? room.cut_top(side, metrics::gap_tiny) : room.cut_left(side, metrics::gap_tiny);
    const Rect pencil = across ? line.cut_right(side, metrics::gap_tiny) : line.cut_bottom(side, metrics::gap_tiny);
    if (button(ui, key_of("name tray"), pencil, {.icon = "pencil", .tooltip = tr("Name this tray")})) {
        is_naming_ = true;
        ui.listen(TrayName::id());
    }
    const float length = (across ? line.w : line.h) + metrics::gap_tiny;
    const int places = std::clamp(static_cast<int>(length / (side + metrics::gap_tiny)), 2,
                                  std::max(usual_trays, scene_.tray_count()) + 1);
    return tray_tabs(ui, line, across ? Cell{places, 1} : Cell{1, places}, scene_);
}

void Strip::name_field(Ui& ui, Rect table) {
    constexpr float widest = 420;
    if (!is_naming_)
        return;
    const Rect row = table.cut_top(ui.target(metrics::control) + 2 * metrics::gap);
    const Rect card = Rect::around(row.centre(), std::min(row.w, widest), row.h).inset(metrics::gap_tiny);
    ui.canvas().fill(card, ui.theme().card, metrics::button_radius);
    name_.frame(ui, card.inset(metrics::gap - metrics::gap_tiny), scene_);
    is_naming_ = TrayName::is_open(ui);
}

void Strip::handle(Ui& ui, int piece, const Touch& touch) {
    // Less than it takes to begin scrolling.
    constexpr float decisive = 9;
    if (touch.focused && touch.clicked && !touch.held) {
        scene_.carry = {piece, scene_.camera.to_table(scene_.camera.window().centre())};
        return ui.set_focus(no_widget);
    }
    turn_by_right_button(ui, scene_, piece, touch);
    const std::optional<Point>& pointer = ui.pointer();
    if (!touch.held || !pointer || ui.drag_claimed())
        return;
    pressed_at_ = touch.pressed ? *pointer : pressed_at_;
    const Point moved = *pointer - pressed_at_;
    const float along = std::abs(axis_ == Axis::across ? moved.x : moved.y);
    const float across = std::abs(axis_ == Axis::across ? moved.y : moved.x);
    if (across > decisive && across > 0.6F * along) {
        ui.claim_drag();
        hand_.draw_out(ui, piece);
    } else if (touch.clicked && along <= decisive && scene_.selecting) {
        scene_.select(std::array{piece}, scene_.selected[piece] == 0);
    } else if (touch.clicked && along <= decisive && scene_.setup().rotation) {
        scene_.play(Turn{piece});
    }
}

void Strip::scroll(Ui& ui, const Rect& room, const std::vector<int>& pieces) {
    const float length = axis_ == Axis::across ? room.w : room.h;
    const auto start_of = [&](std::ptrdiff_t index) {
        return cell_side_ * std::floor(static_cast<float>(index) / static_cast<float>(lanes_));
    };
    const float whole = start_of(std::ssize(pieces) + lanes_ - 1);
    const float before = scroll_.offset;
    scroll_by_dragging(ui, scroll_, room, axis_);
    if (ui.input().kind == Input::Kind::wheel && ui.pointer() && room.contains(*ui.pointer()))
        scroll_.offset -= ui.input().wheel * cell_side_;
    const int hinted = scene_.hint ? scene_.piece(scene_.hint->piece).group : -1;
    const bool hint_is_new = std::exchange(revealed_, hinted) != hinted;
    const auto wanted = std::find_if(pieces.begin(), pieces.end(), [&](int piece) {
        return (hint_is_new && piece == hinted) || (ui.newly_focused() && ui.focus() == key_of("in strip", piece));
    });
    if (wanted != pieces.end())
        scroll_.offset = start_of(wanted - pieces.begin()) - (length - cell_side_) / 2;
    scroll_.offset = std::clamp(scroll_.offset, 0.F, std::max(0.F, whole - length));
    if (scroll_.offset != before)
        ui.animate();

    if (whole <= length)
        return;
    const float thumb = std::max(metrics::gap_large, length * length / whole);
    const float start = (length - thumb) * scroll_.offset / (whole - length);
    ui.canvas().fill(axis_ == Axis::across ? Rect{room.x + start, room.bottom() - 3, thumb, 3}
                                           : Rect{room.right() - 3, room.y + start, 3, thumb},
                     white, 1.5F);
}

} // namespace igroteka::jigsaw
