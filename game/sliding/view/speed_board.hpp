#pragma once

#include "game/sliding/view/preferences.hpp"
#include "game/sliding/view/speed_figures.hpp"
#include "game/sliding/view/tile_view.hpp"

namespace igroteka::sliding {

/// The board of the speed mode, on which nothing waits for a release or a glide.
class SpeedBoard final : public TileView {
public:
    explicit SpeedBoard(AnyMatch& shown) : TileView(shown), interrupted_(Rules::running(state())) {}

    void frame(Ui& ui, const Rect& box, Services& services) override;
    Status status(Ui& ui, Services& services) override;
    Ending ending(Ui& ui, Services& services) override;
    void act(const ActionEvent& event, Ui& ui, Services& services) override;
    ActionState state_of(const Action& action) const override;
    void tick(const Settings& settings) override;
    void interrupt() override;

private:
    void take_pointer(Ui& ui, const TileLayout& layout, const Touch& touch, PointerControl control);
    /// Slides each of the cells' tiles that is in line with the gap when its turn comes.
    void slide_in_turn(const std::vector<Cell>& cells);
    void follow_records(Services& services);
    Remark advice(Ui& ui, const Settings& settings) const;
    Cell size_after(const Action& resize) const;

    /// Where the pointer was last seen, in cells, while it leads the gap.
    std::optional<Point> trail_;
    /// Hovering moves nothing until the pointer has been to the gap, so that reaching for it starts no solve.
    bool has_gap_ = false;
    bool interrupted_;

    /// The best solve but this one.
    std::optional<Records::Best> best_;
    std::optional<std::pair<std::uint64_t, bool>> reckoned_for_;
    RunningAverages averages_;
    std::optional<SolveTime> previous_;
    std::string final_time_;
};

} // namespace igroteka::sliding
