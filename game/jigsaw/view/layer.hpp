#pragma once

#include "engine/core/job.hpp"
#include "engine/ui/ui.hpp"
#include "game/jigsaw/view/tiles.hpp"

namespace igroteka::jigsaw {

/// Draws stamps as a map is drawn, in tiles. What is quickly painted is painted at once, and the rest by a worker.
/// Meanwhile the last whole view stands in for it, stretched; or, beyond that view, a small picture of the whole table.
class Layer {
public:
    /// `origin` is the pixel at the middle of the table, and `zoom` is in pixels to the unit.
    void draw(Ui& ui, const std::shared_ptr<TilePainter>& painter, std::vector<Stamp> stamps, Cell origin, float zoom);

private:
    /// Tiles of one zoom that are in the canvas, and those that are to replace them.
    class Sheet {
    public:
        bool busy() const { return job_.busy() || !arrived_.empty(); }
        void order(const std::shared_ptr<TilePainter>& painter, const TilePlan& plan, const std::vector<Cell>& tiles);
        /// Hands the canvas what the worker has painted, and keeps it from dropping any of this sheet's tiles.
        void tend(Canvas& canvas);
        void clear();
        bool has_any(const Canvas& canvas) const;
        /// Draws what falls on a tile of another zoom. False, and draws nothing, unless it has all of that.
        bool stand_in(Canvas& canvas, Cell tile, Cell origin, float zoom) const;

        Tiling ready;

    private:
        Tiling coming_;
        Job<std::vector<PaintedTile>> job_;
        std::vector<PaintedTile> arrived_;
    };

    bool is_quick(const TilePainter& painter, const std::vector<Cell>& tiles, bool is_change) const;
    void renew_overview(Ui& ui, const std::shared_ptr<TilePainter>& painter);

    std::vector<Stamp> stamps_;
    TilePlan plan_;
    Sheet view_;
    Sheet overview_;
    bool overview_is_stale_ = false;
    double overview_due_ = 0;
};

} // namespace igroteka::jigsaw
