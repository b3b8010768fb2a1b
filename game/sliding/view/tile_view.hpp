#pragma once

#include "engine/play/board_view.hpp"
#include "engine/ui/sparks.hpp"
#include "game/sliding/view/tiles.hpp"

namespace igroteka::sliding {

/// What the boards of all modes share: the arrows, the tiles' glide and click, and the sparks at the end.
class TileView : public BoardViewOf<Rules> {
public:
    using BoardViewOf::BoardViewOf;

    BoardShape shape() const override;

protected:
    void on_events(const Events& events, int speed, Ui& ui, Services& services) override;
    /// False if the action is no arrow.
    bool steer(const ActionEvent& event, const Settings& settings);
    /// Where a tile is shown on its way to `place`.
    Point glide(Ui& ui, Tile tile, Point place, double seconds) const;
    /// The one that was left out, once the board is solved.
    void draw_last_tile(Ui& ui, const TileLayout& layout, const TileLook& look) const;
    void draw_sparks(Ui& ui, const TileLayout& layout);
    double solved_at() const { return solved_at_; }

private:
    Sparks sparks_;
    double solved_at_ = -Ui::never;
};

} // namespace igroteka::sliding
