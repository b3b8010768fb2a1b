#pragma once

#include "game/pictures/gallery/easel.hpp"

namespace igroteka::painting {

void night_town(Easel& easel);
void rose_window(Easel& easel);
void folk_tray(Easel& easel);
void balloons(Easel& easel);
void coral_reef(Easel& easel);
void garden(Easel& easel);
void glazed_tiles(Easel& easel);
void fractal(Easel& easel);
void birch_grove(Easel& easel);

/// A ring of petals, the first at `angle`.
void rosette(Easel& easel, Point centre, int petals, float radius, float width, const Paint& paint, float angle = 0);

} // namespace igroteka::painting
