#pragma once

// What several pictures paint.

#include "game/pictures/gallery/easel.hpp"

namespace igroteka::painting {

struct Strokes {
    float length = 36;
    float width = 8;
    /// How far a stroke's colour may stray from the field's.
    float variety = 20;
    /// How many times over they cover the ground.
    float cover = 1.3F;
};

/// An angle for each place.
using Flow = std::function<float(Point)>;

/// Separate strokes of a loaded brush, spread evenly within the shape.
void brush_over(Easel& easel, const Shape& shape, Strokes strokes, const ColourField& colour, const Flow& flow);
/// The same over an underpainting, from side to side.
void paint_band(Easel& easel, float top, float bottom, Strokes strokes, const ColourField& colour, const Flow& flow);
/// Flows.
float level(Point place);
float breeze(Point place);

/// Turns all below the waterline into a rippled reflection of what is above, `squeeze` times lower.
void reflect(Easel& easel, float waterline, float squeeze, Hue water);
/// Light and dark streaks on water, which grow towards the viewer.
void ripples(Easel& easel, float top, float bottom, int count, Hue light, Hue dark);

/// Rock and snow, lit from the right.
void mountain(Easel& easel, Point top, float foot, Hue lit, Hue shade, float snowline);
/// A ball of leaves, lit from above on the right.
void bush(Easel& easel, Point centre, float radius, float leaf, Hue dark, Hue light);
void fir(Easel& easel, Point foot, float height, Hue dark, Hue light);
void tuft(Easel& easel, Point foot, float height, Hue hue);
void floret(Easel& easel, Point centre, float radius, Hue hue);
/// A ring of petals, the first at `angle`.
void rosette(Easel& easel, Point centre, int petals, float radius, float width, const Paint& paint, float angle = 0);
/// Birds, far away.
void flock(Easel& easel, Point centre, int count, Hue hue);
void butterfly(Easel& easel, Point centre, float size, Hue hue);
void fish(Easel& easel, Point centre, float size, int species);

} // namespace igroteka::painting
