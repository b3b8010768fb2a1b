#pragma once

#include "engine/ui/labels.hpp"

namespace igroteka {

struct TextField {
    /// Shown while it is empty.
    std::string_view placeholder = {};
    std::string_view icon = {};
    std::size_t most_characters = 100;
    /// It takes what is typed even before it is clicked, and leaves the arrows to others until then.
    bool takes_typing = false;
    Font font = fonts::body;
};

enum class Typing { none, changed, entered, escaped };

/// One line. It is open once it is clicked or has the focus, or after `ui.listen(id)`; Enter and Esc close it.
Typing text_field(Ui& ui, Id id, const Rect& box, std::string& text, const TextField& field);

} // namespace igroteka
