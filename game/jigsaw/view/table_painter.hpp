#pragma once

#include "engine/ui/page.hpp"
#include "game/jigsaw/view/scene.hpp"
#include "game/jigsaw/view/sprite_batch.hpp"

namespace igroteka::jigsaw {

/// Draws the table and its pieces, which glide to wherever the rules have put them.
class TablePainter {
public:
    explicit TablePainter(const Scene& scene);

    /// Call after the rules' state has changed. `turned` is the piece that a group has just been turned about, or -1.
    void follow(Ui& ui, int turned);
    void draw_table(Ui& ui, const Mipmap& picture, const Settings& settings);
    /// What is in the hand goes over everything, the trays too.
    void draw_carried(Ui& ui, const Mipmap& picture);
    /// The picture without seams, over the pieces.
    void draw_whole(Ui& ui, const Mipmap& picture, float opacity) const;

    static void settings_rows(Page& page, Settings& settings);

private:
    /// Where the middle of a piece's picture is on the table, and how it is turned.
    struct Pose {
        Point origin;
        int turn = 0;
        bool on_table = false;
    };

    void draw_ground(Ui& ui, const Mipmap& picture, const Settings& settings) const;
    void add_pieces(Ui& ui, SpriteBatch& batch, bool carried);
    void add_sprite(Ui& ui, SpriteBatch& batch, int piece, Sprite::Part part, Colour tint = white);
    void add_hint(Ui& ui, SpriteBatch& batch) const;
    void draw_hint_line(Ui& ui) const;
    std::optional<Colour> frame_of(int piece, const Theme& theme) const;

    const Scene& scene_;
    std::vector<Pose> shown_;
    std::vector<Point> glides_from_;
    double changed_at_ = -Ui::never;
    float glided_ = 1;
    int pivot_ = -1;
    /// In quarters: how far back the turning group starts.
    float swing_ = 0;
};

} // namespace igroteka::jigsaw
