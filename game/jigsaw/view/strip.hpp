#pragma once

#include "engine/ui/page.hpp"
#include "game/jigsaw/view/trays.hpp"

namespace igroteka::jigsaw {

/// The loose pieces on a phone or in a tall window: a drag along it scrolls, and one across it takes a piece.
class Strip {
public:
    Strip(Scene& scene, Hand& hand) : scene_(scene), hand_(hand) {}

    /// Takes its room from the table's.
    Rect cut_from(const Ui& ui, Rect& table);
    /// Returns the tray that a piece dropped now would go in, or 0.
    int frame(Ui& ui, const Rect& box, const Mipmap& picture);
    /// While a tray is being named. It lies at the top of the table, clear of a phone's keyboard.
    void name_field(Ui& ui, Rect table);

private:
    int tabs(Ui& ui, Rect& room);
    Rect cell_of(const Rect& room, int index) const;
    void scroll(Ui& ui, const Rect& room, const std::vector<int>& pieces);
    void handle(Ui& ui, int piece, const Touch& touch);

    Scene& scene_;
    Hand& hand_;
    Axis axis_ = Axis::across;
    /// Rows of pieces, or columns.
    int lanes_ = 1;
    float cell_side_ = 1;
    Scroll scroll_;
    Point pressed_at_;
    int revealed_ = -1;
    TrayName name_;
    bool is_naming_ = false;
};

} // namespace igroteka::jigsaw
