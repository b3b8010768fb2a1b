#pragma once

#include "game/pictures/picture_loader.hpp"
#include "game/sliding/view/lesson.hpp"
#include "game/sliding/view/tile_view.hpp"

namespace igroteka::sliding {

/// The tiles under the pointer and the arrows, in the modes that count moves.
class TileBoard final : public TileView {
public:
    using TileView::TileView;

    void frame(Ui& ui, const Rect& box, Services& services) override;
    Status status(Ui& ui, Services& services) override;
    Ending ending(Ui& ui, Services& services) override;
    void act(const ActionEvent& event, Ui& ui, Services& services) override;
    ActionState state_of(const Action& action) const override;
    bool cancel() override { return std::exchange(peeking_, false) || std::exchange(teaching_, false); }

private:
    static constexpr std::int64_t picture_pixels = 3'000'000;

    struct Drag {
        Tile tile;
        Point from;
        /// How far it has slid, 0 to 1.
        float slid = 0;
        bool moved = false;
    };

    bool has_picture() const { return setup().has_picture(); }
    void on_events(const Events& events, int speed, Ui& ui, Services& services) override;
    void tiles(Ui& ui, const TileLayout& layout, Services& services);
    void take_pointer(Ui& ui, const TileLayout& layout, const Touch& touch, Services& services);
    Point towards_blank(Tile tile) const;
    Point shown_place(Ui& ui, Tile tile, const std::vector<Tile>& dragged);
    /// Null unless the method is being taught.
    const MethodStep* step_taught();
    Remark hint_remark() const;
    void draw_move(Ui& ui, const TileLayout& layout, Tile tile) const;
    void whole_picture(Ui& ui, const TileLayout& layout);
    std::string comparison(Ui& ui);

    PictureLoader loader_{setup().picture, picture_pixels};
    /// Null until it has loaded, and when only numbers are shown.
    const Mipmap* picture_ = nullptr;
    std::optional<Drag> drag_;
    Tile refused_ = blank;
    double refused_at_ = -Ui::never;
    bool peeking_ = false;
    bool teaching_ = false;
    bool moved_by_hand_ = false;
    Lesson lesson_;
    /// From the first position.
    /// 0 if it could not be proved.
    std::optional<int> fewest_moves_;
    Job<int> solver_;
};

} // namespace igroteka::sliding
