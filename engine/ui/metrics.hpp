#pragma once

// The family's one scale of spacing and one of type, in layout units.

#include "engine/gfx/canvas.hpp"

namespace igroteka::metrics {

inline constexpr float gap_tiny = 4;
inline constexpr float gap_small = 8;
inline constexpr float gap = 12;
inline constexpr float gap_large = 20;
inline constexpr float gap_huge = 32;

inline constexpr float button_radius = 14;
inline constexpr float card_radius = 18;

/// The heights of controls: in the header and in strips, within a card, in a row of a page, and for its main button.
inline constexpr float control_slim = 40;
inline constexpr float control_small = 44;
inline constexpr float control = 48;
inline constexpr float control_large = 52;
inline constexpr float icon = 22;

/// A size that grows from the smallest window to the usual one; `room` is the window's roominess.
struct Fluid {
    float least;
    float usual;

    constexpr float at(float room) const { return mix(least, usual, room); }
};

inline constexpr Fluid window_margin{gap, 28};
inline constexpr Fluid header_height{48, 66};
inline constexpr Fluid panel_width{244, 324};
inline constexpr Fluid panel_gap{gap_small, gap};
inline constexpr Fluid board_to_panel{gap, 24};
inline constexpr Fluid bar_row{46, 56};
/// The row of figures above the board of a tall window.
inline constexpr Fluid status_row{88, 124};
/// 44 points on a phone.
inline constexpr float thumb_row = 66;

inline constexpr float page_width = 720;
inline constexpr float wide_page_width = 1080;

/// A low control has smaller corners.
constexpr float radius_of(const Rect& control_box) {
    return std::min(button_radius, control_box.h * 0.28F);
}

} // namespace igroteka::metrics

namespace igroteka::fonts {

inline constexpr Font tiny{13};
inline constexpr Font fine{14};
inline constexpr Font small{15};
inline constexpr Font caption{16};
inline constexpr Font body{18};
inline constexpr Font strong_caption{16, Weight::bold};
inline constexpr Font strong{18, Weight::bold};
inline constexpr Font heading{20, Weight::bold};
inline constexpr Font title{25, Weight::bold};
inline constexpr Font banner{38, Weight::bold};

} // namespace igroteka::fonts
