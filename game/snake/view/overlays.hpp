#pragma once

// What is drawn over the field while nothing moves on it.

#include "engine/play/services.hpp"
#include "game/snake/view/look.hpp"

namespace igroteka::snake {

/// A closing ring and a star where a snake has crashed. Neither leaves the field. `closed` is 0 to 1.
Rect crash_ring(const FieldLayout& layout, const Snake& snake, float closed);
void draw_crash(Canvas& canvas, const FieldLayout& layout, const Snake& snake, float closed);
/// Beside each snake of a match, whose it is and, if several people play, their keys.
void draw_name_tags(Ui& ui, const FieldLayout& layout, const Setup& setup, const State& state, Services& services);
/// The seconds until the next round of a match.
void draw_countdown(Ui& ui, const FieldLayout& layout, const Setup& setup, const State& state);
/// The three stars of a finished level, each with what it is for. They come in one by one from `since`.
void draw_stars(Ui& ui, const FieldLayout& layout, const Setup& setup, const State& state, double since);

inline constexpr double seconds_between_stars = 0.3;

} // namespace igroteka::snake
