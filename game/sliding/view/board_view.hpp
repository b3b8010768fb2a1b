#pragma once

#include "engine/play/board_view.hpp"
#include "engine/ui/sparks.hpp"
#include "game/pictures/picture_loader.hpp"
#include "game/sliding/view/tiles.hpp"

namespace igroteka::sliding {

inline constexpr Action peek{
    .name = "peek", .label = translatable("Look at the whole picture"), .keys = {SDL_SCANCODE_SPACE}, .pad = Pad::x};

/// The tiles under the pointer and the arrows.
class TileBoard final : public BoardViewOf<Rules> {
public:
    using BoardViewOf::BoardViewOf;

    BoardShape shape() const override;
    void frame(Ui& ui, const Rect& box, Services& services) override;
    Status status(Ui& ui, Services& services) override;
    Ending ending(Ui& ui, Services& services) override;
    void act(const ActionEvent& event, Ui& ui, Services& services) override;
    ActionState state_of(const Action& action) const override;
    bool cancel() override { return std::exchange(peeking_, false); }

private:
    static constexpr std::int64_t picture_pixels = 3'000'000;

    struct Drag {
        Tile tile;
        Point from;
        /// How far it has slid, 0 to 1.
        float slid = 0;
        bool moved = false;
    };

    bool has_picture() const { return setup().face != Face::numbers; }
    void on_events(const Events& events, int speed, Ui& ui, Services& services) override;
    void tiles(Ui& ui, const TileLayout& layout, Services& services);
    void take_pointer(Ui& ui, const TileLayout& layout, const Touch& touch, Services& services);
    Point towards_blank(Tile tile) const;
    Point shown_place(Ui& ui, Tile tile, const std::vector<Tile>& dragged);
    void draw_hint(Ui& ui, const TileLayout& layout) const;
    void whole_picture(Ui& ui, const TileLayout& layout);
    std::string comparison(Ui& ui);

    PictureLoader loader_{setup().picture, picture_pixels};
    /// Null until it has loaded, and when only numbers are shown.
    const Mipmap* picture_ = nullptr;
    std::optional<Drag> drag_;
    Tile refused_ = blank;
    double refused_at_ = -Ui::never;
    bool peeking_ = false;
    Sparks sparks_;
    double solved_at_ = -Ui::never;
    /// From the first position.
    std::optional<int> fewest_moves_;
    Job<int> solver_;
};

} // namespace igroteka::sliding
