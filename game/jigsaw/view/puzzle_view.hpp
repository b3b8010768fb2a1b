#pragma once

#include "engine/ui/sparks.hpp"
#include "game/jigsaw/rules/rules.hpp"
#include "game/pictures/picture_loader.hpp"

namespace igroteka::jigsaw {

inline constexpr Action play_more_pieces{
    .name = "more pieces", .label = translatable("More pieces"), .when = When::over, .rebindable = false};

/// What the table and a child's board share: the picture, the rewards, and the way on from a finished puzzle.
class PuzzleView : public BoardViewOf<Rules> {
public:
    explicit PuzzleView(AnyMatch& shown);

    BoardShape shape() const final { return {.is_table = true}; }
    Ending ending(Ui& ui, Services& services) override;
    void act(const ActionEvent& event, Ui& ui, Services& services) final;

protected:
    virtual void use(const ActionEvent& event, Ui& ui, Services& services) = 0;

    Figure pieces_figure(int fitted) const;
    /// Null until it has loaded.
    const std::shared_ptr<const Mipmap>& picture() const { return loader_.shared(); }
    /// False while the box shows that it is still loading.
    bool load_picture(Ui& ui, const Rect& box, Services& services);

    void reward_fit(Ui& ui, int piece, Services& services);
    void finale(Ui& ui, Services& services);
    /// `middle` is where the middle of the table is shown.
    void draw_sparks(Ui& ui, Point middle, float zoom) { sparks_.draw(ui, middle, zoom * piece_side); }
    double finished_at() const { return finished_at_; }

private:
    PictureLoader loader_;
    Sparks sparks_;
    double finished_at_ = -Ui::never;
};

} // namespace igroteka::jigsaw
