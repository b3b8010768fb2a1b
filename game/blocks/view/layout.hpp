#pragma once

// Where the parts of a Blocks board lie.

#include "engine/ui/metrics.hpp"
#include "game/blocks/rules/setup.hpp"

#include <vector>

namespace igroteka::blocks {

/// Those beside a well, for the hold, the previews and the figures.
enum class Columns { none, one, two };

/// One player's well with its columns.
class WellLayout {
public:
    /// What the whole needs, in cells.
    static Point extent(const Setup& setup, Columns columns);

    WellLayout(const Canvas& canvas, const Rect& room, const Setup& setup, Columns columns);

    System system() const { return system_; }
    Columns columns() const { return columns_; }
    float pitch() const { return pitch_; }
    float radius() const { return std::min(metrics::card_radius, pitch_ * 0.6F); }
    /// The corner of cell (0, 0), which may be above what is shown.
    Point origin() const { return origin_; }
    Rect cell(Cell cell) const;
    Cell cell_at(Point point) const;
    Rect row(int y) const;

    const Rect& frame() const { return frame_; }
    /// The rows in which pieces stay, and those with the rows where they appear.
    const Rect& field() const { return field_; }
    const Rect& shown() const { return shown_; }
    /// For the rows that wait to rise.
    const Rect& meter() const { return meter_; }
    const Rect& hold() const { return hold_; }
    const Rect& next() const { return next_; }
    /// For the names of clears, and the figures.
    const Rect& notes() const { return notes_; }
    /// For the player's name and wins.
    const Rect& plate() const { return plate_; }

    /// Takes the foot of the notes, for a rival's well in small.
    WellLayout make_room_for_rival(const Canvas& canvas, const Setup& setup);

private:
    void lay_out_columns(const Setup& setup, float width);

    System system_;
    Columns columns_;
    float pitch_;
    Point origin_;
    Rect frame_;
    Rect field_;
    Rect shown_;
    Rect meter_;
    Rect hold_;
    Rect next_;
    Rect notes_;
    Rect plate_;
};

inline constexpr float card_caption_height = 24;

/// A well for each player, with as much beside it as leaves it nearly as large as it can be.
std::vector<WellLayout> lay_out_wells(const Canvas& canvas, const Rect& room, const Setup& setup);

} // namespace igroteka::blocks
