#pragma once

#include "engine/gfx/colour.hpp"

#include <array>
#include <string_view>

namespace igroteka {

enum class ThemeName { dark, light, contrast, retro };

constexpr std::array<std::string_view, 4> names_of(ThemeName /*tag*/) {
    return {"dark", "light", "contrast", "retro"};
}

/// How boxes with a radius are drawn.
enum class Finish { rounded, outlined, bevelled };

/// The colours of a frame. Each pass hands one to its Canvas, from which all drawing reads it.
struct Theme {
    Colour sky, ground, well, card, raised, chosen, tile_top, tile_bottom;
    Colour text, quiet_text, disabled_text;
    Colour accent, on_accent, glow, gold, danger;
    Finish finish = Finish::rounded;
    /// Whether things that differ in colour also carry symbols.
    bool symbols = false;
};

const Theme& theme_named(ThemeName name);

/// For what is drawn on a bright colour, in any theme.
inline constexpr Colour dark_ink = rgb(0x12151f);

} // namespace igroteka
