#pragma once

// Pictures, files and levels to choose from, as a grid of cards.

#include "engine/ui/page.hpp"

#include <functional>

namespace igroteka {

struct CardGrid {
    int count = 0;
    float least_width = 170;
    /// Of the picture on each.
    float aspect = 4.F / 3;
    /// Whether the captions hold buttons.
    bool has_buttons = false;

    /// Calls `draw(index, box)` for the cards in view and a row beyond, so that the keyboard can go on to those.
    void lay_out(Page& page, const std::function<void(int, const Rect&)>& draw) const;
    int columns(const Page& page) const;
    /// How far down the grid a card is.
    float offset_of(const Page& page, int index) const;
};

struct ChoiceCard {
    bool clicked = false;
    Rect picture;
    Rect caption;
};

ChoiceCard choice_card(Ui& ui, Id id, const Rect& box, bool taken = false, bool has_buttons = false,
                       Focusable focusable = Focusable::yes);
/// A card that shows an icon and a name. True if it was clicked.
bool icon_card(Ui& ui, Id id, const Rect& box, std::string_view icon_name, std::string_view name, Colour colour);
/// A tick in the picture's corner.
void done_badge(Ui& ui, const Rect& picture);
void corner_badge(Ui& ui, const Rect& picture, std::string_view icon_name, Colour face, Colour ink);

inline constexpr float card_picture_radius = 10;

} // namespace igroteka
