#pragma once

#include "game/shell/controls.hpp"

namespace igroteka {

struct Header {
    std::string title;
    /// Where going back leads.
    std::string_view back_text = {};
    /// A button beside the title, which leads to the list of modes or to the chooser.
    std::optional<Control> choice = {};
    /// Whether it has More and, if there is room, a few links.
    bool menu = false;
    /// For the shelf, which has no More to find the language in.
    bool links_to_settings = false;
    float title_centre = 0;
};

/// Returns the part between the way back and the links.
Rect header(Ui& ui, const Rect& strip, const Header& content, const ActionHandler& program, Shell& shell);
/// Those that stand beside More, where the strip has room.
std::vector<Action> header_links(const Ui& ui, const Rect& strip);

} // namespace igroteka
