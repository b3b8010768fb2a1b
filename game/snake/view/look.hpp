#pragma once

// The colours of Snake, and how its field is drawn.

#include "engine/ui/page.hpp"
#include "game/snake/rules/state.hpp"

namespace igroteka::snake {

struct Palette {
    Colour field;
    Colour food;
    /// The player's snake and its rivals.
    std::array<Colour, most_snakes> snakes;

    explicit Palette(const Settings& settings);
    static void settings_rows(Page& page, Settings& settings);
};

/// Where the cells lie.
class FieldLayout {
public:
    FieldLayout(const Rect& room, int size);

    const Rect& frame() const { return frame_; }
    const Rect& field() const { return field_; }
    Point origin() const { return {field_.x, field_.y}; }
    float pitch() const { return pitch_; }
    /// `place` is in cells; (0.5, 0.5) is the middle of the first.
    Point at(Point place) const { return origin() + place * pitch_; }
    Rect box_of(Cell cell) const { return {at(as_point(cell)).x, at(as_point(cell)).y, pitch_, pitch_}; }

private:
    Rect frame_;
    Rect field_;
    float pitch_;
};

constexpr Point middle_of(Cell cell) {
    return as_point(cell) + Point{0.5F, 0.5F};
}

/// Light, plain and dark, for art that has stand-in colours.
constexpr std::array<Colour, 3> shades_of(Colour colour) {
    return {mix(colour, white, 0.6F), colour, mix(colour, black, 0.35F)};
}

void draw_ground(Canvas& canvas, const FieldLayout& layout, const Setup& setup, const Palette& palette);
/// Anything to be picked up, on a glow of that colour. `size` is 1 once it has grown in.
void draw_edible(Canvas& canvas, const FieldLayout& layout, Cell cell, const Art& art, Colour glow, float size);
void draw_food(Canvas& canvas, const FieldLayout& layout, Cell cell, const Palette& palette, float size);

/// A game at rest, for thumbnails and the shelf.
void draw_still_field(Canvas& canvas, const Rect& room, const Setup& setup, const State& state, const Palette& palette);

} // namespace igroteka::snake
