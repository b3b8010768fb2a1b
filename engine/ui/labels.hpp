#pragma once

#include "engine/ui/metrics.hpp"
#include "engine/ui/ui.hpp"

namespace igroteka {

enum class Align { left, centre, right };

struct TextStyle {
    Font font = fonts::body;
    /// The theme's own, if none is given.
    std::optional<Colour> colour = {};
    Align align = Align::left;
    /// A label that would be cut short is left out, where half a word says nothing.
    bool whole_or_nothing = false;
};

/// One line, centred on the box's height. One that is too wide shrinks a little, and past that is cut short.
void label(Ui& ui, const Rect& box, std::string_view text, TextStyle style);

std::vector<std::string_view> wrap(Ui& ui, std::string_view text, Font font, float width);
float line_height(Font font);
float paragraph_height(Ui& ui, std::string_view text, Font font, float width);
/// Wrapped to the box's width and centred on its height.
void paragraph(Ui& ui, const Rect& box, std::string_view text, TextStyle style);

/// "m:ss", with hours if there are any.
std::string clock_text(std::int64_t seconds);

} // namespace igroteka
