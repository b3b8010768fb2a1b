#pragma once

#include "engine/ui/page.hpp"
#include "game/jigsaw/view/hand.hpp"
#include "game/jigsaw/view/tray_parts.hpp"

namespace igroteka::jigsaw {

/// A drawer of trays, where pieces are kept off the table.
class Trays {
public:
    Trays(Scene& scene, Hand& hand) : scene_(scene), hand_(hand) {}

    /// Returns the tray that a piece dropped now would go in, or 0.
    int frame(Ui& ui, const Rect& box, const Mipmap& picture);

private:
    void contents(Ui& ui, const Rect& room, const std::vector<int>& pieces, const Mipmap& picture);
    void take_press(Ui& ui, int piece, int place);
    void follow_band(const Ui& ui, const std::vector<int>& pieces, int columns, int place);

    Scene& scene_;
    Hand& hand_;
    int tray_shown_ = 0;
    int revealed_ = -1;
    Scroll scroll_;
    TrayName name_;

    /// A rectangle of cells that is being selected, or unselected, from a place in the tray.
    struct Band {
        int from;
        bool selects;
        std::vector<int> selected_before;
    };
    std::optional<Band> band_;
};

} // namespace igroteka::jigsaw
