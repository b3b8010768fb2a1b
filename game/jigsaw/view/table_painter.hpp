#pragma once

#include "engine/ui/page.hpp"
#include "game/jigsaw/view/layer.hpp"
#include "game/jigsaw/view/scene.hpp"

namespace igroteka::jigsaw {

/// The one chosen in Settings.
Colour table_colour(const Settings& settings);

/// Draws the table and its pieces, which glide to wherever the rules have put them.
class TablePainter {
public:
    explicit TablePainter(const Scene& scene);

    /// Call after the rules' state has changed. `turned` is the piece that a group has just been turned about, or -1.
    void follow(Ui& ui, int turned);
    /// Call before drawing.
    void use_picture(const std::shared_ptr<const Mipmap>& picture);
    void draw_table(Ui& ui, const Settings& settings);
    /// What is in the hand goes over everything, the trays too.
    void draw_carried(Ui& ui);
    /// The picture without seams, over the pieces.
    void draw_whole(Ui& ui, float opacity);

    static void settings_rows(Page& page, Settings& settings);

private:
    /// Where the middle of a piece's picture is on the table, and how it is turned.
    struct Pose {
        Point origin;
        int turn = 0;
        bool on_table = false;
    };

    void draw_ground(Ui& ui, const Settings& settings);
    void draw_layer(Ui& ui, Layer& layer, std::vector<Stamp> stamps, Point shift = {});
    std::vector<Stamp> stamps_of_pieces(const Theme& theme, bool carried);
    Stamp stamp_of(int piece, Sprite::Part part, Colour tint = white);
    /// How far what is carried is from where it lay.
    Point carried_by() const;
    void draw_hint_line(Ui& ui) const;
    std::optional<Colour> frame_of(int piece, const Theme& theme) const;

    const Scene& scene_;
    std::shared_ptr<TilePainter> tiles_;
    Layer lying_;
    Layer carried_;
    Layer whole_;
    std::vector<Pose> shown_;
    std::vector<Point> glides_from_;
    double changed_at_ = -Ui::never;
    float glided_ = 1;
    int pivot_ = -1;
    /// In quarters: how far back the turning group starts.
    float swing_ = 0;
};

} // namespace igroteka::jigsaw
