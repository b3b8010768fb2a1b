#pragma once

// How the parts of a Lines board are drawn.

#include "engine/storage/settings.hpp"
#include "engine/ui/ui.hpp"
#include "game/lines/rules/board.hpp"

#include <span>

namespace igroteka::lines {

Colour colour_of(BallColour ball);

/// Where the cells lie, on whole pixels.
class BoardLayout {
public:
    BoardLayout(const Canvas& canvas, const Rect& room, int columns, int rows);
    BoardLayout(const Canvas& canvas, const Rect& room, const Board& board)
        : BoardLayout(canvas, room, board.width(), board.height()) {}

    /// The width over the height of a board with its rim.
    static float aspect(const Board& board);

    const Rect& frame() const { return frame_; }
    Point origin() const { return origin_; }
    float pitch() const { return pitch_; }
    Rect tile(Cell cell) const { return tile_at({static_cast<float>(cell.x), static_cast<float>(cell.y)}); }
    /// A tile between cells, for a ball on its way.
    Rect tile_at(Point place) const;
    /// The gaps between tiles count as theirs.
    std::optional<Cell> cell_at(Point point) const;

    void draw_frame(Canvas& canvas) const;

private:
    Cell size_;
    Rect frame_;
    Point origin_;
    float pitch_;
    float gap_;
};

enum class Tile { plain, hovered, selected, cut_off };

void draw_tile(Canvas& canvas, const Rect& tile, Tile kind);
void outline_tile(Canvas& canvas, const Rect& tile, Colour colour);

struct Pose {
    float size = 1;
    float opacity = 1;
    /// Above its shadow, in tiles.
    float lift = 0;
    /// Flattened by a bounce: 0 is round.
    float squash = 0;
};

class BallPainter {
public:
    explicit BallPainter(Canvas& canvas) : canvas_(canvas) {}

    void draw(const Rect& tile, BallColour ball, Pose pose = {}) const;

private:
    Canvas& canvas_;
};

/// The size of a ball that has yet to land.
inline constexpr float landing_size = 0.42F;

/// Small balls on the cells of `landing` that are free.
void draw_landings(const BoardLayout& layout, const BallPainter& balls, const Board& board,
                   std::span<const Cell> landing, std::span<const BallColour> colours, float grown = 1);

/// The dots of a move's path, and a ghost of its ball at the end. Nothing if there is no path.
void draw_route(Canvas& canvas, const BoardLayout& layout, const BallPainter& balls, const Board& board, Move move,
                Colour colour);

/// The same as an arrow, for a move that is advised or was played. `width` is in tiles.
void draw_arrow(Canvas& canvas, const BoardLayout& layout, const BallPainter& balls, const Board& board, Move move,
                Colour colour, float width = 0.11F);
/// A board at rest, for thumbnails and the help.
void draw_still_board(Canvas& canvas, const BoardLayout& layout, const Board& board);

} // namespace igroteka::lines
