#include "engine/ui/cards.hpp"

namespace igroteka {
namespace {

constexpr float card_padding = 6;

float caption_height_of(const Ui& ui, bool has_buttons) {
    constexpr float usual = 32;
    return has_buttons ? ui.target(usual) : usual;
}

int columns_of(const CardGrid& grid, const Page& page) {
    return std::max(1, static_cast<int>((page.width() + metrics::gap) / (grid.least_width + metrics::gap)));
}

float row_pitch(const CardGrid& grid, const Page& page) {
    const float width = Rect{0, 0, page.width(), 0}.column(0, columns_of(grid, page), metrics::gap).w;
    return page.ui().canvas().snap(std::max(0.F, width - 2 * card_padding) / grid.aspect + card_padding +
                                   caption_height_of(page.ui(), grid.has_buttons) + metrics::gap);
}

} // namespace

void CardGrid::lay_out(Page& page, const std::function<void(int, const Rect&)>& draw) const {
    const int columns = columns_of(*this, page);
    const float pitch = std::max(1.F, row_pitch(*this, page));
    const int rows = (count + columns - 1) / columns;
    const Rect all = page.take(pitch * static_cast<float>(rows), 0);
    const int first = std::max(0, static_cast<int>((page.area().y - all.y) / pitch) - 1);
    const int end = static_cast<int>((page.area().bottom() - all.y) / pitch) + 2;
    for (int index = first * columns; index < std::min(count, end * columns); ++index) {
        const int row = index / columns;
        draw(index, Rect{all.x, all.y + pitch * static_cast<float>(row), all.w, pitch - metrics::gap}.column(
                        index % columns, columns, metrics::gap));
    }
}

int CardGrid::columns(const Page& page) const {
    return columns_of(*this, page);
}

float CardGrid::offset_of(const Page& page, int index) const {
    const int row = index / columns_of(*this, page);
    return row_pitch(*this, page) * static_cast<float>(row);
}

ChoiceCard choice_card(Ui& ui, Id id, const Rect& box, bool taken, bool has_buttons, Focusable focusable) {
    const Touch touch = ui.touch(id, box, focusable);
    ui.canvas().fill(box, mix(ui.theme().card, ui.theme().chosen, ui.ease(id, touch.hovered ? 0.8F : 0.F)),
                     metrics::button_radius);
    if (taken)
        ui.canvas().outline(box, ui.theme().glow, metrics::button_radius, 2);
    if (touch.focused)
        focus_ring(ui, box, metrics::button_radius);
    Rect rest = box.inset(card_padding, 0);
    rest.cut_top(card_padding);
    const Rect caption = rest.cut_bottom(caption_height_of(ui, has_buttons)).inset(metrics::gap_tiny, 0);
    return {touch.clicked, rest, caption};
}

bool icon_card(Ui& ui, Id id, const Rect& box, std::string_view icon_name, std::string_view name, Colour colour) {
    const ChoiceCard card = choice_card(ui, id, box);
    icon(ui, icon_name, card.picture.centre(), std::min(56.F, card.picture.h * 0.6F), colour);
    label(ui, card.caption, name, {fonts::small, ui.theme().text, Align::centre});
    return card.clicked;
}

void done_badge(Ui& ui, const Rect& picture) {
    corner_badge(ui, picture, "check", ui.theme().gold, ui.theme().ground);
}

void corner_badge(Ui& ui, const Rect& picture, std::string_view icon_name, Colour face, Colour ink) {
    const Point centre{picture.right() - 17, picture.y + 17};
    ui.canvas().disc(centre, 12, face);
    icon(ui, icon_name, centre, 16, ink);
}

} // namespace igroteka
