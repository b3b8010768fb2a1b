#pragma once

#include "game/pictures/gallery/motifs.hpp"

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
void lily_pond(Easel& easel);
void mountain_lake(Easel& easel);
void lavender_field(Easel& easel);
void kitten(Easel& easel);
void little_train(Easel& easel);
void whale(Easel& easel);

} // namespace igroteka::painting
