#pragma once

#include "engine/gfx/canvas.hpp"
#include "game/sokoban/rules/map.hpp"

#include <optional>

namespace igroteka::sokoban {

inline constexpr float largest_cell = 104;

/// Where the cells of a level lie within a box.
class LevelLayout {
public:
    LevelLayout(Canvas& canvas, const Rect& box, Cell size);

    /// `place` is in cells, and may be between them.
    Rect cell(Point place) const { return {field_.x + place.x * pitch_, field_.y + place.y * pitch_, pitch_, pitch_}; }
    Rect cell(Cell place) const { return cell(as_point(place)); }
    const Rect& field() const { return field_; }
    float pitch() const { return pitch_; }
    std::optional<Cell> cell_at(Point point) const;

private:
    Cell size_;
    float pitch_;
    Rect field_;
};

enum class Crate { loose, home, stuck };

void draw_crate(Canvas& canvas, const Rect& cell, Crate crate, float opacity = 1);
void draw_keeper(Canvas& canvas, const Rect& cell, Direction facing, bool on_goal);
/// One of the seven kinds of cell, without the floor beneath it.
void draw_mark(Canvas& canvas, const Rect& cell, char mark);

/// The floor, walls and goals, and whatever is off the floor. With `pieces`, the boxes and the player too.
void draw_level(Canvas& canvas, const LevelLayout& layout, const Grid<char>& marks, const Grid<std::uint8_t>& floor,
                bool pieces);
/// As large as fits.
void draw_still_level(Canvas& canvas, const Rect& box, const Grid<char>& marks);
/// Any board, playable or not, in plain shapes, which read alike at any size.
void draw_thumbnail(Canvas& canvas, const Rect& box, const Grid<char>& marks);
/// What the player could walk to if there were no boxes; nothing without a player.
Grid<std::uint8_t> floor_of(const Grid<char>& marks);

} // namespace igroteka::sokoban
