#include "game/jigsaw/view/box_top.hpp"

#include "engine/language/language.hpp"
#include "engine/picture/shapes.hpp"
#include "engine/ui/thumbnails.hpp"
#include "engine/ui/widgets.hpp"

namespace igroteka::jigsaw {
namespace {

constexpr float least_size = 0.15F;
constexpr float usual_size = 0.34F;
constexpr float most_size = 0.85F;
constexpr float mount_width = 4;

} // namespace

void BoxTop::take_zoom(Ui& ui) {
    constexpr float notch = 1.25F;
    const Input& input = ui.input();
    const bool pinches = input.kind == Input::Kind::pinch;
    const Point about = pinches ? input.position * (1 / ui.canvas().scale()) : ui.pointer().value_or(Point{-1, -1});
    if ((!pinches && input.kind != Input::Kind::wheel) || !box_.contains(about))
        return;
    magnify(about, pinches ? input.spread : std::pow(notch, std::clamp(input.wheel, -10.F, 10.F)));
    ui.take_input();
}

void BoxTop::magnify(Point about, float factor) {
    constexpr float least_part = 1.F / 12;
    const Point within{(about.x - box_.x) / box_.w, (about.y - box_.y) / box_.h};
    const Point fixed = Point{part_.x, part_.y} + within * part_.w;
    part_.w = part_.h = std::clamp(part_.w / factor, least_part, 1.F);
    show_from(fixed - within * part_.w);
}

void BoxTop::show_from(Point corner) {
    part_.x = std::clamp(corner.x, 0.F, 1 - part_.w);
    part_.y = std::clamp(corner.y, 0.F, 1 - part_.h);
}

void BoxTop::frame(Ui& ui, const Rect& table, const Mipmap& picture) {
    const float bar_height = ui.by_hand() ? metrics::control_slim : metrics::icon;
    const Point shape = as_point(picture.size());
    const Rect size = fitted(shape.x / shape.y, {0, 0, table.w * size_, table.h * size_});
    place_ = {std::clamp(place_.x, mount_width, std::max(mount_width, table.w - size.w - mount_width)),
              std::clamp(place_.y, mount_width, std::max(mount_width, table.h - size.h - bar_height - mount_width))};
    box_ = {table.x + place_.x, table.y + place_.y, size.w, size.h};
    Rect bar{box_.x, box_.bottom(), box_.w, bar_height};
    follow_drags(ui, table, bar);

    Canvas& canvas = ui.canvas();
    const Rect whole = Rect{box_.x, box_.y, box_.w, box_.h + bar_height - mount_width}.inset(-mount_width);
    canvas.fill(whole, ui.focus() == key_of("box top") ? ui.theme().glow : ui.theme().text, metrics::gap_small);
    draw_picture(canvas, picture, part_, box_, metrics::gap_tiny);
    icon(ui, "menu", bar.centre(), metrics::icon - 6, ui.theme().ground);
    icon(ui, "fit", bar.cut_right(bar_height).centre(), metrics::icon - 6, ui.theme().ground);
    ui.offer_tooltip(key_of("box top"), whole, tr("Drag to move it, or its corner to resize it. The wheel magnifies."));
}

void BoxTop::follow_drags(Ui& ui, const Rect& table, const Rect& bar) {
    constexpr float tremor = 6;
    const Touch picture = ui.touch(key_of("box top"), box_);
    const Touch handle = ui.touch(key_of("box top bar"), bar, Focusable::no);
    const Touch corner = ui.touch(key_of("box top corner"), Rect(bar).cut_right(1.5F * bar.h), Focusable::no);
    const Point pointer = ui.pointer().value_or(held_at_);
    if (picture.pressed || handle.pressed || corner.pressed) {
        held_at_ = pointer;
        dragged_ = false;
    }
    const bool is_held = picture.held || handle.held || corner.held;
    dragged_ |= is_held && length_of(pointer - held_at_) > tremor;
    if (picture.clicked && (!dragged_ || !picture.held))
        size_ = size_ < (usual_size + most_size) / 2 ? most_size : usual_size;
    if (!is_held || !dragged_ || pointer == held_at_)
        return;
    const Point by = pointer - std::exchange(held_at_, pointer);
    if (corner.held)
        size_ = std::clamp(size_ * (1 + (by.x + by.y) / (box_.w + box_.h)), least_size, most_size);
    else if (picture.held && part_.w < 1)
        show_from(Point{part_.x, part_.y} - Point{by.x / box_.w, by.y / box_.h} * part_.w);
    else if (table.contains(pointer))
        place_ = place_ + by;
    ui.animate();
}

} // namespace igroteka::jigsaw
