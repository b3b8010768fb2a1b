#include "game/jigsaw/view/tiles.hpp"

#include "engine/core/workers.hpp"
#include "engine/gfx/key.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace igroteka::jigsaw {
namespace {

/// key_of() takes a byte at a time, which is too slow for ten thousand pieces a frame.
std::uint64_t stirred(std::uint64_t key, std::uint64_t value) {
    key = (key ^ value) * 0x9e3779b97f4a7c15U;
    return key ^ key >> 29U;
}

TileRange tiles_under(const Sprite::Box& box, const TileRange& within) {
    const TileRange range = TileRange::over(box.corner, box.corner + box.size - Cell{1, 1});
    return {{std::max(range.first.x, within.first.x), std::max(range.first.y, within.first.y)},
            {std::min(range.last.x, within.last.x), std::min(range.last.y, within.last.y)}};
}

/// Both have straight alpha.
std::uint32_t laid_over(std::uint32_t under, std::uint32_t over) {
    const std::uint32_t alpha = over >> 24U;
    if (alpha == 255 || under >> 24U == 0)
        return over;
    if (alpha == 0)
        return under;
    const std::uint32_t both = alpha + ((under >> 24U) * (255 - alpha) + 127) / 255;
    const std::uint32_t part = 256 * alpha / both;
    const auto channels = [&](std::uint32_t mask) {
        return ((under & mask) * (256 - part) + (over & mask) * part) >> 8U & mask;
    };
    return both << 24U | channels(0xff00ff) | channels(0x00ff00);
}

std::uint32_t tinted(std::uint32_t pixel, Colour tint) {
    const auto channel = [pixel](unsigned shift, std::uint32_t factor) {
        return (pixel >> shift & 255U) * factor / 255 << shift;
    };
    return channel(24, tint.a) | channel(16, tint.r) | channel(8, tint.g) | channel(0, tint.b);
}

void lay_on_tile(Image& tile, const Image& sprite, Cell corner, Colour tint) {
    const int left = std::max(0, corner.x);
    const int width = std::min(tile_side, corner.x + sprite.width) - left;
    for (int y = std::max(0, corner.y); y < std::min(tile_side, corner.y + sprite.height); ++y) {
        std::uint32_t* under = tile.row(y) + left;
        const std::uint32_t* over = sprite.row(y - corner.y) + (left - corner.x);
        if (tint == white)
            std::transform(under, under + width, over, under, [](auto a, auto b) { return laid_over(a, b); });
        else
            std::transform(under, under + width, over, under,
                           [tint](auto a, auto b) { return laid_over(a, tinted(b, tint)); });
    }
}

} // namespace

TileRange TileRange::over(Cell first_pixel, Cell last_pixel) {
    constexpr int shift = std::countr_zero(unsigned{tile_side});
    return {{first_pixel.x >> shift, first_pixel.y >> shift}, {last_pixel.x >> shift, last_pixel.y >> shift}};
}

std::vector<Cell> TileRange::tiles() const {
    std::vector<Cell> all;
    for (int y = first.y; y <= last.y; ++y)
        for (int x = first.x; x <= last.x; ++x)
            all.push_back({x, y});
    return all;
}

TileOrder::TileOrder(const TilePlan& plan, const std::vector<Cell>& wanted) {
    const TileRange& range = plan.tiling.range;
    Grid<int> numbers(plan.tiling.keys.width(), plan.tiling.keys.height(), -1);
    for (const Cell place : wanted) {
        numbers[place - range.first] = static_cast<int>(tiles.size());
        tiles.push_back({place, plan.tiling.key_at(place)});
    }
    for (const TilePlan::Item& item : plan.items) {
        const auto [first, last] = tiles_under(item.box, range);
        bool is_used = false;
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x) {
                if (const int number = numbers[Cell{x, y} - range.first]; number >= 0) {
                    tiles[number].items.push_back(static_cast<int>(items.size()));
                    is_used = true;
                }
            }
        }
        if (is_used)
            items.push_back(item);
    }
}

TilePainter::TilePainter(Cut cut, std::shared_ptr<const Mipmap> picture)
    : cut_(std::move(cut)), picture_(std::move(picture)),
      key_(key_of("tile", picture_->key(), cut_.setup().seed, cut_.setup().grid, cut_.setup().cell, cut_.setup().cut)) {
}

TilePlan TilePainter::plan(const std::vector<Stamp>& stamps, float zoom, TileRange range) const {
    const Cell size = range.last - range.first + Cell{1, 1};
    TilePlan plan{{zoom, range, Grid<std::uint64_t>(size.x, size.y)}};
    plan.items.reserve(stamps.size());
    for (const Stamp& stamp : stamps) {
        Sprite sprite = stamp.sprite;
        sprite.axis = sprite.axis * zoom;
        Sprite::Box box = sprite.box(cut_);
        box.corner = box.corner + nearest_cell(stamp.origin * zoom);
        const auto [first, last] = tiles_under(box, range);
        if (first.x > last.x || first.y > last.y || box.size.x <= 0 || box.size.y <= 0)
            continue;
        const auto what = static_cast<std::uint64_t>(sprite.piece) << 16U |
                          static_cast<std::uint64_t>(sprite.part) << 8U | sprite.joined;
        const std::uint64_t key = stirred(stirred(key_, what), std::bit_cast<std::uint64_t>(sprite.axis));
        plan.items.push_back({sprite, key, box, stamp.tint});
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x) {
                std::uint64_t& tile = plan.tiling.keys[Cell{x, y} - range.first];
                tile = stirred(stirred(tile, key), std::bit_cast<std::uint64_t>(box.corner - Cell{x, y} * tile_side));
                tile = stirred(tile, std::bit_cast<std::uint32_t>(stamp.tint));
            }
        }
    }
    return plan;
}

TilePainter::Work TilePainter::work_for(const TileOrder& order) const {
    constexpr int cost_of_outline = 200;
    const std::scoped_lock lock(mutex_);
    Work work;
    for (const TilePlan::Item& item : order.items) {
        if (recent_.contains(item.key) || older_.contains(item.key))
            continue;
        ++work.sprites;
        work.cost += cost_of_outline + item.box.size.x * item.box.size.y;
    }
    return work;
}

std::vector<PaintedTile> TilePainter::paint(const TileOrder& order, int threads, const Cancel& cancel) {
    // Starting a thread costs about as much as a few small sprites or tiles.
    const auto threads_for = [threads](std::size_t tasks) {
        return std::min(threads, 1 + static_cast<int>(tasks) / 6);
    };
    std::vector<std::shared_ptr<const Image>> sprites = sprites_at_hand(order);
    std::vector<std::size_t> missing;
    for (std::size_t index = 0; index < sprites.size(); ++index)
        if (!sprites[index])
            missing.push_back(index);
    in_parallel(static_cast<int>(missing.size()), threads_for(missing.size()), [&](int task) {
        if (cancel.requested())
            return;
        const TilePlan::Item& item = order.items[missing[task]];
        sprites[missing[task]] = std::make_shared<const Image>(item.sprite.paint(cut_, *picture_, {0, 0, 1, 1}));
        const std::scoped_lock lock(mutex_);
        keep(item.key, sprites[missing[task]]);
    });
    cancel.throw_if_requested();

    std::vector<PaintedTile> painted(order.tiles.size());
    in_parallel(static_cast<int>(painted.size()), threads_for(painted.size()), [&](int task) {
        const TileOrder::Tile& tile = order.tiles[task];
        painted[task] = {tile.key, Image(tile_side, tile_side)};
        for (const int index : tile.items)
            lay_on_tile(painted[task].image, *sprites[index], order.items[index].box.corner - tile.place * tile_side,
                        order.items[index].tint);
    });
    return painted;
}

std::vector<std::shared_ptr<const Image>> TilePainter::sprites_at_hand(const TileOrder& order) {
    constexpr std::size_t budget = 14U << 20U;
    // Freed after the lock is released.
    Sprites dropped;
    std::vector<std::shared_ptr<const Image>> sprites(order.items.size());
    const std::scoped_lock lock(mutex_);
    for (std::size_t index = 0; index < sprites.size(); ++index) {
        const std::uint64_t key = order.items[index].key;
        if (const auto recent = recent_.find(key); recent != recent_.end())
            sprites[index] = recent->second;
        else if (const auto older = older_.find(key); older != older_.end())
            keep(key, sprites[index] = older->second);
    }
    if (recent_bytes_ > budget) {
        dropped = std::exchange(older_, std::exchange(recent_, {}));
        recent_bytes_ = 0;
    }
    return sprites;
}

void TilePainter::keep(std::uint64_t key, std::shared_ptr<const Image> sprite) {
    constexpr std::size_t bookkeeping = 128;
    recent_bytes_ += bookkeeping + 4 * sprite->pixels.size();
    recent_[key] = std::move(sprite);
}

} // namespace igroteka::jigsaw
