#include "game/jigsaw/view/layer.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace igroteka::jigsaw {
namespace {

std::vector<Cell> missing_tiles(const Canvas& canvas, const Tiling& tiling, const TileRange& range) {
    std::vector<Cell> tiles = range.tiles();
    std::erase_if(tiles, [&](Cell tile) { return tiling.key_at(tile) == 0 || canvas.has_image(tiling.key_at(tile)); });
    return tiles;
}

void hand_over(Canvas& canvas, PaintedTile& tile) {
    canvas.image(
        tile.key, {}, [&] { return std::move(tile.image); }, white.faded(0));
}

/// For one that the canvas has.
void show_tile(Canvas& canvas, std::uint64_t key, Cell corner, Colour tint = white) {
    canvas.image(
        key, corner, [] { return Image(1, 1); }, tint);
}

} // namespace

void Layer::draw(Ui& ui, const std::shared_ptr<TilePainter>& painter, std::vector<Stamp> stamps, Cell origin,
                 float zoom) {
    Canvas& canvas = ui.canvas();
    const bool is_change = stamps != stamps_;
    stamps_ = std::move(stamps);
    if (stamps_.empty()) {
        view_.clear();
        overview_.clear();
        return;
    }
    view_.tend(canvas);
    overview_.tend(canvas);
    overview_is_stale_ |= is_change;

    const SDL_Rect clip = canvas.edges_of(canvas.clip());
    const Cell corner = Cell{clip.x, clip.y} - origin;
    const TileRange in_view = TileRange::over(corner, corner + Cell{clip.w, clip.h});
    // A tile more on each side is painted ahead, for panning.
    const TileRange with_margin{in_view.first - Cell{1, 1}, in_view.last + Cell{1, 1}};
    if (is_change || zoom != plan_.tiling.zoom || with_margin != plan_.tiling.range)
        plan_ = painter->plan(stamps_, zoom, with_margin);

    std::vector<Cell> missing = missing_tiles(canvas, plan_.tiling, in_view);
    const bool is_urgent = ui.waits_for_work() || !(view_.has_any(canvas) || overview_.has_any(canvas));
    if (!missing.empty() && (is_urgent || is_quick(*painter, missing, is_change))) {
        for (PaintedTile& tile : painter->paint(TileOrder(plan_, missing), core_count(), Cancel()))
            hand_over(canvas, tile);
        missing.clear();
    }
    if (missing.empty()) {
        view_.ready = plan_.tiling;
        renew_overview(ui, painter);
    } else {
        ui.animate();
    }
    if (!view_.busy() && !ui.waits_for_work())
        view_.order(painter, plan_,
                    zoom == view_.ready.zoom ? missing_tiles(canvas, plan_.tiling, with_margin) : missing);

    for (const Cell tile : in_view.tiles()) {
        const std::uint64_t key = plan_.tiling.key_at(tile);
        if (canvas.has_image(key))
            show_tile(canvas, key, origin + tile * tile_side);
        else if (key != 0 && !view_.stand_in(canvas, tile, origin, zoom))
            overview_.stand_in(canvas, tile, origin, zoom);
    }
}

bool Layer::is_quick(const TilePainter& painter, const std::vector<Cell>& tiles, bool is_change) const {
    // A few milliseconds; but what the player has done is worth a late frame, as a stand-in does not show it.
    constexpr int usual_budget = 80'000;
    constexpr int budget_for_change = 500'000;
    constexpr int few_sprites = 100;
    constexpr int cost_of_tile = tile_side * tile_side / 10;
    const bool is_same_zoom = plan_.tiling.zoom == view_.ready.zoom;
    if (is_change && is_same_zoom) {
        const TilePainter::Work work = painter.work_for(TileOrder(plan_, tiles));
        return work.sprites <= few_sprites || work.cost <= budget_for_change;
    }
    const std::int64_t left = usual_budget - cost_of_tile * std::ssize(tiles);
    return left > 0 && (is_same_zoom || !view_.busy()) && painter.work_for(TileOrder(plan_, tiles)).cost <= left;
}

void Layer::renew_overview(Ui& ui, const std::shared_ptr<TilePainter>& painter) {
    constexpr float pixels = 1'500'000;
    constexpr double least_interval = 0.5;
    if (overview_.busy() || ui.now() < overview_due_ || ui.waits_for_work() ||
        (!overview_is_stale_ && overview_.has_any(ui.canvas())))
        return;
    const Point reach = as_point(painter->setup().reach);
    const float zoom = std::sqrt(pixels / (4 * reach.x * reach.y));
    const TileRange table = TileRange::over(nearest_cell(reach * -zoom), nearest_cell(reach * zoom));
    const TilePlan plan = painter->plan(stamps_, zoom, table);
    overview_.order(painter, plan, missing_tiles(ui.canvas(), plan.tiling, table));
    overview_is_stale_ = false;
    overview_due_ = ui.now() + least_interval;
}

void Layer::Sheet::order(const std::shared_ptr<TilePainter>& painter, const TilePlan& plan,
                         const std::vector<Cell>& tiles) {
    if (tiles.empty()) {
        ready = plan.tiling;
        return;
    }
    coming_ = plan.tiling;
    // The window's thread keeps a core.
    job_.start([painter, order = std::make_shared<const TileOrder>(plan, tiles)](const Cancel& cancel) {
        return painter->paint(*order, std::max(1, core_count() - 1), cancel);
    });
}

void Layer::Sheet::tend(Canvas& canvas) {
    // Making a screenful of textures at once would take a frame too long.
    const int most_at_once = canvas.pixel_width() * canvas.pixel_height() / (tile_side * tile_side) / 4 + 16;
    if (job_.ready())
        arrived_ = job_.take();
    for (int count = 0; count < most_at_once && !arrived_.empty(); ++count) {
        hand_over(canvas, arrived_.back());
        arrived_.pop_back();
        if (arrived_.empty())
            ready = std::exchange(coming_, {});
    }
    for (const Tiling* tiling : {&ready, &coming_})
        for (const std::uint64_t key : tiling->keys)
            if (canvas.has_image(key))
                show_tile(canvas, key, {}, white.faded(0));
}

void Layer::Sheet::clear() {
    job_.cancel();
    arrived_.clear();
    ready = coming_ = {};
}

bool Layer::Sheet::has_any(const Canvas& canvas) const {
    return std::any_of(ready.keys.begin(), ready.keys.end(), [&](std::uint64_t key) { return canvas.has_image(key); });
}

bool Layer::Sheet::stand_in(Canvas& canvas, Cell tile, Cell origin, float zoom) const {
    if (ready.zoom == 0)
        return false;
    const double stretch = static_cast<double>(zoom) / ready.zoom;
    const auto scaled = [](Cell pixel, double factor) {
        return Cell{static_cast<int>(std::floor(pixel.x * factor)), static_cast<int>(std::floor(pixel.y * factor))};
    };
    // The last pixel of a stretched tile is the last whose far side it reaches.
    const auto source_of = [&](Cell pixel) {
        return Cell{static_cast<int>(std::ceil((pixel.x + 1) / stretch)) - 1,
                    static_cast<int>(std::ceil((pixel.y + 1) / stretch)) - 1};
    };
    const Cell corner = tile * tile_side;
    const TileRange sources =
        TileRange::over(source_of(corner), source_of(corner + Cell{tile_side - 1, tile_side - 1}));
    if (!ready.range.contains(sources.first) || !ready.range.contains(sources.last) ||
        !missing_tiles(canvas, ready, sources).empty())
        return false;
    const Rect clip = canvas.clip();
    const Point place = as_point(origin + corner) * (1 / canvas.scale());
    canvas.set_clip(Rect{place.x, place.y, tile_side / canvas.scale(), tile_side / canvas.scale()}.clipped_to(clip));
    for (const Cell source : sources.tiles()) {
        const Cell from = scaled(source * tile_side, stretch);
        const Cell size = scaled((source + Cell{1, 1}) * tile_side, stretch) - from;
        canvas.rough_image(ready.key_at(source), {origin.x + from.x, origin.y + from.y, size.x, size.y});
    }
    canvas.set_clip(clip);
    return true;
}

} // namespace igroteka::jigsaw
