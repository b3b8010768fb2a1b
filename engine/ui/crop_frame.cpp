#include "engine/ui/crop_frame.hpp"

#include "engine/ui/widgets.hpp"

namespace igroteka {
namespace {

constexpr int smallest_crop = Crop::whole / 10;
constexpr float handle_reach = 20;

Rect box_of_crop(const Rect& picture, Crop crop) {
    const auto part = [](int value) { return static_cast<float>(value) / Crop::whole; };
    return {picture.x + picture.w * part(crop.x), picture.y + picture.h * part(crop.y), picture.w * part(crop.w),
            picture.h * part(crop.h)};
}

void move_side(int& start, int& length, int side, int by) {
    const int least = std::min(length, smallest_crop);
    if (side < 0) {
        by = std::clamp(by, -start, length - least);
        start += by;
        length -= by;
    } else if (side > 0) {
        length = std::clamp(length + by, least, Crop::whole - start);
    }
}

Crop dragged(Crop crop, Cell sides, Cell by) {
    if (sides == Cell{})
        return {std::clamp(crop.x + by.x, 0, Crop::whole - crop.w), std::clamp(crop.y + by.y, 0, Crop::whole - crop.h),
                crop.w, crop.h, crop.turns};
    move_side(crop.x, crop.w, sides.x, by.x);
    move_side(crop.y, crop.h, sides.y, by.y);
    return crop;
}

void draw_crop(Canvas& canvas, Rect picture, const Rect& box) {
    const Colour shade = canvas.theme().ground.faded(0.72F);
    canvas.fill(picture.cut_top(box.y - picture.y), shade);
    canvas.fill(picture.cut_bottom(picture.bottom() - box.bottom()), shade);
    canvas.fill(picture.cut_left(box.x - picture.x), shade);
    canvas.fill(picture.cut_right(picture.right() - box.right()), shade);
    canvas.outline(box, white, 0, 2);
    for (const float x : {box.x, box.centre().x, box.right()}) {
        for (const float y : {box.y, box.centre().y, box.bottom()}) {
            if (Point{x, y} == box.centre())
                continue;
            canvas.disc({x, y}, 9, canvas.theme().ground.faded(0.6F));
            canvas.disc({x, y}, 7, white);
        }
    }
}

} // namespace

void CropFrame::frame(Ui& ui, const Rect& picture, Crop& crop, const std::function<void(const Rect&)>& draw_within) {
    const Touch touch = ui.touch(key_of("crop"), picture.inset(-metrics::gap), Focusable::for_arrows);
    if (touch.pressed && ui.pointer()) {
        ui.claim_drag();
        const Rect box = box_of_crop(picture, crop);
        const auto side = [&ui](float at, float start, float length) {
            const float reach = std::min(std::max(handle_reach, ui.target() / 2), length / 3);
            return at < start + reach ? -1 : at > start + length - reach ? 1 : 0;
        };
        at_press_ = crop;
        pressed_at_ = *ui.pointer();
        sides_ = {side(pressed_at_.x, box.x, box.w), side(pressed_at_.y, box.y, box.h)};
    }
    if (touch.held)
        drag(ui, picture, crop);
    for (const Modifiers held : {Modifiers::none, Modifiers::shift})
        if (const auto way = touch.focused ? ui.take_arrow(held) : std::nullopt)
            crop = dragged(crop, held == Modifiers::shift ? Cell{1, 1} : Cell{}, offset(*way) * (Crop::whole / 50));
    draw_within(box_of_crop(picture, crop));
    draw_crop(ui.canvas(), picture, box_of_crop(picture, crop));
    if (touch.focused)
        focus_ring(ui, picture.inset(-metrics::gap_small), metrics::gap_small);
}

void CropFrame::drag(Ui& ui, const Rect& picture, Crop& crop) {
    if (!ui.pointer() || picture.w < 1 || picture.h < 1)
        return;
    const Point by = (*ui.pointer() - pressed_at_) * Crop::whole;
    crop = dragged(at_press_, sides_, {static_cast<int>(by.x / picture.w), static_cast<int>(by.y / picture.h)});
}

} // namespace igroteka
