#pragma once

// Many sprites as a few square tiles, so that a frame costs the same whatever the number of pieces.

#include "engine/core/cancel.hpp"
#include "engine/core/grid.hpp"
#include "engine/gfx/colour.hpp"
#include "game/jigsaw/view/sprite.hpp"

#include <memory>
#include <mutex>
#include <unordered_map>

namespace igroteka::jigsaw {

inline constexpr int tile_side = 128;

/// A sprite on the table.
struct Stamp {
    /// At one pixel to the unit.
    Sprite sprite;
    /// Where the middle of its picture lies.
    Point origin;
    Colour tint = white;

    friend bool operator==(const Stamp&, const Stamp&) = default;
};

/// A rectangle of tiles; tile (0, 0) has its corner at the middle of the table.
struct TileRange {
    Cell first;
    Cell last;

    /// Those that hold these two pixels, and all between them.
    static TileRange over(Cell first_pixel, Cell last_pixel);
    bool contains(Cell tile) const {
        return tile.x >= first.x && tile.y >= first.y && tile.x <= last.x && tile.y <= last.y;
    }
    std::vector<Cell> tiles() const;

    friend bool operator==(const TileRange&, const TileRange&) = default;
};

/// What each tile of a range shows at one zoom.
struct Tiling {
    /// Pixels to the unit.
    float zoom = 0;
    TileRange range = {};
    /// Equal keys mean equal pixels; an empty tile's is 0.
    Grid<std::uint64_t> keys = {};

    std::uint64_t key_at(Cell tile) const { return keys[tile - range.first]; }
};

/// A tiling with the sprites that make it, from the bottom up.
struct TilePlan {
    struct Item {
        Sprite sprite;
        std::uint64_t key;
        Sprite::Box box;
        Colour tint;
    };

    Tiling tiling = {};
    std::vector<Item> items = {};
};

/// Some tiles to paint, with all that is needed for it.
struct TileOrder {
    struct Tile {
        Cell place;
        std::uint64_t key;
        std::vector<int> items = {};
    };

    TileOrder(const TilePlan& plan, const std::vector<Cell>& wanted);

    std::vector<Tile> tiles;
    std::vector<TilePlan::Item> items;
};

struct PaintedTile {
    std::uint64_t key = 0;
    Image image;
};

/// Paints one puzzle's tiles, on any thread, and keeps the sprites that it has used lately.
class TilePainter {
public:
    TilePainter(Cut cut, std::shared_ptr<const Mipmap> picture);

    const Setup& setup() const { return cut_.setup(); }
    TilePlan plan(const std::vector<Stamp>& stamps, float zoom, TileRange range) const;

    struct Work {
        int sprites = 0;
        /// Counted in pixels of a sprite, of which a core paints about 30,000 a millisecond.
        std::int64_t cost = 0;
    };
    /// Of painting the sprites that are not at hand.
    Work work_for(const TileOrder& order) const;
    /// Throws Cancelled.
    std::vector<PaintedTile> paint(const TileOrder& order, int threads, const Cancel& cancel);

private:
    using Sprites = std::unordered_map<std::uint64_t, std::shared_ptr<const Image>>;

    std::vector<std::shared_ptr<const Image>> sprites_at_hand(const TileOrder& order);
    void keep(std::uint64_t key, std::shared_ptr<const Image> sprite);

    const Cut cut_;
    const std::shared_ptr<const Mipmap> picture_;
    const std::uint64_t key_;
    mutable std::mutex mutex_;
    /// Once the recent ones fill their budget they become the older ones, and those go.
    Sprites recent_;
    Sprites older_;
    std::size_t recent_bytes_ = 0;
};

} // namespace igroteka::jigsaw
